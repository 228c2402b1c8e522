"""A table as the projector shows it: a race.

Those at the front each have a lane and a score. The rest are the pack, in seat order and with no scores, so that the
room is never shown who is last.
"""

from collections import defaultdict
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.engine.game import Game
from games.lessons import replay
from games.lessons.models import Table
from games.lessons.moments import Moment, story_of
from games.pages.standings import Standing, credited_standings, standings_of

MOST_LANES = 3
SMALLEST_PACK = 2
LONG_NAME = 16  # letters


class Runner(NamedTuple):
    """A seat, or the partners who share a score."""

    table: int  # its number
    seats: list[int]
    name: str
    score: int
    place: int

    @property
    def has_long_name(self) -> bool:
        return len(self.name) > LONG_NAME


class Race(NamedTuple):
    table: Table
    game: Game | None  # none until play starts
    names: list[str]  # in seat order
    front: list[Runner]  # best first
    pack: list[Runner]
    leaders: list[Runner]  # none while all are level
    moments: list[Moment]


def race_at(table: Table) -> Race:
    """Fetch the table's seats `with_names`."""
    if not table.size:
        return _before_the_start(table)

    game = replay.state_of(table)
    story = story_of(table)
    standings = credited_standings(table.seats.all(), game, story.moves_made)
    sides = defaultdict(list)
    for standing in standings:
        sides[game.side_of(standing.seat.index)].append(standing)
    runners = [_runner(table, partners) for partners in sides.values()]

    front = _front_of(runners)
    first = [runner for runner in runners if runner.place == 1]
    return Race(
        table=table,
        game=game,
        names=[standing.name for standing in standings],
        front=front,
        pack=[runner for runner in runners if runner not in front],
        leaders=first if len(first) < len(runners) else [],
        moments=story.moments,
    )


def _before_the_start(table: Table) -> Race:
    standings = standings_of(table.seats.all(), game=None)
    seated = [_runner(table, [standing]) for standing in standings if not standing.seat.is_empty]
    return Race(table, game=None, names=[], front=[], pack=seated, leaders=[], moments=[])


def _runner(table: Table, partners: list[Standing]) -> Runner:
    return Runner(
        table=table.number,
        seats=[partner.seat.index for partner in partners],
        name=_(" and ").join(partner.name for partner in partners),
        score=partners[0].score,
        place=partners[0].place,
    )


def _front_of(runners: list[Runner]) -> list[Runner]:
    """All who are in first place, and then the next best while there are lanes. Of two, one is just the runner-up."""
    lanes = min(MOST_LANES, len(runners) - SMALLEST_PACK) or len(runners)
    best_first = sorted(runners, key=lambda runner: runner.place)
    return [
        runner for number, runner in enumerate(best_first) if runner.place == 1 or (number < lanes and runner.score > 0)
    ]
