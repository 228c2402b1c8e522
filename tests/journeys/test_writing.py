"""Journals and comments in a real browser, with 400 ms of latency, closed lids and shared Chromebooks."""

from datetime import timedelta

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from accounts import classes, sessions
from smg.coursework import journals
from smg.coursework.models import JournalWeek, OtherDraft
from smg.trading.models import Order
from tests.support.browser import PHONE, fill, go, press, sign_in, slow_down
from tests.support.server import wait_for


@pytest.fixture
def cart(cast, slow_page):
    """Ada's journal, on a Chromebook from the cart."""
    return slow_page(cast.ada, "journal", cast.competition)


def write(page, text, status="Draft saved"):
    page.locator("textarea").fill(text)
    expect(page.locator("output")).to_have_text(status)


def another_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return slow_down(tab)


def close_the_lid_on(page, text):
    """Returns a way to open it again, at some address."""
    page.context.route("**/*", lambda request: request.abort())
    write(page, text, "Not saved yet. It is kept on this computer.")
    context = page.context
    page.evaluate("void (window.fetch = () => new Promise(() => {}))")  # A lid gives no last chance to send.
    page.close()

    def open_it(address):
        context.unroute("**/*")
        tab = context.new_page()
        tab.goto(address)
        return tab

    return open_it


def wait_until_no_draft_is_left_in(page):
    wait_for(lambda: "draft" not in page.evaluate("JSON.stringify(localStorage)"), seconds=20)


def everything_written():
    return JournalWeek.objects.get().draft, list(OtherDraft.objects.values_list("text", flat=True))


def test_saved_is_said_only_once_the_server_has_it(cart):
    cart.locator("textarea").fill("First thoughts")
    expect(cart.locator("output")).to_have_text("Saving…")
    expect(cart.locator("output")).to_have_text("Draft saved")
    assert everything_written() == ("First thoughts", [])


def test_a_paste_that_does_not_fit_says_so(cart):
    cart.context.grant_permissions(["clipboard-read", "clipboard-write"])
    cart.evaluate("navigator.clipboard.writeText('x'.repeat(6000))")
    with cart.expect_event("dialog") as warning:
        cart.locator("textarea").press("Control+V")
    assert "the last 1000" in warning.value.message


def test_a_second_tab_never_posts_its_old_text_over_the_new(cart):
    old_tab = another_tab(cart)
    write(cart, "The new text")
    write(old_tab, "The old text", "Kept as another version")
    assert everything_written() == ("The new text", ["The old text"])

    press(old_tab, "Hand it in")
    expect(old_tab.get_by_role("heading", name="Another version of this week")).to_be_visible()
    assert JournalWeek.objects.get().text == ""
    press(old_tab, "Add it to my draft")
    expect(old_tab.locator("textarea")).to_have_value("The new text\n\nThe old text")


def test_handing_in_straight_after_typing_leaves_one_version(cart):
    write(cart, "Start")
    cart.locator("textarea").fill("Start, and finish")
    press(cart, "Hand it in")
    expect(cart.get_by_text("is handed in")).to_be_visible()
    wait_until_no_draft_is_left_in(cart)
    assert JournalWeek.objects.get().text == "Start, and finish"
    assert everything_written() == ("Start, and finish", [])


def test_a_draft_left_on_a_closed_chromebook_is_kept_beside_a_newer_one_from_a_phone(cast, cart, slow_page):
    journal = cart.url
    open_it = close_the_lid_on(cart, "From school")
    write(slow_page(cast.ada, "journal", cast.competition, viewport=PHONE), "From home")
    morning = open_it(journal)
    expect(morning.locator(".other-draft")).to_contain_text("From school")
    expect(morning.locator("textarea")).to_have_value("From home")
    assert everything_written() == ("From home", ["From school"])


