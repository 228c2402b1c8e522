"""Which game is a student's own for the lesson, and its debrief. How well they did in it never matters."""

from datetime import timedelta
from functools import cached_property

import msgspec
from django.utils import timezone

from smg.teaching.long_run.bridge import ClassGame, FinishedGame, State, games
from smg.teaching.long_run.debrief import Debrief
from smg.teaching.models import Step, Work

FEWEST_YEARS = 10
COUNTS_FOR = timedelta(days=14)


class StudentsGames:
    """As one assignment sees them."""

    def __init__(self, work: Work) -> None:
        self.student = work.student
        self.opened_here = list(work.assignment.opened_games.values_list("game", flat=True))
        steps = list(work.steps.all())
        self.begun_here = next((step.own_game for step in steps if step.own_game), None)
        self.kept = next((msgspec.convert(step.debrief, Debrief) for step in steps if step.debrief), None)
        self.class_game = self._latest_of_the_class()

    @cached_property
    def finished(self) -> list[FinishedGame]:
        """Those that this lesson could ask about, the latest first."""
        every_game = games().finished_by(self.student)
        if self.kept and self.kept.game not in [game.id for game in every_game]:
            # Their game is gone, and an earlier one must not take its place.
            every_game = [game for game in every_game if game.id > self.kept.game]
        return [game for game in every_game if self._is_for_this_lesson(game) or self._can_stand_in(game)]

    @property
    def open_class_game(self) -> ClassGame | None:
        if self.class_game is None or self.class_game.state is State.OVER:
            return None
        return None if any(self._is_the_classes(game) for game in self.finished) else self.class_game

    @property
    def own(self) -> FinishedGame | None:
        """A class's game comes before one played alone, and one that was opened for this lesson before any other.

        While the class has a game open, one that ended before it was opened does not count.
        """
        played = [game for game in self.finished if was_really_played(game)]
        if self.open_class_game:
            played = [game for game in played if game.ended_at >= self.open_class_game.opened_at]
        return min(played, key=lambda game: (game.is_alone, not self._is_for_this_lesson(game)), default=None)

    @property
    def unfinished_own_game(self) -> int | None:
        """The one that they began from this lesson."""
        return self.begun_here if self.begun_here == games().unfinished_alone(self.student) else None

    def debrief(self) -> Debrief | None:
        return games().debrief_of(self.student, self.own) if self.own else None

    def _is_for_this_lesson(self, game: FinishedGame) -> bool:
        return game.game == self.begun_here or game.game in self.opened_here

    def _can_stand_in(self, game: FinishedGame) -> bool:
        """Practice never can, since it may be a replay with hindsight, or have another band's options."""
        if game.is_alone or (self._lessons_game and game.ended_at < self._lessons_game.opened_at):
            return False
        return game.ended_at > timezone.now() - COUNTS_FOR or self._is_the_classes(game)

    @cached_property
    def _lessons_game(self) -> ClassGame | None:
        return self._latest_of_the_class(among=self.opened_here)

    def _latest_of_the_class(self, among: list[int] | None = None) -> ClassGame | None:
        return games().latest_game_of(self.student.classroom_id, among) if self.student.classroom_id else None

    def _is_the_classes(self, game: FinishedGame) -> bool:
        return self.class_game is not None and game.game == self.class_game.id


def was_really_played(game: FinishedGame) -> bool:
    """A split stands until it is changed, so one early choice is enough."""
    if game.years < FEWEST_YEARS or game.first_choice_after is None:
        return False
    return game.first_choice_after <= game.years / 2


def keep_debrief(step: Step) -> None:
    """Put a copy on the step, for the caller to save, since the game may be deleted or replaced before the quiz."""
    step.debrief = msgspec.to_builtins(StudentsGames(step.work).debrief())


def debrief_to_ask_about(work: Work) -> Debrief | None:
    """That of their own game, or else the copy that this lesson kept, or else the last that any did."""
    theirs = StudentsGames(work)
    debrief = theirs.debrief() or theirs.kept
    if debrief:
        return debrief
    step = Step.objects.filter(work__student=work.student, debrief__isnull=False).order_by("pk").last()
    return msgspec.convert(step.debrief, Debrief) if step else None
