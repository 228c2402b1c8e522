"""Forcing the sale of a security, and calling it off."""

import pytest

from tests.support.tabs import open_tab


@pytest.fixture
def menu(cast):
    """Otters hold 100 RISE."""
    cast.go("10-05 10:00").order("buy", 100, "RISE")
    return open_tab(cast.teacher, "corrections", cast.competition)


def force(menu, symbol="rise"):
    return menu.follow("Force a sale").press("Force a sale", symbol=symbol, reason="Unfit")


def test_it_waits_for_the_next_bell_and_then_sells(cast, menu):
    assert "Unfit" in force(menu).text
    assert "Forced sales that are waiting RISE, on Mon, Oct 5, 4:00 p.m. ET" in menu.reload().text
    assert not cast.go("10-05 20:00").otters.positions.exists()


def test_an_unknown_symbol_is_refused(menu):
    page = force(menu, "NOPE")
    assert "Nothing in this competition trades under that symbol." in page.text
    assert page.value_of("reason") == "Unfit"


def test_calling_it_off_keeps_the_position(cast, menu):
    force(menu)
    menu.reload().follow("Call it off").press("Call off a forced sale", reason="A slip")
    assert cast.go("10-05 20:00").otters.positions.get().quantity == 100


def test_it_cannot_be_called_off_after_its_bell(cast, menu):
    force(menu)
    form = menu.reload().follow("Call it off")
    cast.go("10-05 20:00")
    assert form.press("Call off a forced sale", reason="A slip").page.select("main [role=alert]")
    assert not cast.otters.positions.exists()
