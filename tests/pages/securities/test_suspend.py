import pytest

from smg.market.models import Suspension
from tests.support.prose import each
from tests.support.tabs import open_tab


def suspensions_page(cast):
    return open_tab(cast.teacher, "suspensions", cast.competition)


def suspend(cast, symbol, reason="A merger is coming."):
    return suspensions_page(cast).press("Suspend it", symbol=symbol, reason=reason)


def test_with_no_suspension_nothing_is_waiting(cast):
    assert "Nothing is waiting for you." in suspensions_page(cast).text


def test_a_suspended_security_is_listed_with_its_reason(cast):
    listed = suspend(cast.go("10-05 10:00"), "calm")
    assert "Calm Cereal CALM Suspended since Mon, Oct 5, 2026 A merger is coming." in listed.text


@pytest.mark.parametrize("symbol", ["NOPE", "IDX", "GONE"])
def test_only_what_trades_can_be_suspended(cast, symbol):
    refused = suspend(cast.go("10-09 10:00"), symbol)
    assert each(refused, ".problem") == ["Nothing in this competition trades under that symbol."]
    assert refused.value_of("reason") == "A merger is coming."


def test_it_needs_a_reason(cast):
    assert each(suspend(cast, "CALM", reason=""), ".problem") == ["This field is required."]


def test_a_security_is_suspended_only_once(cast):
    suspend(cast, "CALM")
    assert each(suspend(cast, "CALM"), ".problem") == ["CALM is suspended already."]
    assert Suspension.objects.count() == 1


def test_after_the_end_nothing_can_be_suspended(cast):
    stale = suspensions_page(cast)
    assert "Suspend a security" not in suspensions_page(cast.go("11-30 16:00")).text
    assert "The competition is over, so nothing trades." in stale.press("Suspend it", symbol="CALM", reason="Why").text
