"""A competition's settings, with The Stock Market Game's values as the defaults."""

from dataclasses import asdict, dataclass
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from smg.rules.facts import Code, Fact, Unit

OUT_OF_RANGE = Code("setting_out_of_range", low=Unit.TEXT, high=Unit.TEXT)
TOO_MANY_PLACES = Code("setting_has_too_many_places", places=Unit.COUNT)
LEVERAGE_TOO_HIGH = Code("leverage_too_high")


class Pricing(StrEnum):
    REAL_TIME = "real_time"
    END_OF_DAY = "end_of_day"


class Ranking(StrEnum):
    EQUITY = "equity"
    VS_BENCHMARK = "vs_benchmark"


class Range(NamedTuple):
    """The values that a setting may have, and its most decimal places."""

    low: Decimal
    high: Decimal
    places: int


def _range(low: str, high: str, places: int) -> Range:
    return Range(Decimal(low), Decimal(high), places)


RANGES = {
    "starting_cash": _range("1", "1000000000", 2),
    "leverage": _range("1", "100", 4),
    "maintenance": _range("0", "1", 6),
    "margin_call_days": _range("0", "365", 0),
    "debit_rate": _range("0", "1", 6),
    "credit_rate": _range("0", "1", 6),
    "commission": _range("0", "10000", 2),
    "commission_rate": _range("0", "0.5", 6),
    "sec_fee_rate": _range("0", "10000", 4),
    "min_price": _range("0", "100000", 4),
    "min_market_cap": _range("0", "10000000000000", 0),
    "min_shares": _range("0", "1000000", 0),
    "max_position": _range("0.0001", "100", 6),
}


class InvalidSetting(ValueError):
    """Names the setting, and says what is wrong with it."""

    def __init__(self, name: str, fact: Fact) -> None:
        super().__init__(name, fact)
        self.name = name
        self.fact = fact


@dataclass(frozen=True)
class Rules:
    """What a competition's owner can choose. docs/rules.md explains each. Raises InvalidSetting."""

    starting_cash: Decimal = Decimal(100_000)
    pricing: Pricing = Pricing.REAL_TIME
    margin: bool = True
    leverage: Decimal = Decimal("1.5")
    maintenance: Decimal = Decimal("0.30")
    margin_call_days: int = 7
    debit_rate: Decimal = Decimal("0.07")
    credit_rate: Decimal = Decimal("0.0075")
    commission: Decimal = Decimal(5)
    commission_rate: Decimal = Decimal(0)
    sec_fee_rate: Decimal | None = None
    min_price: Decimal = Decimal(3)
    min_market_cap: int = 25_000_000
    min_shares: int = 10
    bonds: bool = False
    standing_orders: bool = False
    cboe_etfs: bool = False
    max_position: Decimal | None = None
    ranking: Ranking = Ranking.EQUITY

    def __post_init__(self) -> None:
        for name, (low, high, places) in RANGES.items():
            value = getattr(self, name)
            if value is None:
                continue
            if not Decimal(value).is_finite() or not low <= value <= high:
                raise InvalidSetting(name, OUT_OF_RANGE(low=f"{low:,}", high=f"{high:,}"))
            if round(value, places) != value:
                raise InvalidSetting(name, TOO_MANY_PLACES(places=places))
        if self.leverage * self.maintenance >= 1:
            raise InvalidSetting("leverage", LEVERAGE_TOO_HIGH())

    def to_json(self) -> dict[str, Any]:
        return {name: f"{value:f}" if isinstance(value, Decimal) else value for name, value in asdict(self).items()}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Rules":
        """Decimals and choices may be given as text."""
        decimals: dict[str, Any] = {
            name: Decimal(value) for name, value in stored.items() if name in RANGES and isinstance(value, str)
        }
        choices: dict[str, Any] = {"pricing": Pricing(stored["pricing"]), "ranking": Ranking(stored["ranking"])}
        return cls(**{**stored, **decimals, **choices})


@cache
def exact(setting: Decimal) -> Fraction:
    """A setting as a fraction, so that nothing is rounded before a rule says so."""
    return Fraction(setting)


@cache
def ratio(setting: Decimal) -> tuple[int, int]:
    """The same as two integers, for sums that are done for every team."""
    return setting.as_integer_ratio()
