"""All that a unit asks of the board games, which it may not import. `smg.site.long_run` answers it."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple, Protocol

from django.conf import settings
from django.utils.module_loading import import_string

from accounts.models import Classroom, User
from smg.teaching.long_run.debrief import Debrief


class Setup(NamedTuple):
    years_per_turn: int
    move_seconds: int  # when a class plays
    has_retirement_account: bool


class State(StrEnum):
    READY = "ready"
    PLAYING = "playing"
    PAUSED = "paused"
    OVER = "over"


class ClassGame(NamedTuple):
    id: int
    state: State
    opened_at: datetime
    # The addresses of its pages.
    console: str
    debrief: str
    board: str


class FinishedGame(NamedTuple):
    """One that a student had a seat in at its end."""

    id: int  # of their seat. A later game's is higher.
    game: int  # the id that everyone who played it shares
    is_alone: bool
    ended_at: datetime
    years: int  # that were played
    first_choice_after: int | None  # so many years. None if the timer or a bot played for them.
    debrief: str  # its address, or empty if they have left that class


class Games(Protocol):
    def latest_game_of(self, classroom_id: int, among: list[int] | None = None) -> ClassGame | None: ...

    def open_for_class(self, teacher: User, classroom: Classroom, setup: Setup) -> ClassGame:
        """A new game, with the class seated."""

    def years_played(self, game: ClassGame) -> int:
        """Of one that is over."""

    def unfinished_alone(self, student: User) -> int | None:
        """The id of the game that they have begun alone, from anywhere."""

    def begin_alone(self, student: User, setup: Setup) -> int:
        """The id of a game with a new history. It replaces one that they have not finished."""

    def board_of(self, game: int) -> str:
        """Its address."""

    def finished_by(self, student: User) -> list[FinishedGame]:
        """The latest first."""

    def debrief_of(self, student: User, game: FinishedGame) -> Debrief | None:
        """None if the game has just been deleted or reopened."""

    def debrief_page(self, student_id: int, game_id: int) -> str:
        """Its address, or empty if the student can no longer open it."""


def games() -> Games:
    bridge: Games = import_string(settings.LONG_RUN_GAMES)()
    return bridge
