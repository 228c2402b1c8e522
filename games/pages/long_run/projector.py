"""Long Run on the classroom's projector. It names nobody, and shows nobody's choices."""

from typing import NamedTuple

from django.db.models import Prefetch
from django.http import HttpResponse

from games.engine.words import Words
from games.lessons import deadlines, long_run, results, updates
from games.lessons.models import Lesson, Seat, Table
from games.lessons.undoing import Reversible
from games.pages.access import Request
from games.pages.class_card import class_card
from games.pages.invitation import invitation_to
from games.pages.live import ROOM_REDRAW_GAP_MS, live_page
from games.pages.long_run.dashboard_figures import whole_percent
from games.pages.long_run.spread import Source, Spread, source_of, spread_of
from games.rules.long_run import news
from games.rules.long_run.game import LongRun
from games.rules.long_run.view import MarketYear, YearNews
from smg.common.charts import Scale

SMALLEST_RANGE = 30  # percent, up and down, so that the first quiet years do not look wild
LINES_OF_NEWS = 4
DIGITS_SHOWN = 2


class MarketBar(NamedTuple):
    percent: int
    style: str  # a CSS class
    top: float  # both in percent of the strip's height
    height: float


class Crash(NamedTuple):
    fall: int  # percent
    headlines: list[str]


class Scene(NamedTuple):
    year: int  # how many have been played
    length: int
    is_last_turn: bool
    spread: Spread
    source: Source
    bars: list[MarketBar]
    years_to_come: range
    crash: Crash | None  # if the last turn ended in one
    news: list[Words]  # of the last turn


def projector(request: Request, lesson: Lesson, table: Table | None) -> HttpResponse:
    """All tables have the same history. So the whole room is shown the one that is furthest behind."""
    started = lesson.tables.started()
    asked_for = started.filter(pk=table.pk) if table else started
    tables = asked_for.prefetch_related(Prefetch("seats", Seat.objects.with_names()))
    table = min(tables, key=lambda table: (table.over, long_run.game_at(table).round), default=None)

    context: dict[str, object] = {
        "invitation": invitation_to(request, lesson),
        "redraw_gap": ROOM_REDRAW_GAP_MS,
        "links_to_console": True,
    }
    if table:
        game = long_run.game_at(table)
        card = class_card(table, Reversible())
        context |= {
            "table": table,
            "other_tables": [other.number for other in started if other != table],
            "card": card,
            "hold": card.hold,
            "scene": _scene(table, game),
            "seconds_left": deadlines.seconds_left(table, game, card.seats, None),
        }
    return live_page(
        request, "long_run/projector/projector.html", lesson, [updates.console_channel(lesson.pk)], context
    )


def _scene(table: Table, game: LongRun) -> Scene:
    room_sees = game.view(None)
    last_turn: list[YearNews] = room_sees["last_turn"]
    return Scene(
        year=room_sees["year"],
        length=game.years,
        is_last_turn=game.time_called,
        spread=_rounded(spread_of(game, results.places_at(table, game))),
        source=source_of(game),
        bars=_bars(room_sees["market"]),
        years_to_come=range(room_sees["year"], game.years),
        crash=None if game.over else _crash(last_turn),
        news=_news(last_turn)[-LINES_OF_NEWS:],
    )


def _rounded(spread: Spread) -> Spread:
    """An exact score could be matched to a classmate's screen. The rival's is rounded too, to compare fairly."""
    return spread._replace(
        rival=_roughly(spread.rival),
        lowest=_roughly(spread.lowest),
        middle=_roughly(spread.middle),
        highest=_roughly(spread.highest),
    )


def _roughly(amounts: list[int]) -> list[int]:
    return [round(amount, DIGITS_SHOWN - len(str(abs(amount)))) for amount in amounts]


def _news(last_turn: list[YearNews]) -> list[Words]:
    lines = []
    for year in last_turn:
        lines += [line.words for line in news.lines(year)]
    return lines


def _crash(last_turn: list[YearNews]) -> Crash | None:
    if not last_turn or not last_turn[-1].market.is_crash:
        return None
    return Crash(whole_percent(last_turn[-1].market.stocks), last_turn[-1].headlines)


def _bars(years: list[MarketYear]) -> list[MarketBar]:
    percents = [whole_percent(year.stocks) * (-1 if year.stocks < 0 else 1) for year in years]
    height = Scale(min([-SMALLEST_RANGE, *percents]), max([SMALLEST_RANGE, *percents]), 100, 0)
    bars = []
    for percent in percents:
        top, bottom = sorted([height.place(0), height.place(percent)])
        bars.append(MarketBar(percent, "fell" if percent < 0 else "rose", top, max(round(bottom - top, 1), 1)))
    return bars
