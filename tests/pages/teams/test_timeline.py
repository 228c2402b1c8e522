"""Who entered each order, why, and where its price came from."""

from smg.oversight import corrections
from smg.oversight.corrections import posting
from smg.trading.models import Order
from tests.support.reading import words
from tests.support.tabs import open_tab


def column(cast, name, reader=None):
    page = open_tab(reader or cast.teacher, "timeline", cast.otters).page
    return [words(cell) for cell in page.select(f"td[data-label={name}]")]


def test_with_no_orders(cast):
    assert "No orders yet." in open_tab(cast.teacher, "timeline", cast.otters).text


def test_it_names_who_entered_each_order_newest_first(cast):
    cast.go("10-02 10:00").order("buy", 10, "CALM")
    cast.go("10-05 11:00").order("buy", 10, "RISE", by=cast.ben)
    bens, adas = column(cast, "Entered")
    assert bens.startswith("Ben Example Mon, Oct 5, 11:00 a.m. ET Real time: ")
    assert adas.startswith("Ada Example Fri, Oct 2, 10:00 a.m. ET Real time: ")


def test_a_coordinator_sees_neither_names_nor_reasons(cast):
    cast.join_program(owner=cast.coordinator).order("buy", 10, "CALM", note="Breakfast")
    assert column(cast, "Entered", cast.coordinator)[0].startswith("A student ")
    assert "Breakfast" in open_tab(cast.teacher, "timeline", cast.otters).text
    assert "Breakfast" not in open_tab(cast.coordinator, "timeline", cast.otters).text


def test_an_erased_students_order_stays(cast):
    cast.order("buy", 10, "CALM")
    Order.objects.update(entered_by=None)
    assert column(cast, "Entered")[0].startswith("A former student ")


def test_it_says_which_bell_gave_the_price(cast):
    cast.order("buy", 10, "CALM")
    cast.order("buy", 10, "FUND")
    assert column(cast.go("10-01 16:00"), "Priced") == [
        "Filled $20.00 The closing price on Thu, Oct 1, 2026",
        "Filled $50.00 The opening price on Thu, Oct 1, 2026",
    ]


def test_a_corrected_price(cast):
    order = cast.go("10-05 10:00").order("buy", 10, "CALM")
    posting.post(cast.competition, cast.teacher, corrections.reprice(order, 490_000), "A stale price")
    assert column(cast, "Priced") == ["Filled $49.00 Corrected by whoever runs the competition"]


def test_a_forced_sale(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    sale = cast.go("10-05 20:00").order("sell", 10, "CALM")
    Order.objects.filter(pk=sale.pk).update(forced=True)
    cast.go("10-06 10:00")
    assert column(cast, "Entered")[0].startswith("Whoever runs the competition ")
    assert column(cast, "Priced")[0] == "Filled $50.00 A forced sale, at the bell on Tue, Oct 6, 9:30 a.m. ET"
