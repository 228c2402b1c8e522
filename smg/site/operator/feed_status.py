"""What the operator is told of the feed's budget and of the server's clock."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta

from prometheus_client.metrics_core import GaugeMetricFamily

from smg.market import settlements, wall_clock
from smg.market.live import budget, clock, feed, feed_time, watched
from smg.market.live.budget import Need

WORTH_TELLING_AFTER = timedelta(minutes=15)
SYMBOLS_NAMED = 10
NEEDS = {
    Need.ORDERS: "Orders that are waiting",
    Need.CLOSES: "Opens, closes, dividends and splits",
    Need.SEARCHES: "Searches and new symbols",
    Need.BUILDS: "Replay markets, and quotes for pages",
}


@dataclass
class FeedStatus:
    used: dict[Need, int]  # in the last hour
    per_hour: int  # 0 until the first request
    symbols: int
    capacity: int | None
    clock_error: timedelta
    lag: timedelta

    @property
    def total(self) -> int:
        return sum(self.used.values())

    @property
    def by_need(self) -> list[tuple[str, int]]:
        return [(NEEDS[need], requests) for need, requests in self.used.items()]

    @property
    def is_outgrown(self) -> bool:
        return self.capacity is not None and self.symbols > self.capacity

    @property
    def wrong_clock(self) -> str:
        return clock.describe(self.clock_error) if self.clock_error else ""

    @property
    def far_behind(self) -> str:
        return clock.in_words(self.lag) if self.lag > feed_time.FAR_BEHIND else ""


def measure() -> FeedStatus:
    state = feed.state()
    symbols = watched.securities().filter(pk__in=watched.needed()).count()
    return FeedStatus(
        budget.use().by_need, state.requests_per_hour, symbols, state.capacity, state.clock_error, state.lag
    )


def troubles() -> list[str]:
    """What the operator should hear of without looking for it."""
    if not watched.needed().exists():
        return []
    status = measure()
    failing_since = feed.state().failing_since
    found = []
    if failing_since and wall_clock.now() - failing_since > WORTH_TELLING_AFTER:
        found.append("The price feed is not answering.")
    if status.wrong_clock:
        found.append(f"The server's clock is {status.wrong_clock}.")
    if status.is_outgrown:
        found.append("The site has outgrown its price source.")
    suspended = settlements.open_site_wide().filter(security__in=watched.needed().values("pk"))
    if symbols := sorted({suspension.security.symbol for suspension in suspended[:SYMBOLS_NAMED]}):
        found.append(f"Suspended for review: {', '.join(symbols)}.")
    return found


def metrics() -> Iterator[GaugeMetricFamily]:
    status = measure()
    if not status.per_hour:
        return
    requests = GaugeMetricFamily("smg_feed_requests", "Made to the price feed in the last hour", labels=["need"])
    for need, number in status.used.items():
        requests.add_metric([need.name.lower()], number)
    yield requests
    yield GaugeMetricFamily("smg_feed_budget", "The most that may be made in an hour", status.per_hour)
    yield GaugeMetricFamily("smg_feed_outgrown", "Too many symbols to close by midnight", status.is_outgrown)
    yield GaugeMetricFamily("smg_feed_lag_seconds", "Of its trades, behind the clock", status.lag.total_seconds())
    error = status.clock_error.total_seconds()
    yield GaugeMetricFamily("smg_clock_error_seconds", "How far the server's clock is ahead of the feed's", error)
