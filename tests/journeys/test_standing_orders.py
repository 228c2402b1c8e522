"""The stylesheet, and no script, decides which of the ticket's fields and sentences are seen."""

from playwright.sync_api import expect

from tests.support.browser import PHONE, fill, press

FIELDS_OF = {
    "Market or limit (one try)": ["limit"],
    "Limit that waits": ["limit", "lasts"],
    "Stop-limit": ["stop", "limit", "lasts"],
    "Trailing stop": ["trail", "limit", "lasts"],
    "Stop": ["stop", "lasts"],
}


def test_a_stop_is_placed_on_a_phone_without_scripts_and_fills_across_a_gap(cast, page_of):
    cast.start(standing_orders=True)
    cast.go("10-05 10:00").order("buy", 10, "FALL")
    page = page_of(cast.ada, "trade", cast.otters, viewport=PHONE, java_script_enabled=False)
    sentence = page.locator(".order-kind .help:visible")

    for kind, names in FIELDS_OF.items():
        page.get_by_label("Kind of order").select_option(label=kind)
        shown = page.locator("[data-kinds] [name]:visible").all()
        assert [field.get_attribute("name") for field in shown] == names
        expect(sentence).to_have_count(1)
    expect(sentence).to_contain_text("put the stop above")
    page.get_by_label("Sell", exact=True).check()
    expect(sentence).to_contain_text("put the stop below")

    page.get_by_label("How long").select_option(label="Until a day that I choose")
    fill(page, {"Company": "FALL", "How many": "10", "Stop price": "$90", "Last day": "2026-10-09"})
    press(page, "Preview")
    page.get_by_role("button", name="Sell 10 shares of FALL, stop $90.00").click()
    expect(page.get_by_role("main")).to_contain_text("waiting for FALL to fall to $90.00")

    cast.go("10-06 10:00")
    page.reload()
    expect(page.get_by_role("main")).to_contain_text("It sold $50.00 a share below its stop")
