"""Choosing between two versions of a week."""

import pytest

from tests.support.cast import browser_of
from tests.support.tabs import open_tab
from tests.support.term import kept, save


def journal(cast):
    return open_tab(cast.ada, "journal", cast.competition)


@pytest.mark.parametrize(
    ("choice", "result"),
    [("Add it", ("New\n\nOld", [])), ("Use it instead", ("Old", ["New"])), ("Delete it", ("New", []))],
)
def test_the_student_chooses(cast, choice, result):
    save(cast, "New", 0, "phone", 1)
    save(cast, "Old", 0, "laptop", 1)
    first = journal(cast)
    second = journal(cast)
    first.press(choice)
    assert "dealt with already" in second.press(choice).text
    assert kept() == result


def test_a_version_that_has_grown_is_not_deleted_unseen(cast):
    save(cast, "New", 0, "phone", 1)
    save(cast, "Old", 0, "laptop", 1)
    page = journal(cast)
    save(cast, "Old, and much more", 0, "laptop", 2)
    page.press("Delete it")
    assert kept() == ("New", ["Old, and much more"])


def test_two_versions_that_do_not_fit_together_both_stay(cast):
    save(cast, "a" * 2500, 0, "phone", 1)
    save(cast, "b" * 2499, 0, "laptop", 1)
    assert "Together they are over 5,000 characters." in journal(cast).press("Add it").text
    assert kept() == ("a" * 2500, ["b" * 2499])


@pytest.mark.parametrize("choice", ["Add it", "Use it instead", "Delete it"])
def test_a_teammate_cannot_choose_for_her(cast, choice):
    save(cast, "New", 0, "phone", 1)
    save(cast, "Old", 0, "laptop", 1)
    form = journal(cast).fill_in(choice)
    form.client = browser_of(cast.ben)
    assert "dealt with already" in form.send().text
    assert kept() == ("New", ["Old"])
