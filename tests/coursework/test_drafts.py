"""An older draft never replaces a newer one, and a conflict keeps both."""

import pytest

from smg.coursework import drafts, erasure
from smg.coursework.models import OtherDraft
from smg.trading.errors import Conflict
from tests.support.term import kept, save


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


def test_the_same_words_from_another_page_are_no_conflict(cast):
    save(cast, "Hats", 0, "phone", 1)
    assert save(cast, "Hats\n", 0, "laptop", 1) == (1, True)
    assert kept() == ("Hats", [])


def test_words_that_were_typed_and_taken_back_do_not_return_late(cast):
    for text, edits in (("One", 1), ("One", 3), ("One two", 2)):
        save(cast, text, 0, "laptop", edits)
    assert kept() == ("One", [])


def test_a_version_that_another_tab_has_just_added_is_not_added_again(cast):
    save(cast, "New", 0, "phone", 1)
    save(cast, "Old", 0, "laptop", 1)
    in_one_tab = OtherDraft.objects.get()
    in_another = OtherDraft.objects.get()
    drafts.add_to_the_draft(in_one_tab)
    with pytest.raises(Conflict, match="dealt with already"):
        drafts.add_to_the_draft(in_another)
    assert kept() == ("New\n\nOld", [])


def test_a_page_that_is_still_open_does_not_write_an_erased_name_back_over_the_draft(cast):
    version = save(cast, "Ben chose hats", 0, "laptop", 1).version
    erasure.erase(cast.ben, cast.teacher)
    assert not save(cast, "Ben chose hats, and", version, "laptop", 2).is_the_draft
    assert kept()[0] == "[name] chose hats"
