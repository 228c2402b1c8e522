"""Files for people to download. Users' text never becomes a formula."""

import io
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from typing import TYPE_CHECKING

from defusedcsv import csv
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

if TYPE_CHECKING:
    from openpyxl.worksheet._write_only import WriteOnlyWorksheet

Rows = Iterable[Sequence[object]]
MAX_FILE_NAME = 180
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def file_name(title: str, filters: Mapping[str, str]) -> str:
    """The title, and then each filter that is in force."""
    return " ".join([title, *(f"{label} {value}" for label, value in filters.items())])


def download(name: str, extension: str, content: bytes | str, content_type: str) -> HttpResponse:
    """A response that the browser saves, under a name that any system accepts."""
    stem = slugify(name.replace("–", "-"), allow_unicode=True)[:MAX_FILE_NAME] or "export"
    disposition = content_disposition_header(True, f"{stem}.{extension}")
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})


def csv_download(name: str, rows: Rows, *, for_excel: bool = True) -> HttpResponse:
    """Excel needs a byte order mark to read UTF-8. Gradebooks' importers do not want one."""
    out = io.StringIO()
    csv.writer(out).writerows(rows)
    encoding = "utf-8-sig" if for_excel else "utf-8"
    return download(name, "csv", out.getvalue().encode(encoding), "text/csv; charset=utf-8")


def xlsx_download(name: str, rows: Rows) -> HttpResponse:
    """A workbook of one sheet, whose first row stays in view."""
    import openpyxl  # It is slow to load, and seldom needed.

    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.freeze_panes = "A2"
    for letter in "ABCDEFGHIJKLMN":
        sheet.column_dimensions[letter].width = 20

    for row in rows:
        sheet.append([_text_cell(sheet, value) if isinstance(value, str) else _figure(value) for value in row])
    out = io.BytesIO()
    book.save(out)
    return download(name, "xlsx", out.getvalue(), XLSX)


def _text_cell(sheet: "WriteOnlyWorksheet", text: str) -> object:
    """It stays text even if it starts with an equals sign."""
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell

    cell = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("", text))
    cell.data_type = "s"
    return cell


def _figure(value: object) -> object:
    return float(value) if isinstance(value, Decimal) else value


def table_download(name: str, form: str, rows: Rows) -> HttpResponse:
    """A workbook if `form` is "xlsx", and otherwise CSV."""
    return xlsx_download(name, rows) if form == "xlsx" else csv_download(name, rows)
