"""The ticket's last button places the order that was previewed, once, or nothing."""

from smg.once.models import Receipt
from smg.trading import orders
from smg.trading.models import Order
from tests.support.ticket import open_ticket, place_button, preview_of


def ten_calm(cast):
    return open_ticket(cast.go("10-05 10:00"), symbol="CALM", amount=10)


def require_a_reason(cast):
    cast.competition.plans.create(teacher=cast.teacher, require_reason=True)


def test_it_buys_and_leads_to_the_order(cast):
    page = ten_calm(cast).press("Buy 10 shares", note="Breakfast")
    order = Order.objects.get()
    assert page.path == f"/orders/{order.pk}/"
    assert (order.entered_by, order.note, order.status) == (cast.ada, "Breakfast", "filled")
    assert cast.otters.cash == 9_949_500


def test_the_limit_is_stored(cast):
    open_ticket(cast, symbol="CALM", amount=10, limit="49.5").press("Buy 10 shares")
    assert Order.objects.values_list("limit", "worst_price").get() == (495_000, None)


def test_a_name_and_dollars_as_people_type_them(cast):
    ticket = open_ticket(cast.go("10-05 10:00"))
    ticket.press("Preview", symbol="calm cereal", amount="$1,005", unit="dollars").press("Buy 20 shares")
    assert Order.objects.values_list("symbol", "quantity", "status").get() == ("CALM", 20, "filled")


def test_an_order_that_may_be_refused_can_be_placed_anyway(cast):
    page = open_ticket(cast, symbol="CALM", amount=5000).press("Buy 5,000 shares of CALM anyway")
    assert "Your order is in." in page.text


def test_only_the_previewed_order_is_placed(cast):
    again = ten_calm(cast).press("Buy 10 shares", amount="1000")
    assert "changed after its preview" in again.text
    assert place_button(again) == "Buy 1,000 shares of CALM"
    assert not Order.objects.exists()


def test_a_limit_added_after_the_preview_is_previewed_first(cast):
    assert "changed after its preview" in ten_calm(cast).press("Buy 10 shares", limit="60").text
    assert not Order.objects.exists()


def test_an_amount_spoiled_after_the_preview_gets_its_error(cast):
    again = ten_calm(cast).press("Buy 10 shares", amount="ten")
    assert "Type a number" in preview_of(again)
    assert again.value_of("amount") == "ten"
    assert not Order.objects.exists()


def test_a_symbol_spoiled_after_the_preview_places_nothing(cast):
    assert "Nothing in this market is called “zzz”" in ten_calm(cast).press("Buy 10 shares", symbol="zzz").text
    assert not Order.objects.exists()


def test_a_garbled_button_places_nothing(cast):
    assert "so nothing was placed" in ten_calm(cast).press("Buy 10 shares", place="nonsense").text
    assert not Order.objects.exists()


def test_a_button_pressed_twice_makes_one_order(cast):
    buy = ten_calm(cast).fill_in("Buy 10 shares")
    assert "Done, at $50.00" in buy.send().text
    assert "Done, at $50.00" in buy.send().text
    assert Order.objects.count() == 1


def test_an_order_is_made_once_even_if_its_receipt_is_lost(cast):
    buy = ten_calm(cast).fill_in("Buy 10 shares")
    first = buy.send()
    Receipt.objects.all().delete()
    assert buy.send().address == first.address
    assert Order.objects.count() == 1


def test_when_the_clock_has_moved_buy_shows_the_new_preview(cast):
    ticket = open_ticket(cast.go("10-05 10:00"), symbol="RISE", amount=1000)
    cast.go("10-06 10:00")
    again = ticket.press("Buy 1,000 shares", note="Rockets")
    assert not Order.objects.exists()
    assert "so nothing was placed" in again.text
    assert "You would borrow $20,005.00" in again.text
    assert "Done, at $120.00" in again.press("Buy 1,000 shares").text
    assert Order.objects.get().note == "Rockets"


def test_an_order_that_was_to_wait_does_not_fill_at_once_unasked(cast):
    ticket = open_ticket(cast, symbol="CALM", amount=10)
    cast.go("10-01 10:00")
    assert "It is priced at once" in ticket.press("Buy 10 shares").text
    assert not Order.objects.exists()


def test_a_teammates_spending_does_not_turn_a_purchase_into_a_loan_unasked(cast):
    ticket = open_ticket(cast.go("10-05 10:00"), symbol="CALM", amount=1000)
    cast.order("buy", 800, "RISE", by=cast.ben)
    assert "You would borrow $30,010.00" in ticket.press("Buy 1,000 shares").text
    assert Order.objects.count() == 1


def test_a_teammates_small_trade_holds_nothing_up(cast):
    ticket = ten_calm(cast)
    cast.order("buy", 10, "RISE", by=cast.ben)
    assert "Done" in ticket.press("Buy 10 shares").text


def test_shares_that_a_teammate_has_just_sold_are_not_sold_again(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    ticket = open_ticket(cast, side="sell", symbol="CALM", amount=10)
    cast.order("sell", 10, "CALM", by=cast.ben)
    again = ticket.press("Sell 10 shares")
    assert "so nothing was placed" in again.text
    assert place_button(again) is None
    assert Order.objects.count() == 2


def test_a_missing_reason_is_asked_for_and_the_rest_is_kept(cast):
    require_a_reason(cast)
    again = ten_calm(cast).press("Buy 10 shares")
    assert "Your teacher asks for a reason" in preview_of(again)
    assert not Order.objects.exists()
    assert "Done, at $50.00" in again.press("Buy 10 shares", note="Breakfast").text


def test_after_a_refusal_preview_still_only_previews(cast):
    require_a_reason(cast)
    again = ten_calm(cast).press("Buy 10 shares").press("Preview", amount="20", note="Breakfast")
    assert again.path == f"/teams/{cast.otters.pk}/trade/"
    assert place_button(again) == "Buy 20 shares of CALM"
    assert not Order.objects.exists()


def test_after_a_refusal_typing_still_updates_the_preview(cast):
    require_a_reason(cast)
    again = ten_calm(cast).press("Buy 10 shares")
    assert again.page.select_one("#ticket [hx-get]")["hx-get"] == f"/teams/{cast.otters.pk}/trade/preview/"


def test_a_refusals_address_still_opens_the_ticket_once_its_answer_is_gone(cast):
    require_a_reason(cast)
    again = ten_calm(cast).press("Buy 10 shares")
    Receipt.objects.all().delete()
    assert again.reload().page.select_one("#ticket")
    assert not Order.objects.exists()


def test_too_many_waiting_orders_are_explained_on_the_ticket(cast, monkeypatch):
    monkeypatch.setattr(orders, "MAX_PENDING", 1)
    cast.order("buy", 10, "RISE")
    again = open_ticket(cast, symbol="CALM", amount=10).press("Buy 10 shares")
    assert "A team can have 1 order" in preview_of(again)
    assert Order.objects.count() == 1


def test_a_ticket_left_open_past_the_end_places_nothing(cast):
    ticket = ten_calm(cast)
    cast.go("12-01 10:00")
    assert place_button(ticket.press("Buy 10 shares")) is None
    assert not Order.objects.exists()
