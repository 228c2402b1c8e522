"""Adding regions and divisions on a program's page."""

import pytest

from accounts.models import Invitation
from smg.oversight.programs import labels
from tests.support.programs import region_names
from tests.support.tabs import open_tab


@pytest.fixture
def page(cast):
    return open_tab(cast.coordinator, "program", cast.program)


def test_each_line_is_added(page):
    text = page.press("Save", regions="East\r\nWest", divisions="Juniors").text
    assert "North South East West" in text
    assert "Adult Juniors" in text


def test_an_old_page_only_adds(cast, page):
    labels.add(cast.program, regions=["East"])
    page.press("Save", regions="West\r\nnorth\r\n\r\nWest")
    assert region_names(cast) == ["North", "South", "East", "West"]


def test_one_bad_field_saves_nothing(cast, page):
    refused = page.press("Save", regions="East", divisions="x" * 101)
    assert "at most 100 characters" in refused.text
    assert refused.value_of("regions") == "East"
    assert region_names(cast) == ["North", "South"]


def test_a_program_can_have_200_regions_and_no_more(cast, page):
    full = page.press("Save", regions="\n".join(f"Region {number}" for number in range(198)))
    assert "A program can have at most 200 regions." in full.press("Save", regions="One more").text
    assert cast.program.regions.count() == 200


def test_after_a_refusal_an_invitation_can_still_be_made(page):
    page.press("Save", regions="x" * 101).press("Invite a teacher")
    assert Invitation.objects.count() == 1
