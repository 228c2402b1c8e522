"""What one student has done for one assignment."""

from django.db import models

from accounts.models import User
from smg.teaching.models.units import Assignment


class Work(models.Model):
    """It is made when the student starts, or when the teacher first sets something for them alone."""

    LONGEST_COMMENT = 2000

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="works", db_index=False)
    student = models.ForeignKey(User, models.CASCADE, related_name="works")
    # In place of the assignment's own. No reason is stored for these, since it could be a diagnosis.
    due_on = models.DateField(null=True)
    goal = models.PositiveSmallIntegerField(null=True)
    extra_tries = models.PositiveSmallIntegerField(default=0)
    excused = models.BooleanField(default=False)
    override = models.DecimalField(max_digits=4, decimal_places=1, null=True)  # out of 100
    comment = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["assignment", "student"], name="one_work_a_student")]


class Attempt(models.Model):
    """One try at a quiz, or one handing in of something written. Earlier ones are kept."""

    LONGEST_TEXT = 5000

    work = models.ForeignKey(Work, models.CASCADE, related_name="attempts", db_index=False)
    number = models.PositiveSmallIntegerField()  # from 1
    # Lateness is worked out from these when it is read, so that giving more time also clears it.
    handed_in_at = models.DateTimeField(null=True)
    market_day = models.DateField(null=True)  # the competition's own date at that moment
    counted_on = models.DateField(null=True)  # in place of both, once the unit's calendar has changed
    text = models.TextField(blank=True)
    right = models.PositiveSmallIntegerField(default=0)
    out_of = models.PositiveSmallIntegerField(default=0)  # zero if it has no questions

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["work", "number"], name="one_attempt_a_number")]


class Asked(models.Model):
    """A question as one student was asked it. It keeps its own figures, whatever becomes of the books."""

    work = models.ForeignKey(Work, models.CASCADE, related_name="asked")
    attempt = models.ForeignKey(Attempt, models.CASCADE, null=True, related_name="asked")  # None on a lesson's screen
    kind = models.CharField(max_length=40)  # of question from the books, or "written"
    name = models.CharField(max_length=80)  # the same for everyone who is asked the same thing
    standard = models.CharField(max_length=5, blank=True)
    figures = models.JSONField()
    is_example = models.BooleanField(default=False)  # the team's books had nothing to ask about
    shuffle = models.PositiveIntegerField()  # seeds the order of its options
    given = models.CharField(max_length=40, blank=True)  # an option's name, or a number
    is_right = models.BooleanField(null=True)  # None until it is answered

    class Meta:
        ordering = ["pk"]


class Step(models.Model):
    """One screen of a lesson that a student has reached."""

    LONGEST_TEXT = 1000

    work = models.ForeignKey(Work, models.CASCADE, related_name="steps", db_index=False)
    screen = models.CharField(max_length=40)  # its name in the lesson's file
    asked = models.OneToOneField(Asked, models.CASCADE, null=True, related_name="step")
    text = models.TextField(blank=True)  # what the student wrote
    done = models.BooleanField(default=False)
    debrief = models.JSONField(null=True)  # a `long_run.debrief.Debrief`, if its task was that game
    # These are ids among the board games, where a game may have been deleted.
    own_game = models.PositiveBigIntegerField(null=True)  # that the student began from here, to play alone
    left_for = models.PositiveBigIntegerField(null=True)  # only on the step that they last left for a game

    class Meta:
        constraints = [models.UniqueConstraint(fields=["work", "screen"], name="one_step_a_screen")]
