from smg.trading import competitions
from tests.support.tabs import open_tab


def status_of(order):
    order.refresh_from_db()
    return order.status


def test_from_the_list(cast):
    unwanted = cast.order("buy", 10, "CALM")
    wanted = cast.order("buy", 10, "RISE")
    page = open_tab(cast.ada, "orders", cast.otters).press("Cancel buy CALM")
    assert "Your order to buy CALM is canceled." in page.text
    assert (status_of(unwanted), status_of(wanted)) == ("cancelled", "pending")


def test_from_the_orders_own_page(cast):
    order = cast.order("short", 10, "CALM")
    page = open_tab(cast.ada, "order", order).press("Cancel it")
    assert page.path == f"/teams/{cast.otters.pk}/orders/"
    assert "Your order to short CALM is canceled." in page.text


def test_a_canceled_order_never_fills(cast):
    open_tab(cast.ada, "order", cast.order("buy", 10, "CALM")).press("Cancel it")
    assert cast.go("10-01 10:00").otters.cash == 10_000_000


def test_a_teammate_can_cancel_it(cast):
    order = cast.order("buy", 10, "CALM")
    open_tab(cast.ben, "order", order).press("Cancel it")
    assert status_of(order) == "cancelled"


def test_pressing_twice_brings_no_complaint(cast):
    cancel = open_tab(cast.ada, "order", cast.order("buy", 10, "CALM")).fill_in("Cancel it")
    cancel.send()
    assert "already cancel" not in cancel.send().text


def test_the_second_of_two_teammates_is_told(cast):
    order = cast.order("buy", 10, "CALM")
    bens = open_tab(cast.ben, "order", order)
    open_tab(cast.ada, "order", order).press("Cancel it")
    assert "This order was already cancel" in bens.press("Cancel it").text


def test_one_that_has_filled_meanwhile_stays_filled(cast):
    order = cast.order("buy", 10, "CALM")
    page = open_tab(cast.ada, "order", order)
    cast.go("10-01 10:00")
    assert "This order was already filled" in page.press("Cancel it").text
    assert status_of(order) == "filled"


def test_not_once_the_competition_is_archived(cast):
    order = cast.order("buy", 10, "CALM")
    page = open_tab(cast.ada, "order", order)
    competitions.set_archived(cast.competition, True)
    assert "is archived" in page.press("Cancel it").text
    assert status_of(order) == "pending"


def test_a_teacher_is_offered_no_button(cast):
    order = cast.order("buy", 10, "CALM")
    assert not open_tab(cast.teacher, "order", order).page.select("main form")
    assert not open_tab(cast.teacher, "orders", cast.otters).page.select("main form")
