"""What pages call the source in use, and its benchmark."""

from smg.market.live import feed


def source_name() -> str:
    return str(getattr(feed.source(), "display_name", "the price feed"))


def benchmark_name() -> str:
    return str(getattr(feed.source(), "benchmark_name", "S&P 500"))
