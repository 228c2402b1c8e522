import pytest

from smg.trading import orders
from smg.trading.errors import Conflict
from smg.trading.models import Order, Team


def test_a_refusal_is_stored_as_its_code_and_figures(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM", limit="49")
    stored = Order.objects.get()
    assert stored.fact == {"code": "above_limit", "figures": {"price": 50_0000, "limit": 49_0000}}
    assert stored.message.startswith("The price of $50.00 is above your limit of $49.00.")


def test_a_fill_has_nothing_to_say(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    assert Order.objects.get().message == ""


def test_a_team_can_have_only_so_many_orders_waiting(cast, monkeypatch):
    monkeypatch.setattr(orders, "MAX_PENDING", 2)
    first = cast.order("buy", 10, "CALM")
    cast.order("buy", 10, "CALM")
    with pytest.raises(Conflict, match="A team can have 2 orders waiting"):
        cast.order("buy", 10, "CALM")

    orders.cancel_order(first, cast.ada)
    assert cast.order("buy", 10, "CALM").status == "pending"


def test_an_order_that_is_priced_at_once_does_not_count_against_that(cast, monkeypatch):
    monkeypatch.setattr(orders, "MAX_PENDING", 1)
    cast.go("10-05 10:00").order("buy", 10, "FUND")
    assert cast.order("buy", 10, "CALM").status == "filled"


@pytest.mark.parametrize("changed", [{"side": "short"}, {"quantity": 11}, {"limit": "60"}, {"note": "Cereal"}])
def test_a_key_cannot_be_used_again_for_other_terms(cast, changed):
    terms = {"side": "buy", "quantity": 10, "symbol": "CALM", "key": "once"}
    first = cast.order(**terms)
    with pytest.raises(Conflict, match=f"as a different order, number {first.pk}"):
        cast.order(**terms | changed)


def test_a_repeat_gets_its_first_answer_though_the_team_can_no_longer_trade(cast):
    first = cast.order("buy", 10, "CALM", key="once")
    Team.objects.update(frozen=True)
    assert cast.order("buy", 10, " calm", key="once") == first


def test_a_blocked_security_can_be_sold_but_not_bought(cast):
    bought = cast.go("10-05 10:00").order("buy", 20, "CALM")
    cast.competition.blocked.add(bought.security_id)
    assert cast.order("buy", 10, "CALM").reason == "blocked"
    assert cast.order("sell", 10, "CALM").status == "filled"


@pytest.mark.parametrize(("symbol", "was"), [("CALM", "filled"), ("NOPE", "rejected")])
def test_a_settled_order_cannot_be_canceled(cast, symbol, was):
    order = cast.go("10-05 10:00").order("buy", 10, symbol)
    with pytest.raises(Conflict, match=f"This order was already {was}, so it cannot be canceled"):
        orders.cancel_order(order, cast.ada)
