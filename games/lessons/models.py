"""A lesson has tables, a table has seats and a log of moves, and players sit in the seats."""

from datetime import datetime, timedelta
from functools import cached_property
from typing import Self, cast

from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Classroom, Group, User
from games.engine.about import About
from games.engine.game import Game
from games.engine.moves import Argument
from games.rules import all_games

LONGEST_LABEL = 30
LONGEST_NICKNAME = 20
AWAY_AFTER = timedelta(seconds=50)
STUCK_AFTER = timedelta(seconds=25)


class LessonQuerySet(models.QuerySet["Lesson"]):
    def facilitated_by(self, adult: User) -> Self:
        """Those that the adult set up, and those of every class that they teach."""
        return self.filter(Q(facilitator=adult) | Q(classroom__in=adult.taught()), practice=False)

    def for_class_of(self, student: User) -> Self:
        if student.classroom_id is None:
            return self.none()
        return self.filter(classroom=student.classroom_id)

    def unfinished(self) -> Self:
        """Those with a table whose game is not over."""
        return self.filter(_has_unfinished_table())

    def noting_unfinished(self) -> Self:
        """Give each lesson an attribute, `is_unfinished`."""
        return self.annotate(is_unfinished=_has_unfinished_table())

    def open_to_guests(self) -> Self:
        return self.filter(Q(started_at=None) | _has_unfinished_table())

    def with_code(self, code: str) -> Self:
        """A practice game has no code, and is never found by one."""
        return self.filter(code=code).exclude(code="")


def _has_unfinished_table() -> Exists:
    return Exists(Table.objects.filter(lesson=OuterRef("pk"), over=False))


class Lesson(models.Model):
    """One game, played by a class or by guests at any number of tables. Practice against bots is a lesson too."""

    facilitator = models.ForeignKey(User, models.CASCADE, related_name="lessons")  # a student, when practicing
    classroom = models.ForeignKey(Classroom, models.CASCADE, null=True, related_name="lessons")
    game = models.CharField(max_length=40)  # its slug
    options = models.JSONField()
    practice = models.BooleanField(default=False)
    code = models.CharField(max_length=8, blank=True)  # that guests join by
    move_seconds = models.PositiveSmallIntegerField()  # 0 is no limit
    quick_bots = models.BooleanField(default=False)  # Bots move at once, with no pause for people to follow them.
    bell_at = models.DateTimeField(null=True)
    time_zone = models.CharField(max_length=64, default="America/New_York")  # the classroom's
    created_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True)
    paused_at = models.DateTimeField(null=True)
    # A practice game may go through the history of a finished one again. See `practicing`.
    replay_of = models.ForeignKey("Seat", models.SET_NULL, null=True, related_name="+")
    last_round = models.PositiveSmallIntegerField(null=True)  # where that game ended, if it was cut short

    objects = LessonQuerySet.as_manager()

    class Meta:
        ordering = ["-pk"]
        constraints = [models.UniqueConstraint(fields=["code"], condition=~Q(code=""), name="one_lesson_a_code")]

    @property
    def rules(self) -> type[Game]:
        return all_games()[self.game]

    @property
    def about(self) -> About:
        return self.rules.about

    @property
    def running(self) -> bool:
        """Started, and not paused."""
        return self.started_at is not None and self.paused_at is None

    def is_finished(self) -> bool:
        return self.started_at is not None and not self.tables.filter(over=False).exists()

    def timer_now(self) -> datetime:
        """The moment that timers are read at. It stands still during a pause."""
        return self.paused_at or timezone.now()


class TableQuerySet(models.QuerySet["Table"]):
    def started(self) -> Self:
        return self.filter(size__gt=0)


