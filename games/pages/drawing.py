"""Drawing a table's board, as one seat or the whole room sees it."""

import json
from collections import Counter
from typing import NamedTuple

from django.http import HttpResponse
from django.utils.functional import SimpleLazyObject

from games.engine.game import Game
from games.engine.words import Words, gettext
from games.lessons import deadlines, play, updates
from games.lessons.models import Seat, Table
from games.pages.access import AnyonesRequest
from games.pages.live import live_page, version_of
from games.pages.standings import Standing, credited_standings, standings_of

BOARD = "lessons/table/table.html"
HIGHLIGHT_LASTS = 3  # lines of news


class Tip(NamedTuple):
    name: str
    text: str


class Drawing:
    """A table at one moment. What its screens have in common is worked out once, however many of them are drawn."""

    def __init__(self, table: Table, game: Game, seats: list[Seat]) -> None:
        """`seats` are all of them, or else what `seats_shown_to` gives."""
        self.table = table
        self.game = game
        self.seats = [seat for seat in seats if seat.index in game.seats]  # Someone may have joined since.
        self.standings = {standing.seat.index: standing for standing in self._standings()}
        self.common = self._common()

    def context_for(self, seat: int | None) -> dict[str, object]:
        """What the board's frame, and the game's own templates, need to draw the game as this seat sees it."""
        view = self.game.view(seat)
        context = self.common | {"v": view, "cash_word": view.get("cash_word", gettext("cash"))}
        if seat is None:
            return context

        mine = self.standings[seat]
        can_move = not mine.seat.bot and self.table.lesson.running and not self.game.over
        my_turn = can_move and mine.is_to_move
        typed = mine.seat.draft_for(self.game)
        return context | {
            "mine": mine,
            "can_move": can_move,
            "my_turn": my_turn,
            "stamp": play.stamp(self.table, self.game, seat),
            "has_teammates": len(mine.seat.occupants) > 1,
            "typed": typed,
            "draft": json.dumps(typed),
            "tip": _tip_for(self.game, seat) if my_turn else None,
        }

    def seconds_left(self, seat: int | None) -> int | None:
        return deadlines.seconds_left(self.table, self.game, self.seats, seat)

    def _standings(self) -> list[Standing]:
        if self.game.over:
            return credited_standings(self.seats, self.game, Counter(self.table.log.values_list("seat", "by")))
        return standings_of(self.seats, self.game)

    def _common(self) -> dict[str, object]:
        game = self.game
        standings = list(self.standings.values())
        winners = [standing for standing in standings if standing.place == 1]
        return {
            "table": self.table,
            "board": f"boards/{self.table.lesson.game}.html",
            "dock": f"boards/{self.table.lesson.game}/dock.html",
            "standings": standings,
            "names": SimpleLazyObject(self._names),
            "winners": [standing.name for standing in winners],
            "is_a_tie": len({game.side_of(standing.seat.index) for standing in winners}) > 1,
            "waited_for": SimpleLazyObject(self._waited_for),
            "step": game.step,
            "lines_told": len(game.news),
            "highlight": _recent_highlight(game),
            "can_move": False,
            "my_turn": False,
            "drawn_for_all": {},  # what {% sameforall %} has drawn
        }

    def _names(self) -> list[str]:
        """A board that was given only its own seat seldom names another, as when the teacher has skipped one."""
        if len(self.standings) < len(self.game.seats):
            return [seat.name for seat in seats_at(self.table)]
        return [standing.name for standing in self.standings.values()]

    def _waited_for(self) -> list[str]:
        names = self._names()
        return [] if self.game.over else [names[seat] for seat in self.game.waiting()]


def show_board(
    request: AnyonesRequest, table: Table, game: Game, seats: list[Seat], seat: int | None, **extra: object
) -> HttpResponse:
    """For the projector and the shared screen. `own_boards` has a player's own."""
    drawing = Drawing(table, game, seats)
    context = {
        **drawing.context_for(seat),
        "version": version_of(table),
        "seconds_left": drawing.seconds_left(seat),
        **extra,
    }
    return live_page(request, BOARD, table.lesson, updates.whole_table(table.pk, table.lesson_id), context)


def board_context(table: Table, game: Game, seats: list[Seat], seat: int | None) -> dict[str, object]:
    return Drawing(table, game, seats).context_for(seat)


def seats_at(table: Table) -> list[Seat]:
    return list(table.seats.with_names())


def seats_shown_to(seat: int, table: Table, game: Game) -> list[Seat]:
    """While a whole class plays, a board lists no seat but its own."""
    if table.lesson.about.whole_class and not game.over:
        return list(table.seats.filter(index=seat).with_names())
    return seats_at(table)


def _recent_highlight(game: Game) -> Words | None:
    if game.highlights and len(game.news) - game.highlights[-1] <= HIGHLIGHT_LASTS:
        return game.news[game.highlights[-1]]
    return None


def _tip_for(game: Game, seat: int) -> Tip | None:
    name = game.tip(seat)
    text = game.about.guide.get(name)
    return Tip(name, text) if text else None
