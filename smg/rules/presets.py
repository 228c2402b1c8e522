"""The three levels that a new competition can start from."""

from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple

from smg.rules.settings import Ranking, Rules


class Preset(StrEnum):
    BEGINNER = "beginner"
    STANDARD = "standard"
    ADVANCED = "advanced"


class Setup(NamedTuple):
    """All that a preset decides. It is only a start: nothing remembers which preset a competition came from."""

    rules: Rules
    plain: bool = False  # whether pages show fewer and plainer figures
    has_short_list: bool = False


SETUPS = {
    Preset.BEGINNER: Setup(
        Rules(starting_cash=Decimal(10_000), margin=False, min_shares=1, sec_fee_rate=Decimal(0)),
        plain=True,
        has_short_list=True,
    ),
    Preset.STANDARD: Setup(Rules()),
    Preset.ADVANCED: Setup(Rules(bonds=True, standing_orders=True, cboe_etfs=True, ranking=Ranking.VS_BENCHMARK)),
}
