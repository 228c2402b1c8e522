import time
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.core.management import BaseCommand, CommandError

from smg.market import wall_clock
from smg.market.live import feed
from smg.market.live.source import BENCHMARK, FeedDown
from smg.rules.money import price_text
from smg.rules.schedule import day_of

SYMBOL = "AAPL"


class Command(BaseCommand):
    help = "Check that the price feed works from this network. Nothing is stored."

    def handle(self, *args: Any, **options: Any) -> None:
        source, now = feed.source(), wall_clock.on_the_server()

        def quote() -> str | None:
            tick = source.quotes([SYMBOL]).get(SYMBOL)
            return (
                f"{SYMBOL} at {price_text(tick.price)}, {(now - tick.at) // timedelta(minutes=1)} minutes old"
                if tick
                else None
            )

        def closes() -> str | None:
            bars = source.history(BENCHMARK, day_of(now) - timedelta(days=7)).bars
            return f"the S&P 500 up to {max(bars)}" if bars else None

        def search() -> str | None:
            return next((f"“Apple” finds {match.symbol}" for match in source.search("Apple")), None)

        self._check("Quotes", quote)
        self._check("Daily prices", closes)
        self._check("Search", search)
        self.stdout.write("The feed works from here.")

    def _check(self, what: str, ask: Callable[[], str | None]) -> None:
        started = time.monotonic()
        try:
            if (answer := ask()) is None:
                raise FeedDown("the answer was empty")
        except FeedDown as error:
            raise CommandError(
                f"{what}: {error}. Live competitions need this; practice and replay ones do not."
            ) from None
        self.stdout.write(f"{what}: {answer} ({time.monotonic() - started:.1f} s)")
