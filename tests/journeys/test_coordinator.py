"""A coordinator's competition, from inviting a teacher to publishing winners, in a real browser."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser import fill, go, press, read_cards, sign_in, table_rows
from tests.support.markets import files

PASSWORD = "chalk dust 42"
ROSTER = "First,Last,Team\nAda,Example,Otters\nBen,Sample,Foxes\nCleo,Madeup,Smelly Socks"


def oversee(coordinator, tab):
    go(coordinator, "Oversight")
    coordinator.get_by_role("navigation", name="Oversight").get_by_text(tab).click()


def audit(coordinator, team):
    oversee(coordinator, "Find teams")
    press(coordinator, team)
    go(coordinator, "Audit")


def advance(coordinator, button, shown):
    go(coordinator, "Clock and teams")
    press(coordinator, button)
    expect(coordinator.locator("#clock")).to_contain_text(shown)


def trade(student, side, amount, symbol):
    go(student, "Trade")
    press(student, "I agree")
    student.get_by_text(side, exact=True).click()
    student.locator("#id_symbol").fill(symbol)
    student.locator("#id_amount").fill(amount)
    expect(student.locator("#place")).to_contain_text(f"{amount} shares of {symbol}")
    student.locator("#place").click()
    expect(student.get_by_text("Done, at")).to_be_visible()


def ranking(coordinator):
    go(coordinator, "Rankings")
    return [re.match(r"\d+ (\w+)", row)[1] for row in table_rows(coordinator)]


def open_a_competition(coordinator):
    """Returns the address of the program's page."""
    go(coordinator, "Replay markets")
    fill(coordinator, {"Name": "Autumn prices"})
    for name, data in files().items():
        upload = {"name": "f.csv", "mimeType": "text/csv", "buffer": data}
        coordinator.get_by_label(f"{name} file").set_input_files(upload)
    press(coordinator, "Upload")
    go(coordinator, "Programs")
    fill(coordinator, {"Name of the program": "Example State"})
    press(coordinator, "Start a program")
    fill(coordinator, {"Regions": "North\nSouth"})
    press(coordinator, "Save")
    program = coordinator.url
    press(coordinator, "Start a competition")
    coordinator.get_by_text("Autumn prices").click()
    fill(coordinator, {"Name": "State Challenge", "First day": "2026-10-05", "Last day": "2026-10-16"})
    press(coordinator, "Start the competition")
    oversee(coordinator, "Notices and conditions")
    fill(coordinator, {"Announcement": "Welcome, teams"})
    press(coordinator, "Announce")
    fill(coordinator, {"Fewest trades": "1"})
    press(coordinator, "Save")
    return program


def invite_a_teacher(coordinator, new_page):
    press(coordinator, "Invite a teacher")
    teacher = new_page(coordinator.get_by_label("The link").input_value())
    fill(teacher, {"Your name": "Ms. Example", "Email": "e@school.example", "Username": "example"})
    fill(teacher, {"Password": PASSWORD, "Password again": PASSWORD})
    teacher.get_by_label("I am an adult").check()
    press(teacher, "Create my account")
    return teacher


def enter_a_class(teacher):
    """Returns the students' sign-in cards."""
    go(teacher, "New class")
    fill(teacher, {"Class name": "Period 1", "Paste your students": ROSTER})
    press(teacher, "Preview")
    press(teacher, "Import")
    press(teacher, "Make 3 cards")
    cards = read_cards(teacher)
    go(teacher, "Programs")
    press(teacher, "Enter Period 1")
    expect(teacher.get_by_text("teams are in State Challenge")).to_be_visible()
    return cards


def place_the_teacher(coordinator):
    press(coordinator, "1 teacher")
    coordinator.get_by_label("All 1 in this list").check()
    fill(coordinator, {"Set school": "Example High"})
    coordinator.get_by_label("Set region").select_option(label="North")
    press(coordinator, "Approve and set")


def trade_for_a_week(coordinator, ada, ben, cleo):
    expect(ada.get_by_text("Welcome, teams")).to_be_visible()
    trade(ada, "Buy", "100", "RISE")
    trade(ben, "Buy", "200", "CALM")
    trade(cleo, "Sell short", "500", "FALL")
    advance(coordinator, "One week", "Oct 12")
    assert ranking(coordinator) == ["Smelly", "Otters", "Foxes"]


