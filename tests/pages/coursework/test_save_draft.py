"""Saving a draft with the button, and as the page's script does."""

from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from smg.coursework import drafts, erasure
from smg.coursework.models import JournalWeek
from tests.support.tabs import open_tab
from tests.support.term import kept, save


def journal(cast):
    return open_tab(cast.ada, "journal", cast.competition)


def deliver(tab, text, edits=1):
    """As the page's script does, but from a browser in which nobody is signed in."""
    sent = {"permit": tab.page.select_one("[data-permit]")["data-permit"], "text": text, "edits": edits}
    sent |= {name: tab.value_of(name) for name in ("version", "editor")}
    return Client(enforce_csrf_checks=True).post("/journal-drafts/", sent)


def test_a_stale_empty_page_wipes_nothing(cast):
    stale = journal(cast)
    journal(cast).press("Save as a draft", text="Words")
    stale.press("Save as a draft")
    assert kept() == ("Words", [])


def test_a_draft_is_delivered_after_its_writer_was_signed_out_and_nothing_can_be_read_that_way(cast):
    tab = journal(cast)
    tab.press("Not you?")
    assert deliver(tab, "Typed before the bell").json() == {"version": 1, "is_the_draft": True}
    assert kept() == ("Typed before the bell", [])


def test_the_browser_is_told_to_drop_a_draft_of_someone_erased(cast):
    tab = journal(cast)
    erasure.erase(cast.ada, cast.teacher)
    assert deliver(tab, "Too late").status_code == 410
    assert Client().post("/journal-drafts/", {"permit": "forged", "text": "No"}).status_code == 410
    assert not JournalWeek.objects.exists()


def test_a_draft_comes_back_and_is_not_handed_in(cast):
    after = journal(cast).press("Save as a draft", text="\nHalf a <thought>")
    assert "Your draft is saved." in after.text
    assert after.value_of("text") == "\nHalf a <thought>"
    assert JournalWeek.objects.get().text == ""


def test_the_page_says_when_the_draft_is_not_what_was_handed_in(cast):
    handed_in = journal(cast).press("Hand it in", text="Hats")
    assert "Changed since" not in handed_in.text
    assert "Changed since you handed it in" in handed_in.press("Save as a draft", text="Socks").text


def test_a_stale_page_says_that_both_versions_are_kept(cast):
    stale = journal(cast)
    journal(cast).press("Save as a draft", text="New")
    assert "so both versions are kept" in stale.press("Save as a draft", text="Old").text


def test_a_script_is_told_to_drop_words_that_can_never_fit(cast):
    reply = deliver(journal(cast), "x" * 5001)
    assert reply.status_code == 410
    assert reply.json() == {"problem": "That is too long to save. Keep it under 5,000 characters."}


@pytest.mark.parametrize(("days", "status"), [(119, 200), (121, 410)])
def test_a_permit_outlasts_a_summer(cast, days, status):
    tab = journal(cast)
    with time_machine.travel(timezone.now() + timedelta(days=days)):
        assert deliver(tab, "From June").status_code == status


def test_a_script_is_told_to_hold_on_to_words_while_there_are_too_many_versions(cast, monkeypatch):
    monkeypatch.setattr(drafts, "MOST_OTHER_DRAFTS", 1)
    tab = journal(cast)
    for editor in ("laptop", "phone"):
        save(cast, f"From my {editor}", 0, editor, 1)
    reply = deliver(tab, "A third")
    assert reply.status_code == 409
    assert "too many other versions" in reply.json()["problem"]


def test_a_draft_that_is_too_long_comes_back_whole_and_can_be_handed_in_shorter(cast):
    again = journal(cast).press("Save as a draft", text="x" * 5001)
    assert again.value_of("text") == "x" * 5001
    assert "Week 1 is handed in." in again.press("Hand it in", text="x").text