class Table(models.Model):
    """One game of a lesson. Its state is not stored: `replay` works it out from the seed and the log."""

    class Notice(models.TextChoices):
        UNDID = "undid"
        REDID = "redid"
        SKIPPED = "skipped"
        PLAY_ON = "play_on"  # The last round was taken back.
        REOPENED = "reopened"  # The stop was taken back.

    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="tables")
    number = models.PositiveSmallIntegerField()
    seed = models.CharField(max_length=64)
    size = models.PositiveSmallIntegerField(default=0)  # its seats, once it has started
    late_seats = models.PositiveSmallIntegerField(default=0)  # how many of those have joined since
    moves = models.PositiveIntegerField(default=0)  # the length of its log
    undos = models.PositiveIntegerField(default=0)  # rises whenever its log is rewritten, by Redo too
    undone = models.JSONField(default=list)  # for each Undo that can be redone, the end of the log that it took off
    version = models.PositiveIntegerField(default=0)  # rises whenever its screens should be redrawn
    over = models.BooleanField(default=False)
    # These two move forward by the length of each pause.
    started_at = models.DateTimeField(null=True)
    step_at = models.DateTimeField(null=True)  # when the timer started for the decision that play waits for
    reprieved = models.BooleanField(default=False)  # That timer has been restarted after an outage.
    due_at = models.DateTimeField(null=True, db_index=True)  # when a bot, the timer or the clock next acts
    # What the facilitator has just done here, and to which seat. The table is told until its next move.
    notice = models.CharField(max_length=12, choices=Notice, blank=True)
    notice_seat = models.PositiveSmallIntegerField(null=True)
    # Its shared screen. `screen` has the rules.
    screen_seen_at = models.DateTimeField(null=True)  # when it was last open
    screen_seat = models.PositiveSmallIntegerField(null=True)  # who has it, or whom it is being passed to
    screen_taken = models.BooleanField(default=False)  # That seat has said that it is looking.
    screen_borrowed_in = models.PositiveIntegerField(null=True)  # the step, if that seat asked for it out of turn
    screen_turn_at = models.DateTimeField(null=True)  # when the time started for the seat that is first in line

    objects = TableQuerySet.as_manager()

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["lesson", "number"], name="table_numbered_once")]

    @property
    def is_stuck(self) -> bool:
        """Whether play has waited long for one decision."""
        return self.step_at is not None and self.lesson.timer_now() - self.step_at > STUCK_AFTER

    @property
    def screen_is_open(self) -> bool:
        return self.screen_seen_at is not None and timezone.now() - self.screen_seen_at < AWAY_AFTER


class SeatQuerySet(models.QuerySet["Seat"]):
    def with_names(self) -> Self:
        """Fetch all that each seat's `name` needs."""
        players = Player.objects.select_related("user")
        return self.select_related("group", "final_lineup").prefetch_related(
            models.Prefetch("players", players, to_attr="fetched_players"),  # A list is far cheaper than a manager.
            models.Prefetch("final_lineup__players", players),
        )

    def at(self, lesson: Lesson) -> Self:
        return self.filter(table__lesson=lesson)


