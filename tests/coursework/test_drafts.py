"""An older draft never replaces a newer one, and a conflict keeps both."""

import pytest
from django.test import Client

from smg.coursework import drafts, erasure
from smg.coursework.drafts import Writing
from smg.coursework.models import JournalWeek, OtherDraft
from tests.support.tabs import open_tab


def save(cast, *writing):
    return drafts.save(cast.ada, cast.competition, 1, Writing(*writing))


def kept():
    return JournalWeek.objects.get().draft, list(OtherDraft.objects.values_list("text", flat=True))


def journal(cast):
    return open_tab(cast.ada, "journal", cast.competition)


def deliver(tab, text, edits=1):
    """As the page's script does, but from a browser in which nobody is signed in."""
    sent = {"permit": tab.page.select_one("[data-permit]")["data-permit"], "text": text, "edits": edits}
    sent |= {name: tab.value_of(name) for name in ("version", "editor")}
    return Client(enforce_csrf_checks=True).post("/journal-drafts/", sent)


def test_a_page_that_has_seen_the_draft_replaces_it(cast):
    version = save(cast, "One", 0, "laptop", 1).version
    assert save(cast, "One, two", version, "phone", 1).is_the_draft
    assert kept() == ("One, two", [])


def test_a_page_that_has_not_is_kept_beside_it_however_long_it_writes_on(cast):
    save(cast, "From the phone", 0, "phone", 1)
    assert not save(cast, "From", 0, "laptop", 1).is_the_draft
    save(cast, "From the laptop", 0, "laptop", 3)
    save(cast, "From the", 0, "laptop", 2)
    assert kept() == ("From the phone", ["From the laptop"])


def test_one_pages_saves_can_arrive_in_any_order_with_no_reply(cast):
    for text, edits in (("One", 1), ("One two three", 3), ("One two", 2)):
        assert save(cast, text, 0, "laptop", edits).is_the_draft
    assert kept() == ("One two three", [])


def test_a_stale_empty_page_wipes_nothing(cast):
    stale = journal(cast)
    journal(cast).press("Save as a draft", text="Words")
    stale.press("Save as a draft")
    assert kept() == ("Words", [])


def test_a_second_tab_hands_in_nothing_over_newer_words(cast):
    stale = journal(cast)
    journal(cast).press("Hand it in", text="New")
    told = stale.press("Hand it in", text="Old")
    assert "It is not handed in yet" in told.text
    assert (JournalWeek.objects.get().text, kept()) == ("New", ("New", ["Old"]))


@pytest.mark.parametrize(
    ("choice", "result"),
    [("Add it", ("New\n\nOld", [])), ("Use it instead", ("Old", ["New"])), ("Delete it", ("New", []))],
)
def test_the_student_chooses(cast, choice, result):
    save(cast, "New", 0, "phone", 1)
    save(cast, "Old", 0, "laptop", 1)
    first = journal(cast)
    second = journal(cast)
    first.press(choice)
    assert "dealt with already" in second.press(choice).text
    assert kept() == result


def test_a_version_that_has_grown_is_not_deleted_unseen(cast):
    save(cast, "New", 0, "phone", 1)
    save(cast, "Old", 0, "laptop", 1)
    page = journal(cast)
    save(cast, "Old, and much more", 0, "laptop", 2)
    page.press("Delete it")
    assert kept() == ("New", ["Old, and much more"])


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


def test_writing_that_is_too_long_comes_back_whole(cast):
    text = "word " * 1001
    told = journal(cast).press("Hand it in", text=text)
    assert "too long" in told.text
    assert told.value_of("text") == text


def test_line_breaks_count_once(cast):
    journal(cast).press("Hand it in", text="a\r\n" * 2500)
    assert len(JournalWeek.objects.get().text) == 5000
