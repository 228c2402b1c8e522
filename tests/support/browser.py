"""Doing things on a page by the words that a person sees."""

PHONE = {"width": 390, "height": 800}
WCAG = {
    "runOnly": {"type": "tag", "values": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]},
    "resultTypes": ["violations"],  # Every rule still runs, but axe does not describe each element that passes.
}


def press(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def go(page, menu_item):
    menu = page.get_by_role("navigation", name="Main")
    menu.get_by_text(menu_item, exact=True).last.click()


def fill(page, fields):
    for label, text in fields.items():
        page.get_by_label(label).first.fill(text)


def sign_in(page, username, password):
    fill(page, {"Username": username, "Password": password})
    press(page, "Sign in")
    return page


def read_cards(page):
    """Each student's username and password, by first name."""
    page.wait_for_selector(".sign-in-card")
    return {
        card.locator("h2").inner_text().split()[0]: (
            card.locator("[data-username]").inner_text(),
            card.locator("[data-password]").inner_text(),
        )
        for card in page.locator(".sign-in-card").all()
    }


def table_rows(page):
    page.wait_for_selector("tbody tr")
    return [" ".join(row.split()) for row in page.locator("tbody tr").all_inner_texts()]


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def slow_down(page, milliseconds=400):
    """Every request waits that long, as on a school's crowded Wi-Fi."""
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    conditions = {"offline": False, "latency": milliseconds, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", conditions)
    return page


def click_twice(page, name, apart=150):
    """An impatient second click, in the same spot, before the first has been answered."""
    button = page.get_by_role("button", name=name).first
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    middle = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.click(*middle)
    page.wait_for_timeout(apart)
    page.mouse.click(*middle)
