"""Reading a class list, pasted or exported. Only names, school IDs and teams are taken; the upload is never stored."""

import csv
import io
import re
import unicodedata
import zipfile
from collections.abc import Iterator
from itertools import islice
from typing import IO, Any, NamedTuple

from django.core.exceptions import ValidationError

from accounts.spreadsheets import as_text

MAX_BYTES = 2_000_000
MAX_UNPACKED_BYTES = 10_000_000
MAX_LAYOUT_BYTES = 1_000_000  # for a part that holds no cells, since styles are the slowest thing to read
MAX_ROWS, MAX_COLUMNS, CELL_READ = 20_000, 200, 500
MAX_STUDENTS = 500
MAX_NAME = 100
HEADER_WITHIN_ROWS = 30

# Headings with everything but letters removed, the preferred one first.
HEADINGS = {
    "first": ["firstname", "first", "givenname", "forename", "studentfirstname"],
    "last": ["lastname", "last", "familyname", "surname", "studentlastname"],
    "name": ["studentname", "student", "name", "fullname", "names", "students"],
    "team": ["team", "teamname", "group", "groups"],
    "role": ["role"],
    "enabled": ["enableduser"],
    "status": ["status"],
    "canvas": ["sisloginid"],
}
ID_HEADINGS = ["identifier", "studentnumber", "studentstudentnumber", "studentnum", "sisuserid", "sisid", "idnumber"]
ID_HEADINGS += ["uniqueuserid", "sourcedid", "studentid", "id"]
SUMMARY_ROWS = {"date", "points", "points possible", "class average", "average", "total"}
SUFFIXES = {"jr", "sr", "ii", "iii", "iv"}
LIST_MARKER = re.compile(r"^(?:\d+[.)]?\s+|\d+[.)]|[-*•]\s+)")
Row = tuple[int, list[str]]


class Pupil(NamedTuple):
    first: str
    last: str = ""
    team: str | None = None
    sis_id: str | None = None


def read_file(source: IO[bytes]) -> list[Pupil]:
    data = source.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise ValidationError(f"The file is larger than {MAX_BYTES // 1_000_000} MB. Export one class at a time.")
    if data.startswith(b"PK"):
        return _read_rows(_workbook_rows(data))
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF")) or (text := as_text(data)) is None:
        raise ValidationError("This kind of file cannot be read. Save it as CSV or .xlsx, or paste the names.")
    return read_text(text)


def read_text(text: str) -> list[Pupil]:
    matches = {mark: _header(list(islice(_text_rows(text, mark), HEADER_WITHIN_ROWS))).matches for mark in "\t;,|"}
    best = max(matches, key=matches.__getitem__)
    return _read_rows(_limited(_text_rows(text, best if matches[best] > 1 else "\t")))


def _clean(cell: Any) -> str:
    """Only the start is read. That is longer than any name may be, and a workbook can repeat one huge text for free."""
    if cell is None or cell == "":
        return ""
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    text = " ".join(unicodedata.normalize("NFC", str(cell)[:CELL_READ]).replace("\u200b", "").split())
    return wrapped[1] if (wrapped := re.fullmatch(r'="(.*)"', text)) else text


def _key(heading: str) -> str:
    return re.sub(r"[^a-z]", "", heading.lower())


def _limited(rows: Iterator[Row]) -> list[Row]:
    kept = list(islice((row for row in rows if any(row[1])), MAX_ROWS + 1))
    if len(kept) > MAX_ROWS:
        raise ValidationError(f"The list has more than {MAX_ROWS:,} rows. Export one class at a time.")
    return kept


