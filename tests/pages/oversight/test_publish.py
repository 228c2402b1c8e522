"""Publishing the lists that were shown."""

import pytest

from smg.trading.models import Competition, Team
from tests.support.programs import END, buttons
from tests.support.tabs import open_tab


@pytest.fixture
def ended(cast):
    """Otters finish first, and Foxes second."""
    cast.go("10-05 10:00").order("buy", 100, "RISE")
    cast.order("buy", 10, "RISE", by=cast.cleo)
    return cast.go(END)


def awards(cast):
    return open_tab(cast.teacher, "awards", cast.competition)


def test_it_is_not_offered_before_the_end(cast):
    cast.go("10-05 10:00").order("buy", 100, "RISE")
    assert buttons(awards(cast.go("10-05 20:00"))) == []


def test_provisional_results_become_winners(ended):
    assert "Provisional results" in awards(ended).text
    page = awards(ended).press("Publish", reason="All checked")
    assert "The results are published." in page.text
    assert (page.page.h1.text.strip(), buttons(page)) == ("Winners", [])
    assert "Published the results All checked" in page.follow("Log").text


def test_it_needs_to_know_what_was_checked(ended):
    assert "Say what was checked." in awards(ended).press("Publish", reason=" ").text
    assert not ended.competition.awards.exists()


def test_an_obstacle_is_named_in_place_of_the_button(ended):
    Team.objects.filter(name="Foxes").update(frozen=True)
    assert "A fault has paused Foxes" in awards(ended).text
    assert buttons(awards(ended)) == []


def test_from_two_tabs_it_is_published_once(ended):
    second = awards(ended)
    awards(ended).press("Publish", reason="All checked")
    count = ended.competition.awards.count()
    assert "nothing in this competition can change" in second.press("Publish", reason="All checked").text
    assert ended.competition.awards.count() == count


def test_lists_that_changed_are_shown_again_and_not_published(ended):
    page = awards(ended)
    open_tab(ended.teacher, "audit", ended.otters).press("Disqualify", reason="Shared a password")
    again = page.press("Publish", reason="All checked")
    assert "The lists have changed" in again.text
    assert "Otters" not in again.response.text
    assert again.value_of("reason") == "All checked"
    assert not ended.competition.awards.exists()
    again.press("Publish")
    assert ended.competition.awards.first().team.name == "Foxes"


def test_a_later_rename_reaches_winners_certificates_and_the_public_board(ended):
    Competition.objects.update(public=True)
    awards(ended).press("Publish", reason="All checked")
    pages = [
        open_tab(ended.teacher, name, ended.competition) for name in ("awards", "award_certificates", "public_board")
    ]
    assert all("Otters" in page.text for page in pages)
    open_tab(ended.teacher, "audit", ended.otters).press("Rename", name="Seals", reason="Asked for")
    for page in pages:
        text = page.reload().response.text
        assert ("Seals" in text, "Otters" in text) == (True, False)
