"""A whole-class table as its console shows it. Teachers project the console, so it has no choices and no scores."""

from collections import Counter
from math import ceil
from typing import NamedTuple

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from games.engine.game import Game
from games.lessons import absence, deadlines, play, replay
from games.lessons.models import Seat, Table
from games.lessons.undoing import Reversible


class State(TextChoices):
    HERE = "here", _("Here")  # before the start
    DECIDED = "decided", _("Decided")
    THINKING = "thinking", _("Thinking")
    AWAY = "away", _("Away")
    BOT = "bot", _("Bot")
    EMPTY = "empty", _("Empty")


class RollEntry(NamedTuple):
    seat: Seat
    state: State


class Hold(NamedTuple):
    """Everyone who is here has decided, and the turn waits a little for the others."""

    is_first_turn: bool
    seconds_left: int


class ClassCard(NamedTuple):
    table: Table
    game: Game | None  # none until the lesson starts
    seats: list[Seat]
    roll: list[RollEntry]  # by name
    reversible: Reversible

    @property
    def counts(self) -> dict[str, int]:
        counted = Counter(entry.state for entry in self.roll)
        return {state.value: counted[state] for state in State}

    @property
    def in_the_room(self) -> int:
        return sum(entry.state in (State.DECIDED, State.THINKING) for entry in self.roll)

    @property
    def hold(self) -> Hold | None:
        counts = self.counts
        if self.game is None or self.table.step_at is None or counts["thinking"] or not counts["decided"]:
            return None
        held_until = self.table.step_at + absence.shortest_turn(self.game, counts["decided"], counts["away"])
        ends_at = min([held_until, *deadlines.move_deadlines(self.table, self.game, self.seats).values()])
        seconds_left = ceil((ends_at - self.table.lesson.timer_now()).total_seconds())
        return Hold(self.game.round == 1, seconds_left) if seconds_left > 0 else None

    @property
    def unattended(self) -> list[Seat]:
        """The seats that a bot could be given, or has."""
        return [entry.seat for entry in self.roll if entry.state in (State.AWAY, State.BOT, State.EMPTY)]

    @property
    def turn_stamp(self) -> str:
        return play.turn_stamp(self.table, self.game) if self.game else ""

    @property
    def can_undo(self) -> bool:
        return self.game is not None and not self.reversible.stop and (self.game.round > 1 or self.game.over)


def class_card(table: Table, reversible: Reversible) -> ClassCard:
    """Fetch the table's seats `with_names`."""
    game = replay.shared_state_of(table) if table.size else None
    seats = [seat for seat in table.seats.all() if game is None or seat.index in game.seats]
    undecided = set(game.waiting()) if game and not game.over else None
    roll = [RollEntry(seat, _state_of(seat, undecided)) for seat in seats if game or not seat.is_empty]
    roll.sort(key=lambda entry: (not entry.seat.people, entry.seat.name.casefold()))
    return ClassCard(table, game, seats, roll, reversible)


def _state_of(seat: Seat, undecided: set[int] | None) -> State:
    """`undecided` is None unless a turn is being played."""
    if seat.bot:
        return State.BOT
    if seat.is_empty:
        return State.EMPTY
    if undecided is None:
        return State.AWAY if seat.is_away else State.HERE
    if seat.index not in undecided:
        return State.DECIDED
    return State.AWAY if seat.is_away else State.THINKING
