"""The made-up companies, and how each kind behaves."""

import csv
from dataclasses import dataclass
from importlib.resources import files
from typing import NamedTuple


class Style(NamedTuple):
    beta: float  # how strongly it follows the market
    volatility: float  # its own daily moves, in calm times
    dividend_yield: float
    failure_chance: float = 0  # on any one day


STYLES = {
    "income": Style(0.6, 0.007, 0.035),
    "steady": Style(0.9, 0.009, 0.015),
    "cyclical": Style(1.2, 0.012, 0.02),
    "growth": Style(1.25, 0.014, 0),
    "wild": Style(1.5, 0.024, 0),
    "tiny": Style(0.7, 0.018, 0),
    "fragile": Style(1.4, 0.03, 0, 0.0012),
    "penny": Style(1.1, 0.032, 0, 0.0006),
}


@dataclass
class Company:
    """A company as the simulation runs."""

    id: int
    symbol: str
    name: str
    sector: str
    description: str
    style: Style
    price: float
    shares: float
    report_day: int = 0  # where in each quarter its results come out
    dividend: float = 0  # a quarter, per share
    alive: bool = True

    @property
    def market_cap(self) -> float:
        return self.price * self.shares


def load_companies() -> list[Company]:
    rows = csv.DictReader(files(__package__).joinpath("companies.csv").read_text("utf-8").splitlines())
    return [
        Company(
            index,
            row["symbol"],
            row["name"],
            row["sector"],
            row["description"],
            STYLES[row["style"]],
            float(row["price"]),
            float(row["market_cap_millions"]) * 1e6 / float(row["price"]),
        )
        for index, row in enumerate(rows)
    ]
