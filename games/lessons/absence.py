"""When a whole class goes on without those who are absent, whether or not there is a timer.

A seat is absent if it is empty, or if its players are away and missed the last turn too. So the class waits once for
someone who is still signing in, or whose lid has closed, and not again.
"""

from datetime import datetime, timedelta

from django.db.models import Count, Max, OuterRef, Subquery

from games.engine.game import Game
from games.lessons.models import AWAY_AFTER, BY_A_PERSON, Logged, Table

SHORTEST_TURN = timedelta(seconds=15)  # or the first student to sign in could race through the game alone


def goes_on_at(table: Table, game: Game) -> datetime | None:
    """When every seat that has not decided will count as absent. None while the class must wait for one of them."""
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
    if not any(seat["index"] not in waiting and seat["last_moved_by"] in BY_A_PERSON for seat in seats):
        return None  # An empty room does not play on.

    occupied = [seat for seat in seats if seat["index"] in waiting and seat["people_in_it"]]
    if any(seat["last_moved_by"] != Logged.By.TIMER for seat in occupied):
        return None
    away_at = [seat["seen_at"] + AWAY_AFTER for seat in occupied if seat["seen_at"]]
    return max([table.step_at + SHORTEST_TURN, *away_at])
