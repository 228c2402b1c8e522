import json

import pytest

from tests.support.cast import api_of
from tests.support.rosters import IN_TEAMS, TEAMS, UNKNOWN_HEADINGS, book_of, saved, upload

STUDENTS = {"students": [student._asdict() for student in IN_TEAMS]}
BY_NUMBER = {"sis_id_column": 1, "last_column": 2, "first_column": 3, "team_column": 4}


@pytest.fixture
def preview(cast):
    def send(data, **fields):
        return api_of(cast.teacher).post(
            "/api/v1/rosters/preview/", {"file": upload(data)} | fields, format="multipart"
        )

    return send


def test_every_export_that_was_once_misread(shared, preview):
    folder = shared / "samples/faults/rosters"
    for name, expected in json.loads((folder / "expected.json").read_text("utf-8")).items():
        assert preview((folder / name).read_bytes()).json() == {"students": expected}, name


def test_unknown_headings_name_the_cause_and_the_fields_that_settle_it(preview):
    reply = preview(UNKNOWN_HEADINGS)
    assert reply.status_code == 400
    [message] = reply.json()["file"]
    assert "no name column" in message
    assert "`first_column`" in message


def test_columns_by_heading(preview):
    chosen = {"sis_id_column": "Tunnus", "last_column": "sukunimi", "first_column": "Etunimi", "team_column": "Joukkue"}
    assert preview(UNKNOWN_HEADINGS, **chosen).json() == STUDENTS


def test_columns_by_number(preview):
    assert preview(UNKNOWN_HEADINGS, heading_line=1, **BY_NUMBER).json() == STUDENTS
    assert preview(UNKNOWN_HEADINGS.partition("\n")[2], heading_line=0, **BY_NUMBER).json() == STUDENTS


def test_a_choice_replaces_the_columns_that_were_recognised(preview):
    students = preview(saved(book_of(List=TEAMS)), first_column=2).json()["students"]
    assert students[0] == {"first": "Example", "last": "", "team": None, "sis_id": None}


def test_the_heading_of_a_list_of_names(preview):
    students = preview("Oppilaat\nAda Example", name_column=1, heading_line=1).json()["students"]
    assert [student["first"] for student in students] == ["Ada"]


def test_a_sheet_is_asked_for_and_chosen(preview):
    book = saved(book_of(Morning=TEAMS[:2], Afternoon=TEAMS))
    assert "“Morning”, “Afternoon”. Say which in `sheet`." in preview(book).json()["file"][0]
    assert preview(book, sheet="afternoon").json() == STUDENTS


@pytest.mark.parametrize(
    ("fields", "field", "cause"),
    [
        (BY_NUMBER, "heading_line", "Say which line"),
        (BY_NUMBER | {"heading_line": 9}, "heading_line", "not empty"),
        ({"heading_line": 1, "first_column": 8}, "first_column", "no such column"),
        ({"heading_line": 1, "name_column": "Nimi"}, "name_column", "no such column"),
        ({"heading_line": 1, "last_column": 2}, "file", "Choose a column for the first name"),
        ({"heading_line": 1, "first_column": 2, "name_column": 3}, "file", "not both"),
        ({"heading_line": 1, "first_column": 2, "team_column": 2}, "file", "only one thing"),
        ({"heading_line": 1, "first_column": 5}, "file", "Line 2 has an email address"),
        ({"heading_line": 1}, "file", "no name column"),
        ({"sheet": "Evening"}, "sheet", "no such sheet"),
    ],
)
def test_a_choice_that_cannot_be_used(preview, fields, field, cause):
    reply = preview(UNKNOWN_HEADINGS, **fields)
    assert reply.status_code == 400
    assert cause in reply.json()[field][0]


def test_a_heading_that_two_columns_have_needs_a_number(preview):
    reply = preview("Nimi,Nimi\nAda,Example", first_column="Nimi")
    assert reply.json() == {"first_column": ["More than one column has that heading. Give its number."]}
