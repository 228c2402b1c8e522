"""Opening a table's shared screen, and passing it from seat to seat."""

from contextlib import suppress
from datetime import timedelta

from django.db import OperationalError
from django.utils import timezone

from games.engine.moves import Illegal
from games.engine.words import gettext as _
from games.lessons import screen
from games.lessons.locking import locked_table
from games.lessons.models import Table
from games.lessons.play import Stale

MARK_OPEN_EVERY = timedelta(seconds=20)


def mark_open(table: Table) -> None:
    """Note that the screen is in use, so that the seats that share it each get their own time."""
    now = timezone.now()
    if table.screen_seen_at and now - table.screen_seen_at < MARK_OPEN_EVERY:
        return
    table.screen_seen_at = now
    with suppress(OperationalError):  # On a full disk the board can still be shown.
        Table.objects.filter(pk=table.pk).update(screen_seen_at=now)


def pass_to(table_id: int, seat: int) -> None:
    """A seat that has nothing to decide, such as one that wants to make an offer, may keep it for this step."""
    with locked_table(table_id) as locked:
        if seat in locked.bots:
            raise Illegal(_("A bot is playing this seat."))
        if seat != locked.table.screen_seat:
            is_out_of_turn = seat not in locked.game.prompted()
            screen.hand_to(locked.table, seat, borrowed_in=locked.game.step if is_out_of_turn else None)


def take(table_id: int, seat: int) -> None:
    """The seat that the screen was passed to says that it is looking. Its time starts now."""
    with locked_table(table_id) as locked:
        table = locked.table
        if seat != screen.meant_for(table, locked.game, locked.seats):
            raise Stale(_("The screen has gone on to someone else."))
        if not table.screen_taken:
            table.screen_seat = seat
            table.screen_taken = True
            table.screen_turn_at = locked.lesson.timer_now()
