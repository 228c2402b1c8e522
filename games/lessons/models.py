from typing import Any

from django.db import models
from django.utils import timezone

from accounts.models import Classroom, Group, User
from games.engine.about import About
from games.engine.game import Game
from games.rules import all_games


class Lesson(models.Model):
    facilitator = models.ForeignKey(User, models.CASCADE, related_name="lessons")  # a student, when practicing
    classroom = models.ForeignKey(Classroom, models.CASCADE, null=True, related_name="lessons")
    game = models.CharField(max_length=40)
    options = models.JSONField()
    practice = models.BooleanField(default=False)
    code = models.CharField(max_length=8, blank=True)  # that guests join by
    move_seconds = models.PositiveSmallIntegerField()  # 0 is no limit
    quick_bots = models.BooleanField(default=False)
    bell_at = models.DateTimeField(null=True)
    time_zone = models.CharField(max_length=64, default="America/New_York")  # the classroom's
    created_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True)
    paused_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-pk"]
        constraints = [models.UniqueConstraint(fields=["code"], condition=~models.Q(code=""), name="one_lesson_a_code")]

    @property
    def kind(self) -> type[Game]:
        return all_games()[self.game]

    @property
    def about(self) -> About:
        return self.kind.about

    @property
    def running(self) -> bool:
        return self.started_at is not None and self.paused_at is None


class Table(models.Model):
    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="tables")
    number = models.PositiveSmallIntegerField()
    seed = models.CharField(max_length=64)
    size = models.PositiveSmallIntegerField(default=0)  # its seats, once it has started
    moves = models.PositiveIntegerField(default=0)
    undos = models.PositiveIntegerField(default=0)
    version = models.PositiveIntegerField(default=0)  # rises whenever its screens should be redrawn
    over = models.BooleanField(default=False)
    # These two move forward by the length of each pause.
    started_at = models.DateTimeField(null=True)
    step_at = models.DateTimeField(null=True)
    reprieved = models.BooleanField(default=False)  # this step's timer has been restarted after an outage
    due_at = models.DateTimeField(null=True, db_index=True)  # when a bot, the timer or the clock next acts

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["lesson", "number"], name="table_numbered_once")]


class Seat(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    index = models.PositiveSmallIntegerField()
    bot = models.BooleanField(default=False)
    group = models.ForeignKey(Group, models.SET_NULL, null=True, related_name="+")  # when it is a team's
    label = models.CharField(max_length=30, blank=True)  # typed in, for play on a shared screen

    class Meta:
        ordering = ["index"]

    @property
    def name(self) -> str:
        if not (players := self.players.all()):
            return self.label or f"{'Bot' if self.bot else 'Seat'} {self.index + 1}"
        return self.group.name if self.group else " & ".join(player.name for player in players)


class Player(models.Model):
    """A student, or a guest with a nickname."""

    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="players")
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="plays")
    nickname = models.CharField(max_length=20, blank=True)
    admitted = models.BooleanField(default=True)
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="players")
    seen_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["lesson", "user"], name="play_once")]

    @property
    def name(self) -> str:
        if self.user is None:
            return self.nickname
        return f"{self.user.first} {self.user.last[:1]}".strip() if self.user.is_student else str(self.user)


class Logged(models.Model):
    """One move. The seed and these are the whole game."""

    class By(models.TextChoices):
        PLAYER = "player"
        BOT = "bot"
        TIMER = "timer"
        FACILITATOR = "facilitator"

    table = models.ForeignKey(Table, models.CASCADE, related_name="log", db_index=False)
    number = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField(null=True)
    name = models.CharField(max_length=30)
    args: Any = models.JSONField()
    by = models.CharField(max_length=12, choices=By)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="move_numbered_once")]