def rename_and_disqualify_the_flagged_leader(coordinator, cleo):
    oversee(coordinator, "Review queue")
    expect(coordinator.get_by_text("$30,000.00 on 2026-10-06 from FALL")).to_be_visible()
    press(coordinator, "Smelly Socks")
    fill(coordinator, {"Reason": "Not a kind name", "New name": "Socks"})
    press(coordinator, "Rename")
    expect(coordinator.get_by_role("heading", name="Audit of Socks")).to_be_visible()
    assert "Cleo" not in coordinator.content()
    fill(coordinator, {"Reason": "Looked up tomorrow's prices"})
    press(coordinator, "Disqualify")
    assert ranking(coordinator) == ["Otters", "Foxes"]
    go(cleo, "Summary")
    expect(cleo.get_by_text("Looked up tomorrow's prices").first).to_be_visible()


def report_a_price_through_the_teacher(ben, teacher):
    go(ben, "Market")
    press(ben, "CALM")
    press(ben, "Report a wrong price")
    fill(ben, {"Day": "2026-10-05", "Your message": "It opened at $30."})
    press(ben, "Send")
    expect(ben.get_by_text("It opened at $30.")).to_be_visible()
    go(teacher, "Needs attention")
    press(teacher, "CALM")
    fill(teacher, {"Your message": "I agree."})
    press(teacher, "Send to the coordinator")


def correct_the_price_and_so_change_the_leader(coordinator, ben):
    oversee(coordinator, "Price reports")
    press(coordinator, "CALM on Oct 5")
    fill(coordinator, {"Your message": "Thank you. I will correct it."})
    press(coordinator, "Answer the team")
    press(coordinator, "Correct this price")
    fill(coordinator, {"The right open": "$30", "Reason": "The exchange's own record"})
    press(coordinator, "Preview")
    assert re.fullmatch(r"Foxes \S+ \S+ \S?\s?\+?\$4,000\.\d\d", table_rows(coordinator)[0])
    press(coordinator, "Post the correction")
    assert ranking(coordinator) == ["Foxes", "Otters"]
    ben.reload()
    expect(ben.get_by_text("I will correct it.")).to_be_visible()
    go(ben, "Summary")
    expect(ben.get_by_text("Corrected CALM's open to $30.00").first).to_be_visible()


def finish_audit_and_publish(coordinator):
    go(coordinator, "Clock and teams")
    press(coordinator, "One week")
    press(coordinator, "Yes, move the clock")
    expect(coordinator.locator("#clock")).to_contain_text("Oct 16")
    audit(coordinator, "Foxes")
    expect(coordinator.get_by_text("agree with the ledger")).to_be_visible()
    fill(coordinator, {"Reason": "Every trade checked"})
    press(coordinator, "Mark as audited")
    oversee(coordinator, "Awards")
    expect(coordinator.get_by_role("heading", name="Provisional results")).to_be_visible()
    fill(coordinator, {"What was checked": "The leaders are audited"})
    press(coordinator, "Publish")


def check_the_winners(coordinator, ben):
    with coordinator.expect_download() as download:
        press(coordinator, "CSV")
    winners = Path(download.value.path()).read_text()
    assert re.search(r"Overall,1,Foxes,.*Example High,North,,Ms\. Example,e@school\.example", winners)
    assert "Socks" not in winners
    press(coordinator, "Certificates")
    expect(coordinator.locator(".certificate").first).to_contain_text("Foxes")
    audit(coordinator, "Socks")
    expect(coordinator.get_by_text("The results are published")).to_be_visible()
    expect(coordinator.get_by_role("button", name="Reinstate")).to_have_count(0)
    go(ben, "Rankings")
    press(ben, "Winners")
    expect(ben.locator(".masonry li").first).to_contain_text("Foxes")


def test_from_an_invitation_to_published_winners(site, new_page):
    assert site.run("adduser", "state", "--role", "coordinator", "--password-stdin", stdin=PASSWORD).returncode == 0
    coordinator = sign_in(new_page(site.start().url), "state", PASSWORD)
    program = open_a_competition(coordinator)
    competition = coordinator.url

    coordinator.goto(program)
    teacher = invite_a_teacher(coordinator, new_page)
    cards = enter_a_class(teacher)
    coordinator.goto(program)
    place_the_teacher(coordinator)

    coordinator.goto(competition)
    advance(coordinator, "Next open", "Oct 5")
    ada, ben, cleo = (sign_in(new_page(site.url), *cards[name]) for name in ("Ada", "Ben", "Cleo"))
    trade_for_a_week(coordinator, ada, ben, cleo)
    rename_and_disqualify_the_flagged_leader(coordinator, cleo)
    report_a_price_through_the_teacher(ben, teacher)
    correct_the_price_and_so_change_the_leader(coordinator, ben)

    finish_audit_and_publish(coordinator)
    check_the_winners(coordinator, ben)
    assert site.run("audit").returncode == 0
