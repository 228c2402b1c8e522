"""A team's audit, and what can be done to the team from it."""

from django.db.models import F
from django.utils import timezone

from smg.oversight import corrections
from smg.oversight.corrections import posting
from smg.trading.models import Competition, Team
from tests.support.programs import buttons
from tests.support.tabs import open_tab


def audit(cast):
    return open_tab(cast.teacher, "audit", cast.otters)


def test_books_that_agree_with_the_ledger(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    text = audit(cast.go("10-05 20:00")).text
    assert "Its cash, positions and statements agree with the ledger." in text
    assert "Overall: 1st of 1" in text


def test_books_that_do_not(cast):
    Team.objects.filter(name="Otters").update(cash=F("cash") + 1)
    page = audit(cast)
    assert "agree with the ledger" not in page.text
    assert "cash" in page.page.select_one("main .notice.error").text


def test_it_shows_the_conditions_for_awards(cast):
    Competition.objects.update(min_trades=2)
    assert "Make 2 trades (0 so far) by Nov 30 Not yet" in audit(cast).text


def test_renaming(cast):
    assert "Audit of Seals" in audit(cast).press("Rename", name="Seals", reason="Asked for").text


def test_renaming_needs_a_name(cast):
    page = audit(cast).press("Rename", reason="Asked for")
    assert "Give the team's new name." in page.text
    assert page.value_of("reason") == "Asked for"


def test_a_warning_reaches_the_team(cast):
    assert "Done, and logged." in audit(cast).press("Warn", reason="Too loud").text
    assert "Too loud" in open_tab(cast.ada, "summary", cast.otters).text


def test_every_action_needs_a_reason(cast):
    for button in ("Rename", "Mark as audited", "Warn", "Disqualify"):
        assert "This field is required." in audit(cast).press(button).text
    assert not cast.otters.log.exists()


def test_a_new_name_is_not_dropped_by_another_button(cast):
    page = audit(cast).press("Warn", reason="Unkind name", name="Seals")
    assert "Press Rename" in page.text
    assert not cast.otters.log.exists()
    assert "Audit of Seals" in page.press("Rename").text


def test_disqualifying_and_reinstating(cast):
    page = audit(cast).press("Disqualify", reason="Shared a password")
    assert cast.otters.disqualified
    assert buttons(page) == ["Rename", "Mark as audited", "Warn", "Reinstate"]
    page.press("Reinstate", reason="Appeal upheld")
    assert not cast.otters.disqualified


def test_disqualifying_from_two_tabs_does_not_reinstate(cast):
    second = audit(cast)
    audit(cast).press("Disqualify", reason="Shared a password")
    assert "already" in second.press("Disqualify", reason="Shared a password").text
    assert cast.otters.disqualified


def test_a_team_is_not_marked_as_audited_if_its_books_changed_meanwhile(cast):
    order = cast.go("10-05 10:00").order("buy", 10, "CALM")
    page = audit(cast)
    posting.post(cast.competition, cast.teacher, corrections.void(order), "Why")
    again = page.press("Mark as audited", reason="Checked")
    assert "books have changed" in again.text
    assert "Audited this team" not in again.text
    assert again.press("Mark as audited").text.count("Audited this team") == 1


def test_once_published_only_its_name_can_change(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    old = audit(cast)
    Competition.objects.update(published_at=timezone.now())
    page = old.press("Warn", reason="Late")
    assert "The results are published, so nothing in this competition can change." in page.text
    assert buttons(page) == ["Rename"]
    assert not page.page.select("a[href$='void/']")


def test_after_a_refusal_the_next_page_of_orders_opens(cast, monkeypatch):
    monkeypatch.setattr("smg.pages.shared.requests.ROWS_PER_PAGE", 1)
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    cast.order("buy", 10, "RISE")
    assert "Void Buy 10 shares of CALM" in audit(cast).press("Warn").follow("Next").text
