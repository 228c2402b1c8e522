"""Reading price files as sites, libraries and spreadsheets give them. The gate judges the numbers afterwards.

`layout` finds a file's columns, `history` reads its rows, and `securities` makes a series of each security in it.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import IO, NamedTuple

from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext as _

from smg.common.tables.reading import BadFile
from smg.market.gate.series import Series
from smg.market.replay.downloads.file_names import symbol_in
from smg.market.replay.downloads.history import History, read_histories
from smg.market.replay.downloads.layout import PriceTable
from smg.market.replay.downloads.securities import as_series
from smg.market.replay.files import MAX_PRICES
from smg.rules.securities import Kind
from smg.wording import market as wording

MAX_FILES = 90
MAX_SECURITIES = 200


class Download(NamedTuple):
    name: str  # which often gives the symbol
    content: IO[bytes]


def read_uploads(benchmark: UploadedFile, others: Sequence[UploadedFile]) -> list[Series]:
    """`read_downloads`, for the files of a form."""
    downloads = [Download(file.name or "", file) for file in (benchmark, *others)]
    return read_downloads(downloads[0], downloads[1:])


def read_downloads(benchmark: Download, others: Sequence[Download]) -> list[Series]:
    """The benchmark, and then every security in the other files. Raises BadFile, with the file's name as its `file`."""
    if len(others) > MAX_FILES:
        raise BadFile(others[MAX_FILES].name, None, _("Upload at most {most} files.").format(most=MAX_FILES))

    index = _read_benchmark(benchmark)
    found = [index]
    for download in others:
        for series in _read_securities(download):
            _check_dates(series, index)
            found.append(series)
        _check_size(found, download)
    return found


def _read_benchmark(download: Download) -> Series:
    table = PriceTable(download.name, download.content)
    histories = _with_prices(table, read_histories(table, MAX_SECURITIES))
    candidates = [history for history in histories if history.symbol.startswith("^")] or histories
    if len(candidates) > 1:
        table.refuse(_("It holds several securities. The benchmark's file must hold only the benchmark."))

    [index] = candidates
    bars = [bar._replace(open=None) for bar in index.bars()]
    return Series("INDEX", Kind.INDEX, bars, notes=index.notes, file=download.name, name=_("Benchmark index"))


def _read_securities(download: Download) -> list[Series]:
    table = PriceTable(download.name, download.content)
    histories = read_histories(table, MAX_SECURITIES)
    if len(histories) == 1:
        [only] = histories
        only.symbol = only.symbol or table.title_symbol or symbol_in(download.name)
    return [replace(as_series(history), file=download.name) for history in _with_prices(table, histories)]


def _with_prices(table: PriceTable, histories: list[History]) -> list[History]:
    """A library that fails to fetch one of several symbols still writes its empty columns."""
    priced = [history for history in histories if len(history.days) >= 2]
    if not priced:
        table.refuse(_("It has prices for fewer than two trading days."))

    left_out = [history.symbol for history in histories if len(history.days) < 2]
    if any(left_out):
        priced[0].notes.append(wording.TOO_FEW_PRICES(symbols=", ".join(filter(None, left_out))))
    if not all(left_out):
        priced[0].notes.append(wording.UNNAMED_TOO_FEW_PRICES())
    return priced


def _check_dates(series: Series, index: Series) -> None:
    if series.first_day <= index.last_day and series.last_day >= index.first_day:
        return
    if series.symbol:
        sentence = _("{symbol} shares no dates with the benchmark's, {first} to {last}.")
    else:
        sentence = _("It shares no dates with the benchmark's, {first} to {last}.")
    raise BadFile(series.file, None, sentence.format(symbol=series.symbol, first=index.first_day, last=index.last_day))


def _check_size(found: Sequence[Series], latest: Download) -> None:
    """The benchmark is not counted among the securities."""
    if len(found) > MAX_SECURITIES + 1:
        sentence = _("The files hold more than {most} securities.")
        raise BadFile(latest.name, None, sentence.format(most=MAX_SECURITIES))
    if sum(len(series.bars) for series in found) > MAX_PRICES:
        sentence = _("The files hold more than {most} prices. Download fewer years.")
        raise BadFile(latest.name, None, sentence.format(most=f"{MAX_PRICES:,}"))