def test_writing_survives_an_idle_sign_out_and_the_next_student_cannot_read_it(cast, cart, monkeypatch):
    [card] = classes.issue_cards([cast.ben])
    journal = cart.url
    open_it = close_the_lid_on(cart, "A private thought")
    with monkeypatch.context() as much_later:
        much_later.setattr(sessions, "IDLE_AFTER", timedelta(0))
        page = open_it(journal)
    expect(page.get_by_label("Username")).to_be_visible()
    wait_until_no_draft_is_left_in(page)
    assert everything_written() == ("A private thought", [])

    sign_in(page, card.student.username, card.password)
    go(page, "Journal")
    expect(page.locator("textarea")).to_have_value("")
    assert JournalWeek.objects.get().student == cast.ada


def test_the_last_students_tabs_go_blank_when_another_signs_in(cast, cart):
    [card] = classes.issue_cards([cast.ben])
    tab = another_tab(cart)
    cart.locator("textarea").fill("A private thought")
    press(tab, "Not you?")
    sign_in(tab, card.student.username, card.password)
    expect(tab.locator("#equity")).to_be_visible()

    expect(cart.locator("textarea")).to_have_count(0)
    wait_until_no_draft_is_left_in(cart)
    assert everything_written() == ("A private thought", [])
    for page in (cart, tab):
        for _ in range(2):
            page.go_back()
            assert "private thought" not in page.evaluate(
                "[...document.querySelectorAll('textarea')].map(t => t.value).join()"
            )


def test_a_reason_outlasts_an_idle_sign_out_until_it_is_sent(cast, slow_page, monkeypatch):
    [card] = classes.issue_cards([cast.ada])
    page = slow_page(cast.ada, "trade", cast.otters)
    order = {"Company or symbol": "CALM", "How many?": "10"}
    fill(page, order | {"Why this trade?": "Everyone eats breakfast"})
    expect(page.locator("#place")).to_be_visible()
    with monkeypatch.context() as much_later:
        much_later.setattr(sessions, "IDLE_AFTER", timedelta(0))
        press(page, "Buy 10 shares")
        expect(page.get_by_label("Username")).to_be_visible()
    sign_in(page, card.student.username, card.password)
    go(page, "Trade")
    expect(page.get_by_label("Why this trade?")).to_have_value("Everyone eats breakfast")

    fill(page, order)
    press(page, "Buy 10 shares")
    expect(page.get_by_text("Done, at $50.00")).to_be_visible()
    page.wait_for_load_state()
    assert Order.objects.get().note == "Everyone eats breakfast"
    assert "breakfast" not in page.evaluate("JSON.stringify(localStorage)")


def test_an_unsent_reason_is_gone_when_a_teammate_signs_in(cast, slow_page):
    [card] = classes.issue_cards([cast.ben])
    page = slow_page(cast.ada, "trade", cast.otters)
    fill(page, {"Why this trade?": "A private thought"})
    press(page, "Not you?")
    sign_in(page, card.student.username, card.password)
    go(page, "Trade")
    expect(page.get_by_label("Why this trade?")).to_have_value("")
    assert "private" not in page.evaluate("JSON.stringify(localStorage)")


def test_trying_a_refused_order_again_does_not_bring_back_another_tickets_reason(cast, page_of):
    refused = cast.order("sell", 10, "RISE")
    page = page_of(cast.ada, "trade", cast.otters)
    reason = page.get_by_label("Why this trade?")
    reason.fill("Everyone eats breakfast")
    page.goto(reverse("order", args=[refused.pk]))
    press(page, "Change it and try again")
    page.wait_for_url("**again=*")
    expect(reason).to_have_value("")

    reason.fill("Rockets are dear")
    page.reload()
    expect(reason).to_have_value("Rockets are dear")


@pytest.fixture
def comments(cast, slow_page):
    journals.hand_in(cast.ada, cast.competition, 1, "We bought hats.")
    page = slow_page(cast.teacher, "journals", cast.competition)
    return page, page.locator(f"#student-{cast.ada.pk}")


