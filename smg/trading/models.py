"""Money is in cents and prices in ten-thousandths of a dollar, as integers, because SQLite has no exact decimals."""

from datetime import UTC, date, datetime, timedelta
from functools import cached_property
from typing import Any

from django.db import models
from django.db.models import Exists, F, OuterRef, Q

from accounts.models import Classroom, Group, Placed, Program, User
from smg.market import bulk, calendar, wall_clock
from smg.market.models import Market, Security, new_revision
from smg.market.view import MarketView
from smg.rules.money import Cents, to_cents
from smg.rules.orders import Status
from smg.rules.portfolio import EntryKind
from smg.rules.schedule import Phase, Schedule, day_of
from smg.rules.settings import Rules


class Pace(models.TextChoices):
    MINUTE = "minute", "A day every minute"
    TWO_MINUTES = "2_minutes", "A day every 2 minutes"
    FIVE_MINUTES = "5_minutes", "A day every 5 minutes"
    QUARTER_HOUR = "15_minutes", "A day every 15 minutes"
    HOUR = "hour", "A day every hour"
    SCHOOL_DAY = "school_day", "A day every school day"


class Competition(models.Model):
    name = models.CharField(max_length=100)
    owner = models.ForeignKey(User, models.PROTECT, related_name="competitions")
    market = models.ForeignKey(Market, models.PROTECT, related_name="competitions")
    classrooms = models.ManyToManyField(Classroom, related_name="competitions")
    blocked = models.ManyToManyField(Security, related_name="+")
    allow_barred = models.BooleanField(default=False)  # leveraged ETFs and thinly traded stocks (O5)
    allowed = models.JSONField(default=list)  # the ids of single securities that are let in all the same
    starts_on = models.DateField()
    ends_on = models.DateField()
    ends_at = models.DateTimeField()  # the final close
    settings = models.JSONField()
    # The clock has been told to go to `target`. Everything due up to `now` has been done.
    now = models.DateTimeField()
    target = models.DateTimeField()
    # A clock that plays by itself: how fast, when it next moves, and where the school day is.
    pace = models.CharField(max_length=12, choices=Pace, blank=True)
    next_step_at = models.DateTimeField(null=True)
    time_zone = models.CharField(max_length=64, default="America/New_York")
    program = models.ForeignKey(Program, models.PROTECT, null=True, related_name="competitions")
    registration_opens = models.DateField(null=True, blank=True)
    registration_closes = models.DateField(null=True, blank=True)
    information = models.TextField(blank=True)
    public = models.BooleanField(default=False)
    # Conditions for awards (D4). Zero means none.
    first_trade_by_week = models.PositiveSmallIntegerField(default=0)
    min_trades = models.PositiveSmallIntegerField(default=0)
    min_holdings = models.PositiveSmallIntegerField(default=0)
    holdings_by_week = models.PositiveSmallIntegerField(default=0)
    award_places = models.PositiveSmallIntegerField(default=3)
    flagged_through = models.DateTimeField(null=True)
    published_at = models.DateTimeField(null=True)
    # Changes when ranks or teams' places do, so that no process goes on using what it remembers of them.
    ranks_revision = models.BigIntegerField(default=new_revision)
    rerank_from = models.DateField(null=True)  # the closes from this one on are still to be ranked again
    archived = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-pk"]
        constraints = [models.CheckConstraint(condition=Q(now__lte=F("target")), name="clock_behind_target")]

    def __str__(self) -> str:
        return self.name

    @cached_property
    def rules(self) -> Rules:
        return Rules.from_json(self.settings)

    @cached_property
    def schedule(self) -> Schedule:
        return calendar.schedule(self.starts_on, self.ends_on)

    @property
    def starting_cash(self) -> Cents:
        return to_cents(self.rules.starting_cash)

    @property
    def finished(self) -> bool:
        return self.now >= self.ends_at

    @property
    def clock(self) -> datetime:
        """What time it is in the competition. On the live market, `now` trails this while prices are awaited."""
        return wall_clock.now() if self.market.live else self.now

    @property
    def market_is_open(self) -> bool:
        return self.schedule.point(self.clock).phase is Phase.OPEN

    @property
    def days_played(self) -> int:
        return len(self.schedule.closed_by(self.now))

    @property
    def advancing(self) -> bool:
        return self.now < self.target and not self.market.live

    @property
    def days(self) -> list[date]:
        return [session.day for session in self.schedule.sessions]

    def read_again(self) -> None:
        """The clock and the rules, which may have changed while a lock was awaited."""
        [(self.now, self.target, settings)] = Competition.objects.filter(pk=self.pk).values_list(
            "now", "target", "settings"
        )
        if settings != self.settings:
            self.settings, self.rules = settings, Rules.from_json(settings)

    def statements_of(self, teams: Any) -> "models.QuerySet[Statement]":
        return Statement.objects.filter(day__in=self.days, team__in=teams)

    def plan_for(self, classroom: Classroom | None) -> "Plan":
        teacher = classroom.teacher_id if classroom else self.owner_id
        return self.plans.filter(teacher=teacher).first() or Plan(competition=self, teacher_id=teacher)

    def requires_reason(self, classroom: Classroom | None) -> bool:
        teacher = classroom.teacher_id if classroom else self.owner_id
        return any(asked for (asked,) in bulk.select(Plan, ("require_reason",), competition=self.pk, teacher=teacher))

    def blocked_ids(self) -> set[int]:
        return {key for (key,) in bulk.select(Competition.blocked.through, ("security",), competition=self.pk)}

    def _allows(self, security: int) -> bool:
        return self.allow_barred or security in self.allowed

    @property
    def provisional(self) -> bool:
        return self.finished and self.program_id is not None and self.published_at is None

    @property
    def registration_is_open(self) -> bool:
        today = day_of(wall_clock.now())
        return not self.finished and (self.registration_opens or today) <= today <= (self.registration_closes or today)

    def view(self, at: datetime | None = None) -> MarketView:
        return MarketView(self.market, self.schedule, at or self.clock, self.pk, self._allows)


