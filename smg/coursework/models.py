"""What students write and watch in a competition."""

from django.db import models

from accounts.models import User
from smg.market.models import Security
from smg.trading.models import Competition

# In characters.
MAX_ENTRY_LENGTH = 5000
MAX_COMMENT_LENGTH = 2000
MAX_EDITOR_LENGTH = 32


class JournalWeek(models.Model):
    """One student's week. It belongs to the student, so it follows them to another team or class."""

    student = models.ForeignKey(User, models.CASCADE, related_name="journal")
    competition = models.ForeignKey(Competition, models.CASCADE, related_name="journals")
    week = models.SmallIntegerField()
    draft = models.TextField(blank=True)  # seen by the student alone
    draft_version = models.PositiveIntegerField(default=0, db_default=0)
    # The open page that wrote this version, and how many edits it had made by then.
    draft_editor = models.CharField(max_length=MAX_EDITOR_LENGTH, blank=True, db_default="")
    draft_edits = models.PositiveIntegerField(default=0, db_default=0)
    text = models.TextField(blank=True)  # as handed in
    handed_in_at = models.DateTimeField(null=True)
    late = models.BooleanField(default=False, db_default=False)  # first handed in after the competition's end
    late_accepted = models.BooleanField(default=False, db_default=False)
    text_in_time = models.TextField(blank=True, db_default="")  # as it stood at the end, if it was changed after that
    comment = models.TextField(blank=True)
    excused = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["student", "competition", "week"], name="one_entry_a_week")]

    @property
    def waits_to_be_accepted(self) -> bool:
        return self.late and not self.late_accepted

    @property
    def counts(self) -> bool:
        """Toward the journal goal, once its week is over."""
        return bool(self.text) and not self.waits_to_be_accepted


class OtherDraft(models.Model):
    """Writing from a page that had not seen the latest draft. It is kept beside that until the student chooses."""

    entry = models.ForeignKey(JournalWeek, models.CASCADE, related_name="other_drafts", db_index=False)
    editor = models.CharField(max_length=MAX_EDITOR_LENGTH)
    edits = models.PositiveIntegerField()
    text = models.TextField()
    saved_at = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["entry", "editor"], name="one_other_draft_a_page")]


class Watch(models.Model):
    MOST_ON_A_LIST = 30

    user = models.ForeignKey(User, models.CASCADE, related_name="watches")
    competition = models.ForeignKey(Competition, models.CASCADE, related_name="+")
    security = models.ForeignKey(Security, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "competition", "security"], name="watch_once")]
