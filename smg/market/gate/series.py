"""One security's prices and actions as a source gave them, before the gate has judged them."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from fractions import Fraction

from smg.rules.facts import Fact
from smg.rules.securities import Bar, Kind


class Source(StrEnum):
    """Where a series came from."""

    FILE = "file"
    FEED = "feed"


@dataclass
class Series:
    symbol: str  # empty if the source does not say
    kind: Kind
    bars: list[Bar]  # in date order, on trading days, each with a close
    volumes: dict[date, int] = field(default_factory=dict)
    dividends: dict[date, Fraction] = field(default_factory=dict)  # ten-thousandths of a dollar a share
    splits: dict[date, Fraction] = field(default_factory=dict)  # new shares for each old one
    # What a download says of its own actions, by its adjusted closes or its layout. A day is absent if it says nothing.
    as_traded: dict[date, bool] = field(default_factory=dict)  # by split: False if the bars allow for it already
    implied_dividends: dict[date, Fraction] = field(default_factory=dict)  # by dividend: for each share held before
    notes: list[Fact] = field(default_factory=list)  # what the reader filled in or left out, for the preview
    file: str = ""  # the name of the download that it came from
    name: str = ""
    sector: str = ""
    exchange: str = ""

    @property
    def source(self) -> Source:
        return Source.FILE if self.file else Source.FEED

    @property
    def first_day(self) -> date:
        return self.bars[0].day

    @property
    def last_day(self) -> date:
        return self.bars[-1].day
