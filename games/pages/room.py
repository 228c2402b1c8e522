"""The classroom's projector: one table's board, or the whole room's races, leaders and latest big moments."""

from typing import NamedTuple

from django.db.models import Prefetch
from django.http import HttpResponse

from games.lessons import replay, updates
from games.lessons.models import Seat
from games.lessons.moments import Moment
from games.pages.access import Request, facilitated, started_table
from games.pages.drawing import seats_at, show_board
from games.pages.invitation import invitation_to
from games.pages.live import NO_CONTENT, ROOM_REDRAW_GAP_MS, is_up_to_date, live_page
from games.pages.own_pages import own_pages
from games.pages.races import Race, Runner, race_at

MOMENTS_SHOWN = 3
SHORTEST_BAR = 45  # percent of a lane


class Headline(NamedTuple):
    race: Race
    moment: Moment


def projected_room(request: Request, pk: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    projector = own_pages(lesson.game).projector
    if projector:
        return projector(request, lesson, None)

    tables = lesson.tables.prefetch_related(Prefetch("seats", Seat.objects.with_names()))
    races = [race_at(table) for table in tables]
    started = [race for race in races if race.game]
    playing = [race.game for race in races if race.game and not race.game.over]

    context = {
        "races": races,
        "bars": _bars(started),
        "leaders": _leaders_of_the_room(started),
        "headlines": _headlines(started),
        "is_finished": bool(started) and not playing,
        "is_last_round": bool(playing) and all(game.time_called for game in playing),
        "invitation": invitation_to(request, lesson),
        "redraw_gap": ROOM_REDRAW_GAP_MS,
        "links_to_console": True,
    }
    return live_page(request, "lessons/room/room.html", lesson, [updates.console_channel(pk)], context)


def projected_table(request: Request, pk: int, number: int) -> HttpResponse:
    """The board with no seat's secrets, for the whole room to watch."""
    table = started_table(facilitated(request, pk), number)
    projector = own_pages(table.lesson.game).projector
    if projector:
        return projector(request, table.lesson, table)

    if is_up_to_date(request, table):
        return HttpResponse(status=NO_CONTENT)
    game = replay.state_of(table)
    return show_board(request, table, game, seats_at(table), None, projected=True, links_to_console=True)


def _bars(races: list[Race]) -> dict[int, int]:
    """How much of its lane each score fills, in percent. The whole room has one scale, so that tables race too."""
    scores = {runner.score for race in races for runner in race.front}
    lowest = min(scores, default=0)
    spread = max(scores, default=0) - lowest or 1  # While all are level, all are at the start.
    return {score: SHORTEST_BAR + (100 - SHORTEST_BAR) * (score - lowest) // spread for score in scores}


def _leaders_of_the_room(races: list[Race]) -> list[Runner]:
    """The best of the tables' leaders. There are none while a table that is all level has a better score."""
    best = max((race.front[0].score for race in races), default=0)
    return [runner for race in races for runner in race.leaders if runner.score >= best]


def _headlines(races: list[Race]) -> list[Headline]:
    """The newest first."""
    headlines = []
    for race in races:
        headlines += [Headline(race, moment) for moment in race.moments]
    return sorted(headlines, key=lambda headline: headline.moment.order, reverse=True)[:MOMENTS_SHOWN]
