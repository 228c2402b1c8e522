"""What pages say of the source in use."""

from django.utils.translation import gettext as _

from smg.market.live import feed


def source_name() -> str:
    return str(getattr(feed.source(), "display_name", _("the price feed")))


def has_funds() -> bool:
    return bool(getattr(feed.source(), "has_funds", True))


def benchmark_name() -> str:
    return str(getattr(feed.source(), "benchmark_name", "S&P 500"))
