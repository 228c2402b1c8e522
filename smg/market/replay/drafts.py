"""A replay's prices, kept as they came until its owner has seen the preview."""

from collections.abc import Mapping, Sequence
from datetime import date
from fractions import Fraction
from typing import Any

from django.db import transaction

from accounts.models import User
from smg.market.gate.series import Series
from smg.market.models import Build, BuildPart, Market
from smg.market.replay.proposals import Proposal
from smg.market.store import save_market
from smg.rules.securities import EXCHANGE_TRADED, Bar, Kind


def as_json(series: Series) -> dict[str, Any]:
    return {
        "facts": [series.name, series.kind, series.sector],
        "bars": [[bar.day.isoformat(), bar.open, bar.close, series.volumes.get(bar.day)] for bar in series.bars],
        "dividends": _figures_as_json(series.dividends),
        "splits": _figures_as_json(series.splits),
        "as_traded": {day.isoformat(): said for day, said in series.as_traded.items()},
        "implied_dividends": _figures_as_json(series.implied_dividends),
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
    series.dividends = _figures_from_json(stored["dividends"])
    series.splits = _figures_from_json(stored["splits"])
    series.implied_dividends = _figures_from_json(stored.get("implied_dividends", {}))
    series.as_traded = {date.fromisoformat(day): said for day, said in stored.get("as_traded", {}).items()}
    return series


def _figures_as_json(figures: Mapping[date, Fraction]) -> dict[str, str]:
    return {day.isoformat(): str(figure) for day, figure in figures.items()}


def _figures_from_json(stored: Mapping[str, str]) -> dict[date, Fraction]:
    return {date.fromisoformat(day): Fraction(figure) for day, figure in stored.items()}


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
