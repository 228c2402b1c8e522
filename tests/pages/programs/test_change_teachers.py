"""Approving and placing the checked rows of the list of teachers."""

import pytest

from smg.oversight.programs import places, removals
from tests.support.programs import asks_to_join, listed, region
from tests.support.tabs import open_tab


@pytest.fixture
def known(statewide):
    return asks_to_join(statewide, "known")


def teachers(statewide, query="state=waiting"):
    return open_tab(statewide.coordinator, "teachers", statewide.program, query=query)


def waiting(statewide):
    return sorted(statewide.program.participants.filter(approved=False).values_list("teacher__username", flat=True))


def test_approving_leads_back_to_the_same_filter(statewide, known):
    page = teachers(statewide).press("Approve and set", rows=known.pk)
    assert "Teachers changed: 1." in page.text
    assert listed(page) == ["Nobody matches."]


def test_approving_can_place_them_too(statewide, known):
    division = statewide.program.divisions.get(name="Adult")
    teachers(statewide).press("Approve and set", rows=known.pk, division=division.pk)
    known.refresh_from_db()
    assert (known.approved, known.division) == (True, division)


def test_setting_a_school_approves_nobody(statewide, known):
    teachers(statewide).press("Set", rows=known.pk, school="Other High")
    known.refresh_from_db()
    assert (known.school.name, known.approved) == ("Other High", False)


def test_their_teams_go_with_them(statewide):
    teachers(statewide, "q=example").press("Set", all="on", region=region(statewide, "South").pk)
    assert statewide.otters.region.name == "South"


def test_all_in_the_list_approves_nobody_who_was_not_shown(statewide, known):
    page = teachers(statewide)
    asks_to_join(statewide, "stranger")
    again = page.press("Approve and set", all="on")
    assert "This list has changed" in again.text
    assert "stranger" in again.text
    assert waiting(statewide) == ["known", "stranger"]
    again.press("Approve and set", all="on")
    assert waiting(statewide) == []


def test_all_in_the_list_must_be_checked_again_after_a_refusal(statewide, known):
    page = teachers(statewide)
    asks_to_join(statewide, "stranger")
    assert page.press("Approve and set", all="on").value_of("all") is None


def test_a_region_that_is_gone_saves_nothing_and_keeps_what_was_typed(statewide, known):
    page = teachers(statewide)
    south = region(statewide, "South")
    form = page.fill_in("Approve and set", rows=known.pk, school="Other High", region=south.pk)
    places.merge(south, statewide.otters.region)
    refused = form.send()
    assert "merged or removed" in refused.text
    assert (refused.value_of("school"), refused.value_of("rows")) == ("Other High", str(known.pk))
    known.refresh_from_db()
    assert (known.school.name, known.approved) == ("New High", False)


def test_with_no_row_checked_the_page_says_so(statewide):
    assert "the teachers to change." in teachers(statewide).press("Set", school="Other High").text


def test_with_nothing_to_set_the_page_says_so(statewide, known):
    assert "Give a school, region or division to set." in teachers(statewide).press("Set", rows=known.pk).text


def test_a_town_needs_its_school(statewide, known):
    page = teachers(statewide).press("Set", rows=known.pk, town="Madeup")
    assert "Give the school's name with its town." in page.text


def test_after_a_refusal_the_links_still_work(statewide, known):
    refused = teachers(statewide).press("Set", rows=known.pk)
    assert len(listed(refused.follow("Show all"))) == 3
    assert "known,,New High" in refused.follow("Export teachers' contacts").response.text


def test_an_old_list_does_not_approve_a_teacher_removed_since(statewide, known):
    page = teachers(statewide, "")
    removals.remove_teacher(known, statewide.coordinator, "")
    assert "This list has changed" in page.press("Approve and set", rows=known.pk).text
    assert known.teacher.participations.get().state == "removed"
