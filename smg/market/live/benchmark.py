"""Following the index. Its stamps show how far the feed has got, and its replies whether the clock is right."""

from datetime import datetime, timedelta

from django.db import transaction

from smg.market import wall_clock
from smg.market.live import budget, feed, feed_time, histories, index_scale, quotes, timetable, watched
from smg.market.live.budget import Need
from smg.market.live.ingest import LONGEST_WAIT_FOR_THE_INDEX, Ingest
from smg.market.live.source import History
from smg.market.models import Tracking
from smg.rules.securities import Kind

CHECK_THE_CLOCK_EVERY = timedelta(hours=1)
CONFIRM_THE_CLOCK_AFTER = timedelta(minutes=1)  # in case it was set by one reply with a wrong date
WITNESSES = 20  # securities whose quotes show the time when the index's do not


def follow() -> None:
    """Fetch the index's history if a price is due, or if the clock has not been checked for a while."""
    index = watched.index()
    now = wall_clock.now()
    if not _is_due(index, now) or not budget.may_start(Need.CLOSES, feed.source()):
        return
    if not histories.claim(index, now):
        return

    history, asked_at = histories.ask(index, Need.CLOSES)
    feed_time.note_history(history)
    if not index_scale.match(index.security, history):
        return
    _ingest(index, history, asked_at)

    if index.misses or not history.as_of or _lacks_its_last_close(index):
        witnesses = watched.securities().order_by("pk")
        quotes.ask(list(witnesses[: min(WITNESSES, quotes.batch_size())]), Need.CLOSES)
        _ingest(index, history, asked_at)


def _is_due(index: Tracking, now: datetime) -> bool:
    state = feed.state()
    answered_at = state.answered_at or now
    is_unconfirmed = state.clock_set_at is not None and abs(answered_at - state.clock_set_at) < CONFIRM_THE_CLOCK_AFTER
    interval = CONFIRM_THE_CLOCK_AFTER if is_unconfirmed else CHECK_THE_CLOCK_EVERY
    if not now - interval < answered_at < now + feed_time.LEEWAY:
        return True

    is_behind = index.final_through < timetable.last_bell_due(now, Kind.INDEX)
    clock_went_back = is_behind and index.next_fetch_at > now + LONGEST_WAIT_FOR_THE_INDEX
    return index.next_fetch_at <= now or clock_went_back


def _ingest(index: Tracking, history: History, asked_at: datetime) -> None:
    with transaction.atomic():
        Ingest(index.pk, history, asked_at).run()
    index.refresh_from_db()


def _lacks_its_last_close(index: Tracking) -> bool:
    return not index.security.prices.filter(day=timetable.last_closed(index.final_through).day).exists()
