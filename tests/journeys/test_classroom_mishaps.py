"""What a real class does to a board game, in real browsers. Each kind of mishap has a module in mishaps/."""

from tests.journeys.mishaps.commodity_ring import TestCommodityRing
from tests.journeys.mishaps.console import TestConsole
from tests.journeys.mishaps.futures_pit import TestFuturesPit
from tests.journeys.mishaps.holding import TestHolding
from tests.journeys.mishaps.long_run import TestLongRun
from tests.journeys.mishaps.people import TestWhoPlayed
from tests.journeys.mishaps.playing import TestPlaying
from tests.journeys.mishaps.presses import TestPresses
from tests.journeys.mishaps.projector import TestProjector
from tests.journeys.mishaps.quote_board import TestQuoteBoard
from tests.journeys.mishaps.rate_board import TestRateBoard
from tests.journeys.mishaps.redraws import TestRedraws, TestSharedScreen
from tests.journeys.mishaps.tabs import TestManyTabs
from tests.journeys.mishaps.venture import TestVenture

__all__ = [
    "TestCommodityRing",
    "TestConsole",
    "TestFuturesPit",
    "TestHolding",
    "TestLongRun",
    "TestManyTabs",
    "TestPlaying",
    "TestPresses",
    "TestProjector",
    "TestQuoteBoard",
    "TestRateBoard",
    "TestRedraws",
    "TestSharedScreen",
    "TestVenture",
    "TestWhoPlayed",
]
