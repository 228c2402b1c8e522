"""Pasting or uploading a class list, and its preview."""

import json

import pytest

from smg.coursework import moves
from smg.pages.classes.rosters import carried
from smg.pages.classes.rosters.carried import Upload
from tests.support.reading import rows
from tests.support.rosters import CHOICE, GRADEBOOK, UNKNOWN_HEADINGS, upload
from tests.support.stored_text import everything_stored
from tests.support.tabs import open_tab


def shown(preview):
    rows = [[cell.text.strip() for cell in row.select("th, td")] for row in preview.page.select("tbody tr")]
    return [{"first": row[0], "last": row[1], "sis_id": row[2] or None, "team": row[3] or None} for row in rows]


@pytest.mark.parametrize("folder", ["samples/rosters", "samples/faults/rosters"])
def test_every_sample_is_previewed_and_reads_the_same_when_its_columns_are_confirmed(shared, send, folder):
    for name, expected in json.loads((shared / folder / "expected.json").read_text("utf-8")).items():
        preview = send((shared / folder / name).read_bytes())
        assert shown(preview) == expected, name
        assert shown(preview.press("Change columns").press("Preview")) == expected, name


def test_the_preview_tells_of_short_ids_and_lines_left_out(send):
    preview = send("Name,ID,Status\nAda Example,100101,\nBen Sample,99102,\nCy Gone,100103,Withdrawn")
    assert "a spreadsheet has dropped them" in preview.text
    assert "Line 4: Cy Gone (not enrolled)" in preview.text
    assert "a spreadsheet has dropped them" not in send(UNKNOWN_HEADINGS).press("Preview", **CHOICE).text


@pytest.mark.parametrize("data", [GRADEBOOK, GRADEBOOK.replace("First name,Last name", "Etunimi,Sukunimi")])
def test_private_columns_reach_neither_the_page_nor_the_database(send, data):
    page = send(data)
    unpacked = repr(Upload.unpack(page.value_of("upload")))
    assert "Sample" in unpacked
    for private in ("@school", "2014", "Female", "hunter22", "'87'", "'64'", "'R'"):
        assert private not in unpacked + page.text
    stored = everything_stored()
    assert "hunter22" not in stored
    assert page.value_of("upload") not in stored


def test_a_column_of_surnames_is_not_taken_for_a_private_one(send):
    question = send("Ada,Parent,600101\nBen,Sample,600102")
    assert "Parent Sample" in question.text


def test_a_list_too_large_to_travel_is_still_read_or_has_its_cause_named(send, monkeypatch):
    monkeypatch.setattr(carried, "MAX_CARRIED_CHARACTERS", 20)
    preview = send(GRADEBOOK)
    assert "2 students found" in preview.text
    assert "Change columns" not in preview.text
    assert "no name column" in send(UNKNOWN_HEADINGS).page.select_one("#id_file_error").text


def paste(cast, names):
    return open_tab(cast.teacher, "add_students", cast.classroom).press("Preview", names=names)


def test_a_preview_adds_nobody(cast):
    assert "1 student found. Nobody is added yet." in paste(cast, "Fay Example").text
    assert cast.classroom.students.count() == 3


def test_it_says_who_is_new(cast):
    moves.withdraw(cast.ben, cast.teacher)
    preview = paste(cast, "Ada Example\nBen Example\nFay Example")
    assert rows(preview.page.table) == ["Ada Example Already here", "Ben Example Withdrawn", "Fay Example New"]


def test_nothing_at_all_is_refused(cast):
    assert "Paste the names or choose a file: one or the other." in paste(cast, "").text


def test_both_at_once_are_refused_and_the_names_come_back(cast):
    again = open_tab(cast.teacher, "new_class").press("Preview", name="Period 9", names="Fay", file=upload("Gus"))
    assert "one or the other" in again.text
    assert again.value_of("names") == "Fay"


def test_a_new_class_needs_a_name(cast):
    assert "This field is required." in open_tab(cast.teacher, "new_class").press("Preview", names="Fay").text


def test_a_file_that_cannot_be_read_is_refused_beside_its_field(send):
    assert "cannot be read" in send(b"%PDF-1.7").page.select_one("#id_file_error").text


def test_a_second_class_of_the_same_name_is_warned_of(cast):
    preview = open_tab(cast.teacher, "new_class").press("Preview", name="period 1", names="Fay")
    assert "You have a class called Period 1 already." in preview.text


def test_only_the_first_hundred_lines_left_out_are_listed(send):
    preview = send("Name,Status\nAda Example,Active\n" + "Cy Gone,Withdrawn\n" * 103)
    assert "103 lines left out" in preview.text
    assert "Line 102: Cy Gone (not enrolled) And 3 more" in preview.text


def test_starting_again_leads_to_the_same_class(cast):
    question = paste(cast, "Fay Example").press("Change columns")
    for page in (question, question.press("Preview")):
        assert page.follow("Start again").text.startswith("Add students to Period 1")


def test_a_steps_address_opened_afresh_leads_back_to_the_start(cast):
    assert open_tab(cast.teacher, "roster_use_columns", cast.classroom).path == f"/classes/{cast.classroom.pk}/add/"
