import time
from collections.abc import Callable
from datetime import date, timedelta
from typing import Any

from django.core.management import BaseCommand, CommandError

from smg.market import calendar, wall_clock
from smg.market.live import clock, feed, naming
from smg.market.live.source import BENCHMARK, FeedDown
from smg.rules.money import price_text
from smg.rules.schedule import day_of

SYMBOL = "AAPL"
QUOTES_START_WITHIN = timedelta(minutes=20)
WEEK = timedelta(days=7)


class Command(BaseCommand):
    help = "Check that the price feed works from this network. Nothing is stored."

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            self.source: Any = feed.source()
        except ImportError as error:
            raise CommandError(f"The source in SMG_PRICE_SOURCE could not be loaded: {error}") from None
        self.now = wall_clock.on_the_server()
        self.stdout.write(f"Asking {naming.source_name()}. The benchmark is the {naming.benchmark_name()}.")
        self._check("Quotes", self._quote)
        # Both would take more requests than Massive's free plan allows in a minute.
        if hasattr(self.source, "whole_day"):
            self._check("Daily prices", self._whole_day)
        else:
            self._check("Daily prices", self._benchmark)
        self._check("Search", self._search)
        self.stdout.write("The feed works from here.")

    def _quote(self) -> str | None:
        tick = self.source.quotes([SYMBOL]).get(SYMBOL)
        if tick:
            return f"{SYMBOL} at {price_text(tick.price)}, {clock.in_words(self.now - tick.at)} old"
        if not hasattr(self.source, "has_quotes"):
            return None
        if not self.source.has_quotes:
            return "not in this plan, so real-time orders fill at the close"
        session = calendar.session_on(day_of(self.now))
        is_trading = session and session.opens_at + QUOTES_START_WITHIN < self.now < session.closes_at
        return None if is_trading else "in this plan, but there are none outside trading hours"

    def _benchmark(self) -> str | None:
        bars = self.source.history(BENCHMARK, day_of(self.now) - WEEK).bars
        return f"the {naming.benchmark_name()} up to {max(bars)}" if bars else None

    def _whole_day(self) -> str | None:
        day = self._finished_day()
        history = self.source.whole_day(day, [SYMBOL]).get(SYMBOL)
        bar = history and history.bars.get(day)
        return f"{SYMBOL} closed at {price_text(bar.close)} on {day}" if bar and bar.close else None

    def _finished_day(self) -> date:
        """One that even a source that publishes overnight has by now."""
        last = day_of(self.now) - timedelta(days=2)
        return calendar.sessions_between(last - WEEK, last)[-1].day

    def _search(self) -> str | None:
        matches = list(self.source.search("Apple"))
        return f"“Apple” finds {matches[0].symbol}" if matches else None

    def _check(self, what: str, ask: Callable[[], str | None]) -> None:
        """`ask` returns what it found, in words, or None if the feed had nothing."""
        started = time.monotonic()
        try:
            answer = ask()
            if answer is None:
                raise FeedDown("the answer was empty")
        except FeedDown as error:
            raise CommandError(
                f"{what}: {error}. Live competitions need this; practice and replay ones do not."
            ) from None
        self.stdout.write(f"{what}: {answer} ({time.monotonic() - started:.1f} s)")
