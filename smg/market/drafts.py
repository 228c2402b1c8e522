"""A replay's prices, kept as they came until its owner has seen the preview."""

from collections.abc import Mapping, Sequence
from datetime import date
from fractions import Fraction
from typing import Any

from django.db import transaction

from accounts.models import User
from smg.market.models import Build, BuildPart, Market
from smg.market.proposals import Proposal
from smg.market.series import Series
from smg.market.store import save_market
from smg.rules.securities import EXCHANGE_TRADED, Bar, Kind


def as_json(series: Series) -> dict[str, Any]:
    return {
        "facts": [series.name, series.kind, series.sector],
        "bars": [[bar.day.isoformat(), bar.open, bar.close, series.volumes.get(bar.day)] for bar in series.bars],
        "dividends": {day.isoformat(): str(amount) for day, amount in series.dividends.items()},
        "splits": {day.isoformat(): str(ratio) for day, ratio in series.splits.items()},
        "exchange": series.exchange,
        "notes": series.notes,
        "file": series.file,
    }


def _from_json(symbol: str, stored: Mapping[str, Any]) -> Series:
    name, kind, sector = stored["facts"]
    series = Series(symbol, Kind(kind), [], name=name, sector=sector, exchange=stored.get("exchange", ""))
    series.notes = stored.get("notes", [])
    series.file = stored.get("file", "")
    for text, opening, close, volume in stored["bars"]:
        day = date.fromisoformat(text)
        series.bars.append(Bar(day, opening if kind in EXCHANGE_TRADED else None, close))
        if volume is not None:
            series.volumes[day] = volume
    series.dividends = {date.fromisoformat(day): Fraction(amount) for day, amount in stored["dividends"].items()}
    series.splits = {date.fromisoformat(day): Fraction(ratio) for day, ratio in stored["splits"].items()}
    return series


@transaction.atomic
def keep_downloads(owner: User, name: str, found: Sequence[Series]) -> Build:
    index = found[0].bars
    build = owner.builds.create(name=name, first_day=index[0].day, last_day=index[-1].day, in_preview=True)
    for series in found:
        build.parts.create(symbol=series.symbol[:16], done=True, fetched=as_json(series))
    return build


def series_of(build: Build) -> list[Series]:
    """The benchmark first. Empty once the market is made."""
    parts = BuildPart.objects.filter(build=build, problem="").order_by("pk")
    return [_from_json(symbol, fetched) for symbol, fetched in parts.values_list("symbol", "fetched") if fetched]


@transaction.atomic
def make_market(build: Build, proposal: Proposal) -> Market | None:
    """None if it has been made or discarded meanwhile."""
    locked = Build.objects.select_for_update().filter(pk=build.pk, market=None).first()
    if locked is None:
        return None
    locked.market = save_market(locked.name, Market.Source.REPLAY, locked.owner, proposal.market_data())
    locked.in_preview = False
    locked.save()
    locked.parts.update(fetched=None)
    return locked.market
