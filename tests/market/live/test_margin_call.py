import pytest

from smg.reports.account import account_of
from tests.support.reading import team_page, words


@pytest.fixture
def called(live):
    """On margin call since October 6, with a deadline of October 8."""
    live.cast.start("live", leverage="3", margin_call_days=2)
    live.prices("FALL", {0: (100, 100), 6: (90, 90)})
    live.through("10-05 11:00").order("buy", 2900, "FALL")
    return live.through("10-07 11:00")


def notice(live):
    return words(team_page(live.cast).select_one("#margin-call"))


def test_an_offer_that_waits_for_its_quote_counts_as_pending_and_then_ends_the_call(called):
    (offer,) = account_of(called.cast.otters).margin_call.offers
    called.order("sell", offer.quantity, "FALL")
    assert "With your pending orders , the call ends" in notice(called)
    team = called.through("10-09 11:00").cast.otters
    assert (team.margin_call_since, team.entries.filter(rule="M2").count()) == (None, 0)


def test_nothing_is_offered_once_the_deadline_has_passed(called):
    text = notice(called.through("10-08 15:00").at("10-08 16:05"))
    assert "The time to act has run out." in text
    assert "FALL" not in text
