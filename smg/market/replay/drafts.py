"""A replay's prices, kept as they came until its owner has seen the preview."""

from collections.abc import Mapping, Sequence
from datetime import date
from fractions import Fraction
from typing import NotRequired, TypedDict

from django.db import transaction

from accounts.models import User
from smg.market.gate.series import Series
from smg.market.models import Build, Market, Security
from smg.market.replay.proposals import Proposal, save_proposal
from smg.rules.facts import Fact
from smg.rules.securities import EXCHANGE_TRADED, Bar, Kind
from smg.wording.catalog import OLD_SENTENCE


class StoredSeries(TypedDict):
    """A `Series` as JSON, with days and fractions as text. Earlier versions stored fewer of its parts."""

    facts: tuple[str, str, str]  # its name, kind and sector
    bars: list[tuple[str, int | None, int | None, int | None]]  # a day, with its open, close and volume
    dividends: dict[str, str]
    splits: dict[str, str]
    as_traded: NotRequired[dict[str, bool]]
    implied_dividends: NotRequired[dict[str, str]]
    exchange: NotRequired[str]
    notes: NotRequired[Sequence[Fact | str]]
    file: NotRequired[str]


@transaction.atomic
def keep_downloads(owner: User, name: str, found: Sequence[Series]) -> Build:
    """Store what was read from downloads, the benchmark first, as a build that waits in its preview."""
    index = found[0]
    build = owner.builds.create(name=name, first_day=index.first_day, last_day=index.last_day, in_preview=True)
    for series in found:
        build.parts.create(symbol=series.symbol[: Security.LONGEST_SYMBOL], done=True, fetched=as_json(series))
    return build


def series_of(build: Build) -> list[Series]:
    """What a build has stored, the benchmark first. Empty once its market is made."""
    return [_from_json(part.symbol, part.fetched) for part in build.parts.order_by("pk") if part.fetched]


@transaction.atomic
def make_market(build: Build, proposal: Proposal) -> Market | None:
    """Turn a build into its market. None if it has been made or discarded meanwhile."""
    locked = Build.objects.select_for_update().filter(pk=build.pk, market=None).first()
    if locked is None:
        return None

    locked.market = save_proposal(locked.owner, locked.name, proposal)
    locked.in_preview = False
    locked.save()
    locked.parts.update(fetched=None)
    return locked.market


def as_json(series: Series) -> StoredSeries:
    """What a build's part stores of its series. The symbol has a column of its own."""
    return StoredSeries(
        facts=(series.name, series.kind, series.sector),
        bars=[(bar.day.isoformat(), bar.open, bar.close, series.volumes.get(bar.day)) for bar in series.bars],
        dividends=_figures_as_json(series.dividends),
        splits=_figures_as_json(series.splits),
        as_traded={day.isoformat(): is_as_traded for day, is_as_traded in series.as_traded.items()},
        implied_dividends=_figures_as_json(series.implied_dividends),
        exchange=series.exchange,
        notes=series.notes,
        file=series.file,
    )


def _from_json(symbol: str, stored: StoredSeries) -> Series:
    name, kind, sector = stored["facts"]
    bars = []
    volumes = {}
    for day_text, opening, close, volume in stored["bars"]:
        day = date.fromisoformat(day_text)
        bars.append(Bar(day, opening if kind in EXCHANGE_TRADED else None, close))
        if volume is not None:
            volumes[day] = volume

    return Series(
        symbol,
        Kind(kind),
        bars,
        volumes,
        dividends=_figures_from_json(stored["dividends"]),
        splits=_figures_from_json(stored["splits"]),
        as_traded={date.fromisoformat(day): is_as_traded for day, is_as_traded in stored.get("as_traded", {}).items()},
        implied_dividends=_figures_from_json(stored.get("implied_dividends", {})),
        notes=[_as_fact(note) for note in stored.get("notes", [])],
        file=stored.get("file", ""),
        name=name,
        sector=sector,
        exchange=stored.get("exchange", ""),
    )


def _as_fact(note: Fact | str) -> Fact:
    """An earlier version stored each note as a sentence."""
    return OLD_SENTENCE(text=note) if isinstance(note, str) else note


def _figures_as_json(figures: Mapping[date, Fraction]) -> dict[str, str]:
    return {day.isoformat(): str(figure) for day, figure in figures.items()}


def _figures_from_json(stored: Mapping[str, str]) -> dict[date, Fraction]:
    return {date.fromisoformat(day): Fraction(figure) for day, figure in stored.items()}