def test_a_comment_that_fails_never_says_saved_and_is_sent_again(comments):
    page, row = comments
    row.get_by_role("textbox").fill("Good")
    expect(row.locator("output")).to_have_text("Saved")
    page.route("**/*", lambda request: request.abort())
    row.get_by_role("textbox").fill("Good. Why hats?")
    expect(row.locator("output")).to_contain_text("Not saved")
    assert JournalWeek.objects.get().comment == "Good"
    page.unroute("**/*")
    expect(row.locator("output")).to_have_text("Saved")
    assert JournalWeek.objects.get().comment == "Good. Why hats?"


def test_an_older_page_of_comments_undoes_no_comment(cast, comments):
    _, row = comments
    journals.respond(cast.ada, cast.competition, 1, comment="From the other teacher")
    row.get_by_label("Excused").check()
    expect(row.locator("output")).to_have_text("Saved")
    expect(row.get_by_role("textbox")).to_have_value("From the other teacher")
    assert JournalWeek.objects.values_list("comment", "excused").get() == ("From the other teacher", True)


def test_what_is_typed_while_a_save_is_on_its_way_is_kept(comments):
    page, row = comments
    field = row.get_by_role("textbox")
    with page.expect_request(lambda request: request.method == "POST"):
        field.press_sequentially("Good")
    field.press_sequentially(". Why hats?")
    expect(row.locator("output")).to_have_text("Saved")
    expect(field).to_have_value("Good. Why hats?")
    assert JournalWeek.objects.get().comment == "Good. Why hats?"


def test_a_comment_begun_while_another_teachers_is_arriving_replaces_it_only_on_save(cast, comments):
    page, row = comments
    journals.respond(cast.ada, cast.competition, 1, comment="From the other teacher")
    with page.expect_request(lambda request: request.method == "POST"):
        row.get_by_label("Excused").check()
    row.get_by_role("textbox").fill("Mine")
    expect(row.locator("output")).to_contain_text("Someone changed this to “From the other teacher”")
    assert JournalWeek.objects.get().comment == "From the other teacher"

    row.get_by_role("button", name="Save").click()
    expect(row.locator("output")).to_have_text("Saved")
    assert JournalWeek.objects.get().comment == "Mine"


def type_while_signed_out(page, row):
    """Returns another tab, at the sign-in page."""
    page.context.clear_cookies(name="sessionid")
    row.get_by_role("textbox").fill("Good")
    expect(row.locator("output")).to_contain_text("Not saved. You are signed out")
    page.wait_for_event("requestfinished", lambda request: "/clock/" in request.url)  # which must not reload the page
    expect(row.get_by_role("textbox")).to_have_value("Good")
    return another_tab(page)


def test_a_teacher_who_was_signed_out_can_sign_in_from_another_tab_and_save_the_comment(cast, comments):
    page, row = comments
    tab = type_while_signed_out(page, row)
    expect(page.get_by_text("We bought hats.")).to_be_hidden()

    cast.teacher.set_password("a long password")
    cast.teacher.save()
    sign_in(tab, cast.teacher.username, "a long password")
    row.get_by_role("button", name="Save").click()
    expect(row.locator("output")).to_have_text("Saved")
    assert JournalWeek.objects.get().comment == "Good"


def test_an_unsaved_comment_is_gone_when_someone_else_signs_in(cast, comments):
    [card] = classes.issue_cards([cast.ben])
    page, row = comments
    sign_in(type_while_signed_out(page, row), card.student.username, card.password)
    expect(page.locator("#equity")).to_be_visible()
    assert JournalWeek.objects.get().comment == ""


def test_a_comment_is_delivered_even_if_the_page_is_left_at_once(comments):
    page, row = comments
    row.get_by_role("textbox").fill("Good")
    page.goto("/")
    wait_for(lambda: JournalWeek.objects.get().comment == "Good", seconds=10)
