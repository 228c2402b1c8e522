"""Drawing a table's board, as one seat or the whole room sees it."""

import json
from collections import Counter
from typing import NamedTuple

from django.http import HttpResponse

from games.engine.game import Game
from games.engine.words import Words, gettext
from games.lessons import deadlines, play, updates
from games.lessons.models import Seat, Table
from games.pages.access import AnyonesRequest
from games.pages.live import live_page, version_of
from games.pages.standings import credited_standings, standings_of

HIGHLIGHT_LASTS = 3  # lines of news


class Tip(NamedTuple):
    name: str
    text: str


def show_board(
    request: AnyonesRequest, table: Table, game: Game, seats: list[Seat], seat: int | None, **extra: object
) -> HttpResponse:
    context = {
        **board_context(table, game, seats, seat),
        "version": version_of(table),
        "seconds_left": deadlines.seconds_left(table, game, seats, seat),
        **extra,
    }
    channels = [updates.table_channel(table.pk), updates.room_channel(table.lesson_id)]
    return live_page(request, "lessons/table/table.html", table.lesson, channels, context)


def seats_at(table: Table) -> list[Seat]:
    return list(table.seats.with_names())


def board_context(table: Table, game: Game, seats: list[Seat], seat: int | None) -> dict[str, object]:
    """What lessons/table/table.html, and the game's own templates, need to draw the game as this seat sees it."""
    if game.over:
        standings = credited_standings(seats, game, Counter(table.log.values_list("seat", "by")))
    else:
        standings = standings_of(seats, game)
    names = [standing.name for standing in standings]
    view = game.view(seat)
    winners = [standing for standing in standings if standing.place == 1]
    context = {
        "table": table,
        "board": f"boards/{table.lesson.game}.html",
        "dock": f"boards/{table.lesson.game}/dock.html",
        "v": view,
        "standings": standings,
        "names": names,
        "cash_word": view.get("cash_word", gettext("cash")),
        "winners": [standing.name for standing in winners],
        "is_a_tie": len({game.side_of(standing.seat.index) for standing in winners}) > 1,
        "waited_for": [names[other] for other in view["waiting"]],
        "step": game.step,
        "lines_told": len(game.news),
        "highlight": _recent_highlight(game),
        "can_move": False,
        "my_turn": False,
    }
    if seat is None:
        return context

    can_move = not seats[seat].bot and table.lesson.running and not game.over
    my_turn = can_move and seat in view["waiting"]
    return context | {
        "mine": standings[seat],
        "can_move": can_move,
        "my_turn": my_turn,
        "stamp": play.stamp(table, game, seat),
        "draft": json.dumps(seats[seat].draft_for(game)),
        "tip": _tip_for(game, seat) if my_turn else None,
    }


def _recent_highlight(game: Game) -> Words | None:
    if game.highlights and len(game.news) - game.highlights[-1] <= HIGHLIGHT_LASTS:
        return game.news[game.highlights[-1]]
    return None


def _tip_for(game: Game, seat: int) -> Tip | None:
    name = game.tip(seat)
    text = game.about.guide.get(name)
    return Tip(name, text) if text else None