class Plan(models.Model):
    """What a teacher asks of their own classes in a competition."""

    competition = models.ForeignKey(Competition, models.CASCADE, related_name="plans", db_index=False)
    teacher = models.ForeignKey(User, models.CASCADE, related_name="+")
    require_reason = models.BooleanField(default=False)
    journal = models.BooleanField(default=True)
    prompts = models.JSONField(default=list, blank=True)
    reasons_goal = models.PositiveSmallIntegerField(default=3)
    journal_goal = models.PositiveSmallIntegerField(default=0)
    holdings_goal = models.PositiveSmallIntegerField(default=5)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["competition", "teacher"], name="one_plan_per_teacher")]


class Team(Placed):
    competition = models.ForeignKey(Competition, models.CASCADE, related_name="teams", db_index=False)
    name = models.CharField(max_length=100)
    classroom = models.ForeignKey(Classroom, models.SET_NULL, null=True, related_name="teams")
    group = models.ForeignKey(Group, models.SET_NULL, null=True, related_name="teams")
    ranked = models.BooleanField(default=True)  # a teacher's own portfolio is not
    disqualified = models.BooleanField(default=False)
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

    def view(self, done_through: datetime | None = None) -> MarketView:
        """The market at the team's own place: never past a bell, with its splits and dividends, that it has not had."""
        competition, done_through = self.competition, done_through or self.done_through
        bell = competition.schedule.next_bell(done_through) if competition.market.live else None
        return competition.view(
            max(min(competition.clock, bell - timedelta.resolution), done_through) if bell else done_through
        )


class Membership(models.Model):
    competition = models.ForeignKey(Competition, models.CASCADE, related_name="memberships", db_index=False)
    team = models.ForeignKey(Team, models.CASCADE, related_name="memberships")
    user = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    # The student has seen the notices up to here.
    seen_through = models.DateTimeField(default=datetime(1970, 1, 1, tzinfo=UTC))
    seen_order = models.BigIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["competition", "user"], name="one_team_per_student")]


class Position(models.Model):
    pk = models.CompositePrimaryKey("team", "security")
    team = models.ForeignKey(Team, models.CASCADE, related_name="positions", db_index=False)
    security = models.ForeignKey(Security, models.PROTECT, related_name="positions")
    quantity = models.BigIntegerField()
    basis = models.BigIntegerField()
    mark = models.BigIntegerField()

    class Meta:
        constraints = [
            models.CheckConstraint(condition=Q(quantity__lt=0) | Q(quantity__gt=0, mark=0), name="long_or_short")
        ]


