"""Reading and dismissing flags."""

import pytest

from smg.oversight.models import Flag
from tests.support.tabs import open_tab


@pytest.fixture
def queue(cast):
    """Otters gain $6,000 in a day by selling FALL short."""
    cast.go("10-05 10:00").order("short", 100, "FALL")
    return open_tab(cast.teacher, "flags", cast.go("10-06 20:00").competition)


def test_a_flag_has_its_teams_rank_and_its_evidence(queue):
    assert "Otters 1st Gains from one suspicious price or action" in queue.text
    assert "$6,000.00" in queue.follow("Otters").text


def test_dismissing_is_logged_with_the_reason(queue):
    page = queue.press("Dismiss", reason="It really fell")
    assert "Nothing is flagged." in page.text
    assert "It really fell" in page.follow("Log").text


def test_a_reason_is_needed(queue):
    assert "Give a reason for dismissing it." in queue.press("Dismiss", reason=" ").text
    assert not Flag.objects.get().dismissed


def test_from_two_tabs_it_is_logged_once(cast, queue):
    second = queue.reload()
    queue.press("Dismiss", reason="Fine")
    second.press("Dismiss", reason="Fine")
    assert cast.competition.log.count() == 1


def test_a_flag_that_has_gone_by_itself(queue):
    Flag.objects.all().delete()
    assert "That flag has gone by itself" in queue.press("Dismiss", reason="Fine").text