class Seat(models.Model):
    """A place in a game. Several players can share one."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    index = models.PositiveSmallIntegerField()  # the number, from 0, that the game's rules know it by
    bot = models.BooleanField(default=False)
    group = models.ForeignKey(Group, models.SET_NULL, null=True, related_name="+")  # when it is a team's
    label = models.CharField(max_length=LONGEST_LABEL, blank=True)  # typed in, for play on a shared screen
    draft = models.JSONField(default=dict)  # what has been filled in and not yet sent, by the argument's name
    draft_step = models.PositiveIntegerField(default=0)  # the decision that it answers

    objects = SeatQuerySet.as_manager()

    class Meta:
        ordering = ["index"]

    @property
    def occupants(self) -> list["Player"]:
        """Who sits here now. It makes no query if the seat was fetched `with_names`."""
        if hasattr(self, "fetched_players"):
            return cast(list["Player"], self.fetched_players)
        return list(self.players.all())

    @property
    def people(self) -> list["Player"]:
        """Who sits here or, once the game is over, who sat here at its end."""
        if hasattr(self, "final_lineup"):
            return list(self.final_lineup.players.all())
        return self.occupants

    @cached_property
    def name(self) -> str:
        """Its group's or its people's names, or else its label or its number."""
        people = self.people
        if people and self.group:
            return self.group.name
        if people:
            return " & ".join(player.name for player in people)
        if self.label:
            return self.label
        if self.bot:
            return _("Bot {number}").format(number=self.index + 1)
        return _("Seat {number}").format(number=self.index + 1)

    @property
    def is_empty(self) -> bool:
        return not (self.bot or self.label or self.occupants)

    @property
    def is_away(self) -> bool:
        """Whether it has players, and none of them has had the board open lately."""
        players = self.occupants
        return bool(players) and not any(player.seen_within(AWAY_AFTER) for player in players)

    @property
    def has_own_screen(self) -> bool:
        return bool(self.occupants) and not self.is_away

    def draft_for(self, game: Game) -> dict[str, Argument]:
        return self.draft if self.draft_step == game.step else {}


class FinalLineup(models.Model):
    """Who was in a seat when its game ended. It is noted when the first of them leaves, since nobody can join them."""

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="final_lineup")
    players: "models.ManyToManyField[Player, models.Model]" = models.ManyToManyField("Player", related_name="+")


class PlayerQuerySet(models.QuerySet["Player"]):
    def taking_part(self) -> Self:
        return self.filter(admitted=True, gone=False)

    def guests(self) -> Self:
        return self.exclude(nickname="")


class Player(models.Model):
    """A student, or a guest with a nickname. An erased student's row stays, with neither, for the log to refer to."""

    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="players")
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="plays")
    nickname = models.CharField(max_length=LONGEST_NICKNAME, blank=True)
    admitted = models.BooleanField(default=True)  # A guest waits for the facilitator.
    gone = models.BooleanField(default=False)  # A guest was removed, or a student has left the class.
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="players")
    seen_at = models.DateTimeField(null=True)
    # What tells a student from a namesake. `names` sets them.
    surname_letters = models.PositiveSmallIntegerField(default=1)
    namesake_number = models.PositiveSmallIntegerField(null=True)
    # A guest who asks to come back waits as a new row, which says who they claim to be. If the facilitator agrees,
    # that row is deleted, and the guest's own row takes its id, which is what their browser knows.
    claims_to_be = models.ForeignKey("self", models.CASCADE, null=True, related_name="claims")
    came_back_as = models.PositiveBigIntegerField(null=True)

    objects = PlayerQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["lesson", "user"], name="play_once")]

    @property
    def name(self) -> str:
        """As the whole room sees it, so with no more of a student's last name than tells them apart."""
        if self.user is None:
            return self.nickname or _("Former student")
        if not self.user.is_student:
            return str(self.user)
        name = f"{self.user.first} {self.user.last[: self.surname_letters]}".strip()
        return f"{name} {self.namesake_number}" if self.namesake_number else name

    @property
    def is_erased(self) -> bool:
        return self.user_id is None and not self.nickname

    def seen_within(self, period: timedelta) -> bool:
        return self.seen_at is not None and timezone.now() - self.seen_at < period


class Logged(models.Model):
    """One move, and who made it. A table's seed and these are its whole game."""

    class By(models.TextChoices):
        PLAYER = "player"  # on their own board
        BOT = "bot"
        TIMER = "timer"  # Skip makes the timer's move.
        FACILITATOR = "facilitator"  # on the console or, for a seat, on the shared screen

    table = models.ForeignKey(Table, models.CASCADE, related_name="log", db_index=False)
    number = models.PositiveIntegerField()  # from 1
    seat = models.PositiveSmallIntegerField(null=True)  # none for calling time, stopping or joining
    name = models.CharField(max_length=30)
    args = models.JSONField()
    by = models.CharField(max_length=12, choices=By)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")  # whose own board it was made on
    seated = models.JSONField(default=list)  # the ids of the players who were in the seat

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="move_numbered_once")]

    @property
    def is_a_persons(self) -> bool:
        """Whether someone in a seat chose it."""
        return self.seat is not None and self.by in BY_A_PERSON


BY_A_PERSON = (Logged.By.PLAYER, Logged.By.FACILITATOR)
