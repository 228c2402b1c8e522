"""A teacher makes a market from downloads that have faults in them."""

import pytest
from playwright.sync_api import expect

from smg.market.models import Market
from smg.market.store import load_market
from tests.support.browser import PHONE, click_twice, fill, fits_the_screen, press

FILES = {
    "Example Corp Price History.csv": "Date,Open,Close\n2026-10-02,99,100\n2026-10-05,,100\n2026-10-06,25,25.1\n",
    "ODD.csv": "Date,Open,Close,Adj Close,Dividends\n2026-10-02,99,100,99,0\n2026-10-05,99.75,100,100,25\n",
}


def picked(name, text):
    return {"name": name, "mimeType": "text/csv", "buffer": text.encode()}


@pytest.mark.parametrize("options", [{}, {"viewport": PHONE}], ids=["chromebook", "phone"])
def test_the_preview_asks_for_a_symbol_and_keeps_the_chosen_fixes(cast, slow_page, options):
    page = slow_page(cast.teacher, "from_downloads", **options)
    fill(page, {"Name": "Autumn"})
    page.get_by_label("Benchmark").set_input_files(picked("index.csv", "Date,Close\n2026-10-02,9\n2026-10-06,9\n"))
    page.get_by_label("Price files").set_input_files([picked(*file) for file in FILES.items()])
    press(page, "Upload")
    expect(page.get_by_label("Apply a 4-for-1 split (suggested)")).to_be_checked()
    assert fits_the_screen(page)

    page.get_by_label("Pay nothing").check()
    press(page, "Make the market")
    expect(page.get_by_role("alert")).to_contain_text("does not say which symbol")
    expect(page.get_by_label("Pay nothing")).to_be_checked()

    fill(page, {"Symbol for Example Corp": "exmp"})
    click_twice(page, "Make the market")
    expect(page.get_by_role("link", name="Start a competition")).to_have_count(2)
    made = load_market(Market.objects.get(name="Autumn"))
    assert [listing.symbol for listing in made.listings] == ["INDEX", "EXMP", "ODD"]
    assert [(action.kind, action.ratio) for action in made.actions] == [("split", 4)]
