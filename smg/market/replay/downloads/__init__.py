"""Reading price files as sites, libraries and spreadsheets give them. The gate judges the numbers afterwards."""

from collections.abc import Sequence
from dataclasses import replace
from typing import IO

from smg.market.gate.series import Series
from smg.market.replay.downloads.file_names import symbol_in
from smg.market.replay.downloads.history import History, read_histories
from smg.market.replay.downloads.layout import PriceTable
from smg.market.replay.downloads.securities import as_series
from smg.market.replay.files import MAX_PRICES
from smg.market.tables.reading import BadFile
from smg.rules.securities import Kind

MAX_FILES = 90
MAX_SECURITIES = 200
NamedFile = tuple[str, IO[bytes]]


def read_downloads(benchmark: NamedFile, others: Sequence[NamedFile]) -> list[Series]:
    """The benchmark, and then every security in the other files. Raises BadFile, with the file's name as its `file`."""
    if len(others) > MAX_FILES:
        raise BadFile(others[MAX_FILES][0], None, f"Upload at most {MAX_FILES} files.")
    index = _read_benchmark(*benchmark)
    found = [index]
    for name, source in others:
        for series in _read_securities(name, source):
            _check_dates(series, index)
            found.append(series)
        if len(found) > MAX_SECURITIES + 1:
            raise BadFile(name, None, f"The files hold more than {MAX_SECURITIES} securities.")
        if sum(len(series.bars) for series in found) > MAX_PRICES:
            raise BadFile(name, None, f"The files hold more than {MAX_PRICES:,} prices. Download fewer years.")
    return found


def _read_benchmark(name: str, source: IO[bytes]) -> Series:
    histories = _with_prices(name, read_histories(PriceTable(name, source), MAX_SECURITIES))
    indexes = [history for history in histories if history.symbol.startswith("^")] or histories
    if len(indexes) > 1:
        raise BadFile(name, None, "It holds several securities. The benchmark's file must hold only the benchmark.")
    bars = [bar._replace(open=None) for bar in indexes[0].bars()]
    return Series("INDEX", Kind.INDEX, bars, notes=indexes[0].notes, file=name, name="Benchmark index")


def _read_securities(name: str, source: IO[bytes]) -> list[Series]:
    table = PriceTable(name, source)
    histories = read_histories(table, MAX_SECURITIES)
    if len(histories) == 1:
        histories[0].symbol = histories[0].symbol or table.title_symbol or symbol_in(name)
    return [replace(as_series(history), file=name) for history in _with_prices(name, histories)]


def _with_prices(name: str, histories: list[History]) -> list[History]:
    """A library that fails to fetch one of several symbols still writes its empty columns."""
    priced = [history for history in histories if len(history.days) >= 2]
    if not priced:
        raise BadFile(name, None, "It has prices for fewer than two trading days.")
    if left_out := [history.symbol or "a security" for history in histories if len(history.days) < 2]:
        priced[0].notes.append(f"Left out, with prices for fewer than two trading days: {', '.join(left_out)}.")
    return priced


def _check_dates(series: Series, index: Series) -> None:
    first = index.bars[0].day
    last = index.bars[-1].day
    if series.bars[0].day > last or series.bars[-1].day < first:
        cause = f"{series.symbol or 'It'} shares no dates with the benchmark's, {first} to {last}."
        raise BadFile(series.file, None, cause)
