import csv
import io
import json
import zipfile

import openpyxl
import pytest
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile

from accounts import rosters
from accounts.models import User
from accounts.rosters import ListedStudent, read_file, read_text
from smg.common.tables.text import as_text
from tests.support.cast import api_of


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("Ada Example", ("Ada", "Example")),
        ("  12. Ada   Mae Example ", ("Ada Mae", "Example")),
        ("van Example, Ada Mae", ("Ada Mae", "van Example")),
        ("Ada Mae\tvan Example", ("Ada Mae", "van Example")),
        ("• Zoe\u0308", ("Zoë", "")),
        ("Ben Sample, Jr.", ("Ben", "Sample Jr.")),
        ("Sample, Ben, III", ("Ben", "Sample III")),
    ],
)
def test_names_as_teachers_paste_them(line, name):
    assert read_text(f"\n{line}\r\n\n") == [ListedStudent(*name)]


def test_a_heading_over_last_first_lines_is_not_a_student():
    assert read_text("Students\nExample, Ada\nSample, Ben") == [
        ListedStudent("Ada", "Example"),
        ListedStudent("Ben", "Sample"),
    ]


def workbook(rows):
    book = openpyxl.Workbook()
    out = io.BytesIO()
    for row in rows:
        book.active.append(row)
        for cell in book.active[book.active.max_row]:
            cell.data_type = "s" if isinstance(cell.value, str) else cell.data_type
    book.save(out)
    return out.getvalue()


def test_only_names_ids_and_teams_are_taken():
    rows = [
        ["My class"],
        [],
        ["Birthday", "SURNAME", "First name", "Student ID", "Team"],
        ["1/2/15", "Example", "Ada", 17.0, 2],
    ]
    assert read_file(io.BytesIO(workbook([*rows, rows[-1]]))) == [ListedStudent("Ada", "Example", "2", "17")]


def test_a_total_row_and_number_formats_are_undone():
    text = 'First name,Last name,ID\nAda,E,"600,601"\nBen,S,600602.0\nTotal,,1201203\n-----\n'
    assert [(student.first, student.sis_id) for student in read_text(text)] == [("Ada", "600601"), ("Ben", "600602")]


def zip_bomb():
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * (rosters.MAX_UNPACKED_BYTES + 1))
    return out.getvalue()


BAD_FILES = {
    "Line 2 does not look like one name": b"Ada\nBen A, Cleo B, Dev C, Eli D",
    "Line 1 does not look like one name": b"Example;Ada;100234",
    "No students": b"First name,Last name\n",
    "a second name": b"First name,Last name,Student ID\nAda,E,1\nBen,S,1\n",
    "shortened the ID": b"First name,Last name,Student ID\nAda,E,1.23E+11\n",
    "over 100 characters": b"x" * 101,
    "at most 500": b"Ada\n" * 501,
    "larger than 2 MB": b"x" * (rosters.MAX_BYTES + 1),
    "cannot be read": b"%PDF-1.7",
    "not an Excel workbook": b"PK\x03\x04broken",
    "workbook is too large": zip_bomb(),
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_names_the_cause(cause):
    with pytest.raises(ValidationError, match=cause):
        read_file(io.BytesIO(BAD_FILES[cause]))


def resaved(data, name):
    """The same list with other separators, header case, title rows and blank rows."""
    if name.endswith(".xlsx"):
        sheet = openpyxl.load_workbook(io.BytesIO(data)).worksheets[0]
        rows = [["" if cell is None else str(cell) for cell in row] for row in sheet.values]
    else:
        text = as_text(data)
        rows = list(csv.reader(io.StringIO(text, newline=None), delimiter=max(",;\t", key=text.count)))
    header = next(row for row in rows if sum(map(bool, row)) > 2)
    for delimiter in ",;\t":
        for case in (str.upper, str.lower):
            out = io.StringIO()
            writer = csv.writer(out, delimiter=delimiter)
            writer.writerows([["Roster for the fall"], ["Name", "Period 3"], []])
            for row in rows:
                writer.writerows([map(case, row) if row is header else row, [""] * len(header)])
            yield out.getvalue().encode("utf-16" if delimiter == "\t" else "utf-8-sig")
    yield workbook(rows)


def test_every_sample_roster_and_its_resaved_forms(shared, cast):
    folder = shared / "samples/rosters"
    api = api_of(cast.teacher)
    people = User.objects.count()
    for name, expected in json.loads((folder / "expected.json").read_text("utf-8")).items():
        data = (folder / name).read_bytes()
        for form in [data, *([] if name == "pasted_names.txt" else resaved(data, name))]:
            reply = api.post("/api/v1/rosters/preview/", {"file": SimpleUploadedFile(name, form)}, format="multipart")
            assert reply.json() == {"students": expected}, name
    assert User.objects.count() == people


def test_a_suffix_without_a_comma_joins_the_last_name():
    assert read_text("Ben Sample Jr.") == [ListedStudent("Ben", "Sample Jr.")]


def test_a_numbered_list_from_a_spreadsheet_loses_its_numbers():
    assert read_text("1\tAda\tExample\n2\tBen\tSample") == [
        ListedStudent("Ada", "Example"),
        ListedStudent("Ben", "Sample"),
    ]


def test_a_whole_name_among_split_ones_is_split_too():
    students = read_text("Ada\tExample\nBen Sample\nCleo\tMadeup")
    assert students[1] == ListedStudent("Ben", "Sample")


def test_whole_names_beside_first_names_are_not_taken_for_last_names():
    assert read_text("First name,Name\nAda,Ada Example\nBen,Ben Sample")[0] == ListedStudent("Ada", "Example")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n\n", "The list is empty"),
        ("Ada\n" * 20_001, "more than 20,000 rows"),
        ('Ada\n"' + "x" * 140_000, "Line 2 cannot be read. Look for an unclosed quotation mark"),
    ],
    ids=["empty", "too many rows", "unclosed quotation"],
)
def test_text_that_is_no_list_names_the_cause(text, cause):
    with pytest.raises(ValidationError, match=cause):
        read_text(text)
