from smg.coursework.models import JournalWeek
from tests.support.tabs import open_tab
from tests.support.term import END, kept


def journal(cast, query=""):
    return open_tab(cast.ada, "journal", cast.competition, query=query)


def test_it_can_be_handed_in_and_changed(cast):
    after = journal(cast).press("Hand it in", text="Hats")
    assert "Week 1 is handed in. You can still change it." in after.text
    after.press("Hand it in again", text="Hats and socks")
    assert JournalWeek.objects.get().text == "Hats and socks"


def test_an_earlier_week_is_handed_in_as_that_week(cast):
    after = journal(cast.go("10-12 10:00"), "week=2").press("Hand it in", text="Hats")
    assert after.value_of("text") == "Hats"
    assert JournalWeek.objects.get().week == 2


def test_a_page_left_open_over_the_weekend_keeps_its_week(cast):
    page = journal(cast)
    cast.go("10-05 10:00")
    page.press("Hand it in", text="Hats")
    assert JournalWeek.objects.get().week == 1


def test_a_blank_entry_is_refused(cast):
    assert "Write something before you hand it in." in journal(cast).press("Hand it in", text=" \n").text
    assert not JournalWeek.objects.exclude(handed_in_at=None).exists()


def test_the_links_to_other_weeks_work_after_a_refusal(cast, term):
    term.writes(cast.ada, 1)
    again = journal(cast.go("10-05 10:00")).press("Hand it in", text="")
    assert again.follow("Week 1").value_of("text") == "My thoughts"


def test_a_change_after_the_end_says_that_both_versions_are_seen(cast, term):
    term.writes(cast.ada, 10)
    after = journal(cast.go(END)).press("Hand it in", text="Second thoughts")
    assert "Week 10 is changed after the end, so your teacher sees both versions." in after.text


def test_a_second_tab_hands_in_nothing_over_newer_words(cast):
    stale = journal(cast)
    journal(cast).press("Hand it in", text="New")
    assert "It is not handed in yet" in stale.press("Hand it in", text="Old").text
    assert JournalWeek.objects.get().text == "New"
    assert kept() == ("New", ["Old"])


def test_writing_that_is_too_long_comes_back_whole(cast):
    text = "word " * 1001
    told = journal(cast).press("Hand it in", text=text)
    assert "too long" in told.text
    assert told.value_of("text") == text


def test_line_breaks_count_once(cast):
    journal(cast).press("Hand it in", text="a\r\n" * 2500)
    assert len(JournalWeek.objects.get().text) == 5000
