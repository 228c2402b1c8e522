from tests.support.tabs import open_tab
from tests.support.term import END


def gradebook_page(cast):
    return open_tab(cast.teacher, "gradebook", cast.competition)


def test_late_work_is_flagged_and_does_not_count_yet(cast, term):
    term.ada_trades().writes(cast.ada, *range(1, 10))
    told = open_tab(cast.ada, "journal", cast.go(END).competition).press("Hand it in", text="Sorry")
    assert "your teacher decides whether it counts" in told.text
    assert term.scores()["Ada"] == 96.7
    assert "Week 10 came after the end , and does not count" in gradebook_page(cast).text


def test_it_counts_once_it_is_accepted(cast, term):
    term.ada_trades().writes(cast.ada, *range(1, 10))
    cast.go(END)
    term.writes(cast.ada, 10)
    after = gradebook_page(cast).press("Count it")
    assert "Late entries that now count: 1." in after.text
    assert "Week 10 came after the end , and counts" in after.text
    assert term.scores()["Ada"] == 100


def test_an_entry_that_was_not_on_the_page_is_not_accepted(cast, term):
    cast.go(END)
    term.writes(cast.ada, 9, 10)
    page = gradebook_page(cast)
    term.writes(cast.ben, 10)
    assert "Late entries that now count: 2." in page.press("Count them all").text
    assert term.grades()["Ben"].journal.done == 0


def test_another_classs_entry_is_not_accepted(cast, term):
    zed = term.second_period.students.get()
    cast.go(END)
    term.writes(cast.ada, 10).writes(zed, 10)
    assert "now count: 0." in gradebook_page(cast).press("Count it", late=zed.journal.get().pk).text
