import pytest

from smg.coursework import journals
from smg.coursework.models import JournalWeek
from tests.support.tabs import open_tab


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
    del form.values["form_key"]
    return form.client.post(form.address, form.values, headers={"X-Part": "row"}).json()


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
    assert "Someone changed this to “Good thinking”" in answer["problem"]
    assert answer["stored"] == {"comment": "Good thinking", "excused": False}
    assert "You wrote: “See me”" in older(comment="See me").send().text


def test_a_comment_that_is_refused_is_not_called_saved(row):
    assert by_script(row()(comment="x" * 2001, excused="on"))["problem"] == "A comment can have 2,000 characters."
    assert stored() == ("", False)
