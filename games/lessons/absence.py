"""When a whole class goes on without those who are away, whether or not there is a timer.

It goes on as soon as everyone who is here has decided, unless others may still be signing in. Then the turn is held.
"""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Count, Max, OuterRef, Subquery

from games.engine.game import Game
from games.lessons.models import AWAY_AFTER, BY_A_PERSON, Logged, Table

SHORTEST_FIRST_TURN = timedelta(seconds=30)
SHORTEST_TURN_OF_A_FEW = timedelta(seconds=15)  # or the first to sign in could race through the game alone


class Wait(NamedTuple):
    all_away_at: datetime  # when everyone who has not decided will be away, unless they are seen again
    held_until: datetime

    @property
    def ends_at(self) -> datetime:
        return max(self.all_away_at, self.held_until)


def shortest_turn(game: Game, decided: int, away: int) -> timedelta:
    """How long this turn is held for the seats that are away, counted from its start."""
    if away and game.round == 1:
        return SHORTEST_FIRST_TURN
    if away > decided:
        return SHORTEST_TURN_OF_A_FEW
    return timedelta()


def wait_at(table: Table, game: Game) -> Wait | None:
    """None until a person has decided, since an empty room does not play on."""
    if not game.about.whole_class or game.over or table.step_at is None:
        return None
    waiting = game.waiting()
    if len(waiting) == len(game.seats):
        return None

    latest_move = Logged.objects.filter(table=table, seat=OuterRef("index")).reverse()[:1]
    seats = table.seats.values("index").annotate(
        last_moved_by=Subquery(latest_move.values("by")),
        people_in_it=Count("players"),
        seen_at=Max("players__seen_at"),
    )
    decided = [seat for seat in seats if seat["index"] not in waiting and seat["last_moved_by"] in BY_A_PERSON]
    if not decided:
        return None

    undecided = [seat for seat in seats if seat["index"] in waiting and seat["people_in_it"]]
    away_at = [seat["seen_at"] + AWAY_AFTER for seat in undecided if seat["seen_at"]]
    return Wait(
        all_away_at=max(away_at, default=table.step_at),
        held_until=table.step_at + shortest_turn(game, len(decided), len(undecided)),
    )


def goes_on_at(table: Table, game: Game) -> datetime | None:
    wait = wait_at(table, game)
    return wait.ends_at if wait else None
