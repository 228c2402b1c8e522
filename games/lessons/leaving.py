"""Someone who signs out is away at once, so that nobody waits for them."""

from contextlib import suppress

from django.db import OperationalError
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from games.lessons import updates
from games.lessons.locking import reschedule
from games.lessons.models import AWAY_AFTER, Player


def note_sign_out(user: User | None, **_signal: object) -> None:
    if user:
        mark_away(Q(user=user))


def mark_away(who: Q) -> None:
    """They keep their seats, and are back as soon as they open their board."""
    long_enough_ago = timezone.now() - AWAY_AFTER
    here = Player.objects.filter(who, seen_at__gt=long_enough_ago, lesson__practice=False)
    with suppress(OperationalError):  # On a full disk they can still sign out.
        for player in here.select_related("seat__table"):
            Player.objects.filter(pk=player.pk).update(seen_at=long_enough_ago)
            if player.seat and player.seat.table.size and not player.seat.table.over:
                reschedule(player.seat.table_id)
            else:
                updates.announce(updates.console_channel(player.lesson_id))
