"""A refused order can be opened in the ticket, changed and placed."""

from datetime import date

from smg.oversight import corrections
from smg.oversight.corrections import posting
from smg.rules.securities import ActionKind
from tests.support.tabs import open_tab
from tests.support.ticket import open_ticket


def values(ticket):
    return [ticket.value_of(name) for name in ("symbol", "amount", "limit", "note")]


def test_it_keeps_the_limit_and_the_reason(cast):
    refused = cast.go("10-05 10:00").order("buy", 10, "RISE", limit="95.5", note="If it dips")
    ticket = open_tab(cast.ada, "order", refused).follow("Change it and try again")
    assert values(ticket) == ["RISE", "10", "95.5", "If it dips"]


def test_it_keeps_the_side(cast):
    refused = cast.go("10-05 10:00").order("sell", 10, "RISE")
    ticket = open_tab(cast.ada, "order", refused).follow("Change it and try again")
    assert ticket.page.select_one("[name=side][checked]")["value"] == "sell"


def test_the_changed_order_can_be_placed(cast):
    refused = cast.go("10-05 10:00").order("buy", 10, "RISE", limit="95.5")
    ticket = open_tab(cast.ada, "order", refused).follow("Change it and try again")
    assert "Done, at $100.00" in ticket.press("Preview", limit="").press("Buy 10 shares").text


def test_after_a_reverse_split_it_leaves_out_the_old_figures(cast):
    order = cast.go("10-05 17:00").order("buy", 80, "CALM", limit=50)
    split = corrections.action(cast.competition, cast.teacher, "CALM", date(2026, 10, 6), ActionKind.SPLIT, "1:8")
    posting.post(cast.competition, cast.teacher, split, "Announced")
    cast.go("10-06 10:00")
    ticket = open_tab(cast.ada, "order", order).follow("Change it and try again")
    assert values(ticket) == ["CALM", "", "", ""]


def test_another_teams_order_fills_in_nothing(cast):
    theirs = cast.order("buy", 10, "RISE", by=cast.cleo, note="Our secret")
    assert values(open_ticket(cast, again=theirs.pk)) == ["", "", "", ""]


def test_a_garbled_number_fills_in_nothing(cast):
    assert values(open_ticket(cast, again="first")) == ["", "", "", ""]
