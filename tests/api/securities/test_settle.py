import pytest

from smg.market.models import Settlement, Suspension
from smg.trading import suspensions
from tests.support.cast import api_of
from tests.support.paper import NO_COSTS


@pytest.fixture
def suspended(cast):
    """The Otters hold 100 CALM, bought for $5,000. It has stopped trading, so there are two suggestions."""
    cast.start(**NO_COSTS)
    cast.go("10-05 10:00").order("buy", 100, "CALM")
    suspensions.suspend(cast.competition, "CALM", "A check", cast.teacher)
    Suspension.objects.update(cause=Suspension.Cause.SILENT)
    return cast


def settle(cast, **sent):
    address = f"/api/v1/competitions/{cast.competition.pk}/suspensions/{Suspension.objects.get().pk}/settle/"
    return api_of(cast.teacher).post(address, sent)


def test_with_nothing_sent_the_first_suggestion_is_taken(suspended):
    assert settle(suspended).json() == {"summary": "Close every position at $50.00 a share"}


def test_another_suggestion_is_taken_by_its_place(suspended):
    assert settle(suspended, suggestion=1).json() == {"summary": "Resume trading, and change no holdings"}


def test_a_place_past_the_last_suggestion_is_refused(suspended):
    reply = settle(suspended, suggestion=2)
    assert (reply.status_code, reply.json()) == (400, {"suggestion": ["There is no such suggestion."]})


def test_a_typed_action_wins_over_a_suggestion_and_waits_for_the_next_open(suspended):
    settle(suspended, suggestion=1, kind="cash_out", value="60")
    assert suspended.otters.cash == 9_500_000
    assert suspended.go("10-06 10:00").otters.cash == 10_100_000


def test_a_value_that_cannot_be_read_is_named(suspended):
    assert settle(suspended, kind="split", value="double").json() == {"value": ["Give new shares to old, such as 2:1."]}


def test_a_second_call_is_a_conflict(suspended):
    settle(suspended)
    assert settle(suspended, suggestion=1).status_code == 409
    assert Settlement.objects.count() == 1


def test_after_the_end_it_is_posted_at_once_with_no_preview(suspended):
    settle(suspended.go("11-30 16:00"), kind="cash_out", value="60")
    assert suspended.otters.cash == 10_100_000
