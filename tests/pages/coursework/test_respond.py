"""A teacher comments on a week, excuses it or accepts it late."""

import pytest

from smg.coursework import journals
from smg.coursework.models import JournalWeek
from tests.support.reading import words
from tests.support.tabs import Tab, open_tab
from tests.support.term import END


@pytest.fixture
def row(cast):
    """Opens the week's journals, and gives a function that fills in Ada's row."""
    journals.hand_in(cast.ada, cast.competition, 1, "Done")

    def open_row():
        tab = open_tab(cast.teacher, "journals", cast.competition)
        return lambda **typed: tab.fill_in("Save", within=f"#student-{cast.ada.pk}", **typed)

    return open_row


def stored():
    return JournalWeek.objects.values_list("comment", "excused").get()


def by_script(form):
    """Sends the row as htmx does, and gives the answer."""
    del form.values["form_key"]
    return Tab(
        form.client,
        form.address,
        form.client.post(form.address, form.values, headers={"HX-Request": "true"}, follow=True),
    )


def swapped_in(answer):
    return {field["name"]: field.get("value", "") for field in answer.page.select("[hx-swap-oob]")}


def test_an_older_page_undoes_no_comment_or_excuse(row):
    older = row()
    newer = row()
    newer(comment="Good thinking").send()
    older(excused="on").send()
    assert stored() == ("Good thinking", True)


def test_a_second_comment_does_not_replace_the_first_unseen(row):
    older = row()
    newer = row()
    newer(comment="Good thinking").send()
    answer = by_script(older(comment="See me"))
    assert "Someone changed this to “Good thinking”" in words(answer.page)
    assert swapped_in(answer) == {"initial-comment": "Good thinking", "initial-excused": "False"}
    assert "You wrote: “See me”" in older(comment="See me").send().text


def test_a_comment_that_is_refused_is_not_called_saved(row):
    answer = by_script(row()(comment="x" * 2001, excused="on"))
    assert words(answer.page) == "Not saved. A comment can have 2,000 characters."
    assert "comment-refused" in answer.response["HX-Trigger-After-Swap"]
    assert stored() == ("", False)


def test_without_scripts_the_teacher_comes_back_to_the_same_week(cast, row):
    after = row()(comment="Good thinking").send()
    assert after.address.endswith(f"/journals/?class={cast.classroom.pk}&week=1")
    assert after.value_of("comment") == "Good thinking"


def test_an_excuse_can_be_taken_back(row):
    row()(excused="on").send()
    row()(excused=None).send()
    assert stored() == ("", False)


@pytest.mark.parametrize("week", ["0", "2", "x"])
def test_a_week_that_has_not_begun_takes_no_comment(row, week):
    assert row()(comment="Early", week=week).send().response.status_code == 404


def test_a_late_entry_is_counted_from_its_row(cast):
    journals.hand_in(cast.ada, cast.go(END).competition, 10, "Sorry")
    page = open_tab(cast.teacher, "journals", cast.competition)
    assert "Handed in after the end" in page.text
    page.press("Save", within=f"#student-{cast.ada.pk}", late_accepted="on")
    assert JournalWeek.objects.get().counts


def test_a_save_never_replaces_the_field_that_is_being_typed_in(row):
    answer = by_script(row()(comment="Good "))
    assert words(answer.page) == "Saved"
    assert swapped_in(answer) == {"initial-comment": "Good", "initial-excused": "False"}


def test_a_field_that_was_left_alone_takes_what_someone_else_stored(row):
    older = row()
    row()(comment="Good thinking").send()
    answer = by_script(older(excused="on"))
    assert swapped_in(answer) == {
        "comment": "Good thinking",
        "initial-comment": "Good thinking",
        "initial-excused": "True",
    }


def test_an_entry_that_came_late_after_the_page_opened_is_not_accepted_by_a_comment(cast):
    page = open_tab(cast.teacher, "journals", cast.go(END).competition)
    journals.hand_in(cast.ada, cast.competition, 10, "Sorry")
    answer = by_script(page.fill_in("Save", within=f"#student-{cast.ada.pk}", comment="Where is it?"))
    assert list(swapped_in(answer)) == ["initial-comment", "initial-excused"]
    assert not JournalWeek.objects.get().counts
