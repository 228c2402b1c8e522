"""What the tests of reports share."""

import pytest

from smg.market.store import save_market
from tests.support.markets import ACTIONS, market_data


@pytest.fixture
def busy(cast):
    """A team that meets every kind of entry."""
    actions = (
        ACTIONS + "2026-10-09,HALT,spinoff,1:7,CALM\n2026-10-14,HALT,exchange,1:3,CALM\n2026-10-09,DIVI,split,21:20,\n"
    )
    cast.start(
        save_market("Busy", "replay", cast.teacher, market_data(actions=actions)),
        bonds=True,
        commission_rate="0.001",
        leverage="2",
    )
    cast.go("10-05 10:00")
    for order in [
        ("buy", 1500, "FALL"),
        ("short", 33, "RISE"),
        ("buy", 35, "DIVI"),
        ("short", 11, "TWIN"),
        ("short", 10, "GONE"),
        ("buy", 25, "HALT"),
        ("buy", 10_000, "TBOND"),
    ][::-1]:
        cast.order(*order)
    cast.go("10-06 10:00").order("cover", 10, "RISE")
    return cast.go("10-20 10:00").otters