class Order(models.Model):
    team = models.ForeignKey(Team, models.CASCADE, related_name="orders")
    entered_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="orders")
    key = models.CharField(max_length=255, blank=True)  # chosen by the client, so that a repeat makes no second order
    side = models.CharField(max_length=5)
    symbol = models.CharField(max_length=32)
    security = models.ForeignKey(Security, models.PROTECT, null=True, related_name="orders")
    quantity = models.BigIntegerField()
    limit = models.BigIntegerField(null=True)
    note = models.CharField(max_length=1000, blank=True)
    entered_at = models.DateTimeField()  # on the competition's clock
    due_at = models.DateTimeField(null=True)  # the same as entered_at for one that is priced at once
    # On the live market "at once" means the first quote since entry, or else that day's close (O2).
    quote = models.BigIntegerField(null=True)
    quoted_at = models.DateTimeField(null=True)
    closes_at = models.DateTimeField(null=True)
    status = models.CharField(max_length=10, default=Status.PENDING.value)
    reason = models.CharField(max_length=20, blank=True)
    message = models.TextField(blank=True)
    price = models.BigIntegerField(null=True)
    settled_at = models.DateTimeField(null=True)
    forced = models.BooleanField(default=False)  # by the competition's owner (T5)
    voided = models.BooleanField(default=False)
    cut_to = models.BigIntegerField(null=True)  # what a restatement left of a fill
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        indexes = [models.Index(fields=["team"], condition=Q(status=Status.PENDING.value), name="pending_orders")]
        constraints = [models.UniqueConstraint(fields=["team", "key"], condition=~Q(key=""), name="one_order_per_key")]

    @property
    def at_once(self) -> bool:
        return self.due_at == self.entered_at


class StandingEntries(models.Manager["LedgerEntry"]):
    """Without the entries that a restatement reversed, and their reversals. The sums are the same either way."""

    def get_queryset(self) -> "models.QuerySet[LedgerEntry]":
        # Saying "not null" lets PostgreSQL use the small index of reversals, rather than read the whole ledger.
        reversal = LedgerEntry.every.filter(reverses=OuterRef("pk"), reverses__isnull=False)
        return super().get_queryset().filter(~Exists(reversal), reverses=None)


class LedgerEntry(models.Model):
    """Never changed or deleted. A team's cash is its starting cash plus these; its positions are their sums."""

    # Checking these two keys would slow every close. The database still keeps a team with entries from being
    # deleted, through the order of its first fill.
    team = models.ForeignKey(Team, models.PROTECT, related_name="entries", db_constraint=False)
    security = models.ForeignKey(
        Security, models.PROTECT, null=True, related_name="+", db_index=False, db_constraint=False
    )
    kind = models.CharField(max_length=10)
    rule = models.CharField(max_length=3)
    at = models.DateTimeField()  # when it took effect
    day = models.DateField()  # the date that it bears
    posted_at = models.DateTimeField()
    revision = models.SmallIntegerField(db_default=0)
    order = models.ForeignKey(Order, models.PROTECT, null=True, related_name="entries", db_index=False)
    cash = models.BigIntegerField()
    quantity = models.BigIntegerField()
    basis = models.BigIntegerField()
    mark = models.BigIntegerField()
    fees = models.BigIntegerField()
    gain = models.BigIntegerField()
    price = models.BigIntegerField(null=True)
    inputs = models.JSONField()
    reverses = models.ForeignKey("self", models.PROTECT, null=True, related_name="reversal", db_index=False)

    objects = StandingEntries()
    every = models.Manager["LedgerEntry"]()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["reverses"], condition=Q(reverses__isnull=False), name="reverse_once"),
            models.UniqueConstraint(
                fields=["order", "revision"], condition=Q(order__isnull=False, reverses=None), name="fill_once"
            ),
            models.UniqueConstraint(
                fields=["day", "team", "revision"],
                condition=Q(kind=EntryKind.INTEREST.value, reverses=None),
                name="interest_once",
            ),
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
    competition = models.ForeignKey(
        Competition, models.CASCADE, related_name="ranks", db_index=False, db_constraint=False
    )
    overall = models.IntegerField()
    in_class = models.IntegerField()
    by_other_measure = models.IntegerField()
    equity = models.BigIntegerField()

    class Meta:
        indexes = [models.Index(fields=["competition", "day"], name="ranking")]


class LogEntry(models.Model):
    """What the people who run a competition did to it, and why. Never changed or deleted."""

    competition = models.ForeignKey(Competition, models.PROTECT, related_name="log")
    team = models.ForeignKey(Team, models.PROTECT, null=True, related_name="log")  # which is shown it
    by = models.CharField(max_length=200)
    what = models.CharField(max_length=400)
    reason = models.CharField(max_length=500)
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-pk"]
