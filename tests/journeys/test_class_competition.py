"""From an empty site to a week's rankings, in a real browser."""

import re

from playwright.sync_api import expect

from tests.support.browser import PHONE, fill, fits_the_screen, go, press, read_cards, sign_in, table_rows
from tests.support.markets import files


def test_a_class_competition(empty_site, new_page):
    site = empty_site.start()
    link = re.search(r"http://\S+/setup/\S+", site.log.read_text())[0]
    teacher = new_page(link)
    fill(
        teacher,
        {
            "Your name": "Ms. Example",
            "Username": "example",
            "Password": "chalk dust 42",
            "Password again": "chalk dust 42",
        },
    )
    press(teacher, "Create my account")
    expect(teacher.get_by_role("heading", name="Hello, Ms. Example")).to_be_visible()
    expect(new_page(link).get_by_text("This link no longer works")).to_be_visible()

    press(teacher, "Make a class")
    fill(teacher, {"Class name": "Period 2", "Paste your students": "Ada Example\nSample, Ben\n\nCleo Madeup\n"})
    press(teacher, "Preview")
    press(teacher, "Import")
    teacher.get_by_label("Team of Ada Example").select_option("A new team")
    press(teacher, "Save names and teams")
    expect(teacher.get_by_text("Saved.")).to_be_visible()
    fill(teacher, {"Students to a team": "2"})
    press(teacher, "Form teams")
    expect(teacher.get_by_text("Everyone is on a team")).to_be_visible()
    press(teacher, "Make 3 cards")
    cards = read_cards(teacher)

    go(teacher, "Replay markets")
    fill(teacher, {"Name": "Autumn 2026"})
    for name, data in files().items():
        teacher.get_by_label(f"{name} file").set_input_files(
            {"name": f"{name}.csv", "mimeType": "text/csv", "buffer": data}
        )
    press(teacher, "Upload")
    press(teacher, "Start a competition")
    fill(teacher, {"First day": "2026-10-05"})
    press(teacher, "Start the competition")
    expect(teacher.get_by_role("heading", name="Monday, October 5")).to_be_visible()

    # Before the open, Ada finds a company by name. Her first order is a mistake, and she cancels it.
    ada = sign_in(new_page(site.url), *cards["Ada"])
    expect(ada.locator("#equity")).to_have_text("$100,000.00")
    go(ada, "Market")
    fill(ada, {"Search the market": "rocket"})
    expect(ada.locator("#results tbody tr")).to_have_count(1)
    press(ada, "Buy RISE")
    press(ada, "I agree")
    fill(ada, {"How many?": "2000"})
    expect(ada.locator("#preview")).to_contain_text("you can buy up to 1,499 shares")
    press(ada, "Buy 2,000 shares of RISE anyway")
    press(ada, "Cancel it")
    expect(ada.get_by_text("No orders are waiting")).to_be_visible()
    go(ada, "Trade")
    fill(ada, {"Company or symbol": "rising", "How many?": "100"})
    press(ada, "Choose Rising Rockets")
    expect(ada.locator("#total")).to_have_text("$10,005.00")
    ada.get_by_role("button", name="Buy 100 shares of RISE").dblclick()
    expect(ada.get_by_text("It will be priced on Mon, Oct 5, 9:30 a.m. ET")).to_be_visible()

    # Her page follows the clock by itself.
    press(teacher, "Next open")
    expect(ada.get_by_text("Done, at $100.00")).to_be_visible()

    # Ben, on a phone, orders in dollars.
    ben = sign_in(new_page(site.url, viewport=PHONE, color_scheme="dark"), cards["Ben"][0], cards["Ben"][1].upper())
    go(ben, "Trade")
    press(ben, "I agree")
    ben.get_by_label("Dollars").check()
    fill(ben, {"Company or symbol": "divi", "How many?": "$4,010"})
    press(ben, "Buy 100 shares of DIVI")
    expect(ben.get_by_text("Done, at $40.00")).to_be_visible()

    # The teacher shows a trade in a portfolio of her own, and a week passes.
    go(teacher, "My portfolio")
    go(teacher, "Trade")
    fill(teacher, {"Company or symbol": "RISE", "How many?": "1000"})
    press(teacher, "Buy 1,000 shares of RISE")
    go(teacher, "Clock and teams")
    press(teacher, "One week")
    expect(teacher.get_by_role("heading", name="Monday, October 12")).to_be_visible()

    # Otters: $89,995 and 100 shares at $125. Falcons: $95,995, a $100 dividend and 100 shares at $39.
    go(ada, "Rankings")
    assert table_rows(ada) == ["1 Otters You $102,504.25 +2.50% +1.50%", "2 Falcons $100,004.87 0.00% −1.00%"]
    press(ada, "Last close")
    expect(ada.get_by_text("Official, at the close on Fri, Oct 9, 2026")).to_be_visible()
    assert table_rows(ada) == ["1 Otters You $102,495.00 +2.50% +1.50%", "2 Falcons $99,995.00 −0.01% −1.01%"]

    go(ada, "Holdings")
    press(ada, "Sell all RISE")
    press(ada, "Sell 100 shares of RISE")
    go(ada, "Gains")
    assert table_rows(ada) == ["Sold 100 shares of RISE Oct 12 $10,005.00 $12,494.74 +$2,489.74"]

    for item in ("Summary", "Trade", "Holdings", "Orders", "History", "Gains", "Market", "Rankings", "Rules"):
        go(ben, item)
        ben.wait_for_selector("h1")
        assert fits_the_screen(ben), item

    fill(teacher, {"Day to jump to": "2026-11-30"})
    press(teacher, "Jump to that close")
    press(teacher, "Yes, move the clock")
    press(teacher, "See the final rankings")
    expect(teacher.get_by_role("heading", name="Final rankings")).to_be_visible()
    go(teacher, "Home")
    go(teacher, "API")
    teacher.get_by_role("link", name="teams", exact=True).click()
    expect(teacher.get_by_text("Enter an order")).to_be_visible()
    assert site.run("audit").returncode == 0