def _text_rows(text: str, delimiter: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in filter(any, reader):
            if any(cleaned := [_clean(cell) for cell in cells[:MAX_COLUMNS]]):
                yield reader.line_num, cleaned
    except csv.Error:
        raise ValidationError(f"Line {reader.line_num} cannot be read. Look for an unclosed quotation mark.") from None


def _workbook_rows(data: bytes) -> list[Row]:
    import openpyxl  # It is slow to load, and seldom needed.

    try:
        # zipfile never unpacks more than a part declares.
        sizes = [(part.filename, part.file_size) for part in zipfile.ZipFile(io.BytesIO(data)).infolist()]
        layout = [
            size for name, size in sizes if not re.search(r"worksheets/[^/]+$|sharedStrings|media/|calcChain", name)
        ]
        if sum(size for _, size in sizes) > MAX_UNPACKED_BYTES or max(layout, default=0) > MAX_LAYOUT_BYTES:
            raise ValidationError("The workbook is too large. Copy the class list into a new one.")
        sheet = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets[0]
        cells = sheet.iter_rows(max_row=MAX_ROWS + 1, max_col=MAX_COLUMNS, values_only=True)
        return _limited((number, [_clean(cell) for cell in row]) for number, row in enumerate(cells, 1) if any(row))
    except ValidationError:
        raise
    except Exception:  # openpyxl raises whatever its zip and XML readers do
        raise ValidationError("This is not an Excel workbook that can be read. Save it as .xlsx or CSV.") from None


class Header(NamedTuple):
    matches: int
    place: int = 0
    columns: dict[str, int] = {}
    ids: list[int] = []


def _header(rows: list[Row]) -> Header:
    """The row near the top that names the most columns we know. Titles and labels above it name fewer."""
    best = Header(0)
    for place, (_, cells) in enumerate(rows[:HEADER_WITHIN_ROWS]):
        keys = [_key(cell) for cell in cells]
        columns = {what: keys.index(key) for what, known in HEADINGS.items() for key in reversed(known) if key in keys}
        # Canvas's own ID, under a bare "ID", is not the school's.
        ids = [keys.index(key) for key in ID_HEADINGS if key in keys and not (key == "id" and "sisuserid" in keys)]
        matches = len(columns) + len(ids) + (sum(map(bool, cells)) > 1)
        if ("first" in columns or "name" in columns) and matches > best.matches:
            best = Header(matches, place, columns, ids)
    return best


def _read_rows(rows: list[Row]) -> list[Pupil]:
    matches, place, columns, ids = _header(rows)
    if not matches:
        return _checked(_from_list(rows))
    header = rows[place][1]
    listed = "groups" in map(_key, header)
    body = [(line, cells) for line, cells in rows[place + 1 :] if cells != header]
    return _checked([(line, pupil) for line, cells in body if (pupil := _pupil(cells, columns, ids, listed))])


def _plain_id(text: str) -> str:
    """A spreadsheet may have formatted it as a number: 600,601 or 600601.0."""
    if re.fullmatch(r"[1-9]\d{0,2}([,. ]\d{3})+", text):
        return re.sub(r"\D", "", text)
    return re.sub(r"^(\d+)[.,]00?$", r"\1", text)


def _pupil(cells: list[str], columns: dict[str, int], ids: list[int], groups_listed: bool) -> Pupil | None:
    row = {what: cells[at] if at < len(cells) else "" for what, at in columns.items()}
    sis_id = next((_plain_id(cells[at]) for at in ids if at < len(cells) and cells[at]), None)
    if "first" in row:
        first, last = row["first"], row.get("last", "")
    else:
        first, last = _split(row["name"])
    summary = not (first and last and "first" in row) and f"{first} {last}".strip().lower() in SUMMARY_ROWS
    test_student = "canvas" in row and (first, last) == ("Test", "Student")
    inactive = row.get("enabled", "").lower() == "false" or row.get("status", "").lower() in ("tobedeleted", "inactive")
    if not (first or last) or summary or test_student or inactive or row.get("role", "").lower() not in ("", "student"):
        return None
    team = row.get("team", "")
    return Pupil(first or last, last if first else "", None if groups_listed and "," in team else team or None, sis_id)


def _from_list(rows: list[Row]) -> list[tuple[int, Pupil]]:
    found = []
    for line, cells in rows:
        parts = [LIST_MARKER.sub("", cell) for cell in cells if cell]
        if len(parts) > 1 and parts[0].isdigit() and len(parts[0]) < 4:
            del parts[0]
        if len(parts) > 2 or parts[0].count(",") > 2 or re.search(r"[;@|]|\d{4}", " ".join(parts)):
            raise ValidationError(
                f"Line {line} does not look like one name. Put each student on a line of their own, "
                "or add a header row with First name and Last name."
            )
        found.append((line, Pupil(*parts) if len(parts) == 2 else Pupil(*_split(parts[0]))))
    return found


def _split(name: str) -> tuple[str, str]:
    """Takes "Ada Example" and "Example, Ada". A suffix such as Jr. joins the last name."""
    parts = [part.strip() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if part.strip(".").lower() in SUFFIXES]
    parts = [part for part in parts if part not in suffixes]
    if len(parts) > 1:
        return " ".join(parts[1:]), " ".join([parts[0], *suffixes])
    words = parts[0].split() if parts else [""]
    if len(words) > 2 and words[-1].strip(".").lower() in SUFFIXES:
        suffixes.insert(0, words.pop())
    return (
        (" ".join(words[:-1]), " ".join([words[-1], *suffixes])) if len(words) > 1 else (words[0], " ".join(suffixes))
    )


def _checked(found: list[tuple[int, Pupil]]) -> list[Pupil]:
    pupils: dict[object, Pupil] = {}
    for line, pupil in found:
        if not any(map(str.isalnum, pupil.first + pupil.last)):
            continue  # a ruled line
        if any(len(text or "") > MAX_NAME for text in pupil):
            raise ValidationError(f"Line {line} has a name, team or ID of over {MAX_NAME} characters.")
        if re.fullmatch(r"\d[.,]\d+E\+\d+", pupil.sis_id or "", re.IGNORECASE):
            raise ValidationError(
                f"Line {line}: a spreadsheet shortened the ID to {pupil.sis_id}. Export the list again."
            )
        if pupils.setdefault(pupil.sis_id or line, pupil)[:2] != pupil[:2]:
            raise ValidationError(
                f"Line {line} gives the ID {pupil.sis_id} to a second name. Each student needs their own."
            )
    if not 0 < len(pupils) <= MAX_STUDENTS:
        raise ValidationError(
            f"Add at most {MAX_STUDENTS} students at a time." if pupils else "No students were found."
        )
    return list(pupils.values())
