import pytest

from tests.support.rosters import CHOICE, IN_TEAMS, TEAMS, UNKNOWN_HEADINGS, book_of, imported, saved


def test_a_sheet_is_chosen_and_can_be_changed(send):
    question = send(saved(book_of(Morning=TEAMS[:2], Afternoon=TEAMS)))
    assert "Afternoon (3 lines)" in question.text
    preview = question.press("Preview", sheet="1")
    assert "1 student found on the sheet “Morning”" in preview.text
    preview.press("Change sheet").press("Preview", sheet="2").press("Import")
    assert imported() == IN_TEAMS


@pytest.mark.parametrize("sheet", [None, "0", "3", "x"])
def test_a_sheet_that_is_not_there_is_asked_for_again(send, sheet):
    assert "Which sheet" in send(saved(book_of(One=TEAMS, Two=TEAMS))).press("Preview", sheet=sheet).text


def test_a_chosen_sheet_may_need_its_columns_named(send):
    unknown = [line.split(",") for line in UNKNOWN_HEADINGS.splitlines()]
    question = send(saved(book_of(Known=TEAMS[:2], Unknown=unknown)))
    question.press("Preview", sheet="2").press("Preview", **CHOICE).press("Import")
    assert imported() == IN_TEAMS


def test_the_sheet_in_use_is_the_one_offered(send):
    columns = send(saved(book_of(One=TEAMS, Two=TEAMS))).press("Preview", sheet="2").press("Change columns")
    assert "In the list for Period 9, on the sheet “Two”." in columns.text
    assert columns.press("Change sheet").page.select_one("[name=sheet][checked]")["value"] == "2"
