import pytest

from accounts.models import User
from smg.coursework import drafts
from smg.coursework.drafts import Writing
from smg.trading.models import Order
from tests.support.tabs import Tab, open_tab


@pytest.fixture
def looking(cast):
    """The teacher's tab, seeing the site as Ada does."""
    return open_tab(cast.teacher, "student", cast.ada).press("See what they see")


def test_the_teacher_sees_only_what_the_student_can(cast, looking):
    assert "Only looking" in looking.response.text
    assert looking.client.get(f"/teams/{cast.otters.pk}/").status_code == 200
    assert looking.client.get(f"/teams/{cast.foxes.pk}/").status_code == 404


def test_nothing_can_be_changed(cast, looking):
    order = cast.order("buy", 10, "CALM")
    refused = Tab(looking.client, f"/orders/{order.pk}/").press("Cancel")
    assert refused.response.status_code == 403
    assert "You are only looking." in refused.text
    assert Order.objects.get().status == "pending"


def test_stopping_leads_back_to_the_students_page(cast, looking):
    assert looking.press("Only looking: stop").path == f"/students/{cast.ada.pk}/"
    assert looking.client.get(f"/teams/{cast.foxes.pk}/").status_code == 200


def test_it_ends_when_the_student_is_no_longer_the_teachers(cast, looking):
    User.objects.filter(pk=cast.ada.pk).update(classroom=cast.outsider.classroom)
    assert "Only looking" not in Tab(looking.client, "/").response.text


def test_the_journal_shows_what_was_handed_in_and_never_a_draft(cast, looking):
    drafts.save(cast.ada, cast.competition, 1, Writing("Half a thought"))
    journal = Tab(looking.client, f"/competitions/{cast.competition.pk}/journal/")
    assert "Nothing is handed in." in journal.text
    assert "Half a thought" not in journal.response.text
