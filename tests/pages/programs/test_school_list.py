"""A program's list of schools."""

import pytest

from smg.oversight.programs import removals
from tests.support.programs import asks_to_join, listed
from tests.support.tabs import open_tab


def schools(cast, query=""):
    return listed(open_tab(cast.coordinator, "schools", cast.program, query=query))


def test_they_are_in_alphabetical_order_with_their_teachers_counted(statewide):
    asks_to_join(statewide, "colleague", "Sample Middle")
    asks_to_join(statewide, "newcomer", "Adams Middle", "Madeup")
    assert schools(statewide) == ["Adams Middle Madeup 1", "Example High North 1", "Sample Middle South 2"]


def test_a_refused_teacher_is_not_counted(statewide):
    removals.remove_teacher(asks_to_join(statewide, "stranger", "Sample Middle"), statewide.coordinator, "")
    assert schools(statewide, "q=sample") == ["Sample Middle South 1"]


@pytest.mark.parametrize("text", ["SAMPLE-mid", "south"])
def test_search_finds_a_name_or_a_region(statewide, text):
    assert schools(statewide, f"q={text}") == ["Sample Middle South 1"]


def test_an_empty_list_says_why(cast):
    assert schools(cast) == ["There are none yet."]
    assert schools(cast, "q=adams") == ["No school matches."]
