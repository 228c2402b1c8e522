"""What happens at a table by itself: bots move, a decision's time runs out, and the clock calls time."""

import logging
from datetime import timedelta

from django.utils import timezone

from games.lessons import absence, deadlines
from games.lessons.locking import LockedTable, locked_table
from games.lessons.models import Logged, Table

logger = logging.getLogger(__name__)

OUTAGE = timedelta(seconds=5)  # A timer that is found this late means that the server was away.
RETRY_AFTER = timedelta(seconds=30)


def run_timers() -> None:
    """Do what is due at every table. One that fails is tried again later, and holds up no other."""
    for table_id in Table.objects.filter(due_at__lte=timezone.now()).values_list("pk", flat=True):
        try:
            with locked_table(table_id) as locked:
                locked.is_only_a_check = True
                _do_what_is_due(locked)
        except Exception:
            logger.exception("Table %s could not be played on", table_id)
            Table.objects.filter(pk=table_id).update(due_at=timezone.now() + RETRY_AFTER)


def _do_what_is_due(locked: LockedTable) -> None:
    if locked.game.over or not locked.lesson.running:
        return

    last_round_at = deadlines.last_round_at(locked.table, locked.game, locked.now)
    if last_round_at and last_round_at <= locked.now:
        locked.call_time(Logged.By.TIMER)

    locked.move_bots()

    first_deadline = min(locked.move_deadlines().values(), default=locked.now)
    if locked.now - first_deadline > OUTAGE and not locked.table.reprieved:
        # Nobody could have moved, so the timer starts again, once.
        locked.table.step_at = locked.now
        locked.table.reprieved = True

    while overdue := _overdue_seats(locked):
        _play_defaults(locked, overdue)

    goes_on_at = absence.goes_on_at(locked.table, locked.game)
    if goes_on_at and goes_on_at <= locked.now:
        _play_defaults(locked, locked.game.waiting())


def _play_defaults(locked: LockedTable, seats: list[int]) -> None:
    """Stop early if the game goes on to another decision, which has its own deadlines."""
    game = locked.game
    step = game.step
    for seat in seats:
        while not game.over and game.step == step and seat in game.waiting():
            locked.play_default(seat)


def _overdue_seats(locked: LockedTable) -> list[int]:
    return [seat for seat, deadline in locked.move_deadlines().items() if deadline <= locked.now]
