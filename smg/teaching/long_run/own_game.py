"""Which game is a student's own for the lesson, and its debrief. How well they did in it never matters."""

from datetime import timedelta
from functools import cached_property

import msgspec
from django.utils import timezone

from accounts.models import User
from smg.teaching.long_run.bridge import ClassGame, FinishedGame, State, games
from smg.teaching.long_run.debrief import Debrief
from smg.teaching.models import Step

FEWEST_YEARS = 10
COUNTS_FOR = timedelta(days=14)


class StudentsGames:
    def __init__(self, student: User) -> None:
        self.student = student
        self.class_game = games().latest_game_of(student.classroom_id) if student.classroom_id else None

    @cached_property
    def finished(self) -> list[FinishedGame]:
        """The latest first. An old one is left out, unless it is still their class's latest."""
        since = timezone.now() - COUNTS_FOR
        every_game = games().finished_by(self.student)
        return [game for game in every_game if game.ended_at > since or self._is_the_classes(game)]

    @property
    def open_class_game(self) -> ClassGame | None:
        if self.class_game is None or self.class_game.state is State.OVER:
            return None
        return None if any(self._is_the_classes(game) for game in self.finished) else self.class_game

    @property
    def own(self) -> FinishedGame | None:
        """A class's game comes before one played alone, which may be a replay with hindsight.

        While the class has a game open, one that ended before it was opened does not count.
        """
        played = [game for game in self.finished if was_really_played(game)]
        if self.open_class_game:
            played = [game for game in played if game.ended_at >= self.open_class_game.opened_at]
        with_a_class = [game for game in played if game.class_game]
        return next(iter(with_a_class or played), None)

    def debrief(self) -> Debrief | None:
        return games().debrief_of(self.student, self.own) if self.own else None

    def _is_the_classes(self, game: FinishedGame) -> bool:
        return self.class_game is not None and game.class_game == self.class_game.id


def was_really_played(game: FinishedGame) -> bool:
    """A split stands until it is changed, so one early choice is enough."""
    if game.years < FEWEST_YEARS or game.first_choice_after is None:
        return False
    return game.first_choice_after <= game.years / 2


def keep_debrief(step: Step) -> None:
    """Put a copy on the step, for the caller to save, since the game may be deleted or replaced before the quiz."""
    step.debrief = msgspec.to_builtins(StudentsGames(step.work.student).debrief())


def debrief_to_ask_about(student: User) -> Debrief | None:
    """That of their own game, or else the last copy that a lesson kept."""
    debrief = StudentsGames(student).debrief()
    if debrief:
        return debrief
    step = Step.objects.filter(work__student=student, debrief__isnull=False).order_by("pk").last()
    return msgspec.convert(step.debrief, Debrief) if step else None
