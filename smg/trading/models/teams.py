"""Teams, who is on them, and their totals and ranks at each close."""

from datetime import datetime, timedelta

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Classroom, Group, Placed, User
from smg.market.view.market_view import MarketView
from smg.trading.models.competitions import Competition


class Team(Placed):
    """One portfolio in one competition. It outlives any change to the class that it came from."""

    competition = models.ForeignKey(Competition, models.CASCADE, related_name="teams", db_index=False)
    name = models.CharField(max_length=100)
    classroom = models.ForeignKey(Classroom, models.SET_NULL, null=True, related_name="teams")
    group = models.ForeignKey(Group, models.SET_NULL, null=True, related_name="teams")
    ranked = models.BooleanField(default=True)  # a teacher's own portfolio is not
    disqualified = models.BooleanField(default=False)
    withdrawn = models.BooleanField(default=False, db_default=False)  # its class was taken out, so it is not ranked
    renamed = models.BooleanField(default=False)  # by the competition's owner, so its teacher cannot change it back
    joined_at = models.DateTimeField()
    done_through = models.DateTimeField()
    frozen = models.BooleanField(default=False)  # its day failed; it waits there and holds up nobody
    # The rest caches what the ledger says.
    cash = models.BigIntegerField()
    first_fill_on = models.DateField(null=True)
    credit_cent_days = models.BigIntegerField(default=0)
    debit_cent_days = models.BigIntegerField(default=0)
    margin_call_since = models.DateField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["competition", "group"], name="one_team_per_group")]
        indexes = [
            models.Index(fields=["competition", "school"], name="team_by_school"),
            models.Index(fields=["competition", "id"], name="team_by_competition"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def statements(self) -> "models.QuerySet[Statement]":
        return self.competition.statements_of([self.pk])

    @property
    def ranks(self) -> "models.QuerySet[Rank]":
        return Rank.objects.filter(day__in=self.competition.days, team=self)

    @property
    def why_it_cannot_trade(self) -> str:
        """Empty while it can. An order after the end is still stored, and refused by the rules (O5)."""
        if self.frozen:
            return _("This portfolio is paused because of a fault in the site. Tell your teacher.")
        if self.disqualified:
            return _("This team is disqualified, so it cannot trade. Your teacher can tell you why.")
        if self.withdrawn:
            return _("This team has been taken out of the competition, so it cannot trade.")
        if self.competition.archived:
            return _("This competition is archived, so there is no trading. Whoever runs it can bring it back.")
        return ""

    def view(self, done_through: datetime | None = None) -> MarketView:
        """The market at the team's own place: never past a bell, with its splits and dividends, that it has not had."""
        competition = self.competition
        done_through = done_through or self.done_through
        bell = competition.schedule.next_bell(done_through) if competition.market.live else None
        if bell is None:
            return competition.view(done_through)
        short_of_the_bell = min(competition.clock, bell - timedelta.resolution)
        return competition.view(max(short_of_the_bell, done_through))


class Membership(models.Model):
    """Who is on a team now. `Enrollment` keeps who was, and when."""

    competition = models.ForeignKey(Competition, models.CASCADE, related_name="memberships", db_index=False)
    team = models.ForeignKey(Team, models.CASCADE, related_name="memberships")
    user = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    notices_from = models.DateTimeField(default=timezone.now)  # on the wall clock; earlier ones have been seen

    class Meta:
        constraints = [models.UniqueConstraint(fields=["competition", "user"], name="one_team_per_student")]


class Enrollment(models.Model):
    """A stretch of a competition that a student spent in one class and on one team, or on none.

    It is dated by the competition's own clock, and never changes once the competition has ended.
    """

    competition = models.ForeignKey(Competition, models.CASCADE, related_name="enrollments")
    student = models.ForeignKey(User, models.CASCADE, related_name="enrollments")
    classroom = models.ForeignKey(Classroom, models.SET_NULL, null=True, related_name="enrollments")
    team = models.ForeignKey(Team, models.SET_NULL, null=True, related_name="enrollments")
    began_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["student", "competition"], condition=models.Q(ended_at=None), name="one_enrollment_at_a_time"
            )
        ]


class Daily(models.Model):
    """A row for each team at each close. Always look these up by day as well as by team.

    With the day first in the key, a close adds to the end of the index, and is as quick in June as in September.
    The database is not asked to check the team, which its ledger entries already keep from being deleted.
    """

    pk = models.CompositePrimaryKey("day", "team")
    team = models.ForeignKey(Team, models.DO_NOTHING, related_name="+", db_index=False, db_constraint=False)
    day = models.DateField()

    class Meta:
        abstract = True


class Statement(Daily):
    """A team's totals at a close, from its first fill on."""

    cash = models.BigIntegerField()
    long_value = models.BigIntegerField()
    short_value = models.BigIntegerField()
    equity = models.BigIntegerField()


class Rank(Daily):
    """A team's places at a close. `by_other_measure` is its place under the ranking that was not chosen."""

    competition = models.ForeignKey(
        Competition, models.CASCADE, related_name="ranks", db_index=False, db_constraint=False
    )
    overall = models.IntegerField()
    in_class = models.IntegerField()
    by_other_measure = models.IntegerField()
    equity = models.BigIntegerField()

    class Meta:
        indexes = [models.Index(fields=["competition", "day"], name="ranking")]
