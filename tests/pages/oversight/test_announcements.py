"""Making and removing announcements."""

from tests.support.tabs import open_tab


def terms(cast):
    return open_tab(cast.teacher, "terms", cast.competition)


def test_students_see_it(cast):
    assert "Quiz on Friday" in terms(cast).press("Announce", text="Quiz on Friday").text
    assert "Quiz on Friday" in open_tab(cast.ada, "summary", cast.otters).text


def test_a_blank_one_is_refused(cast):
    assert "This field is required." in terms(cast).press("Announce", text=" ").text
    assert not cast.competition.announcements.exists()


def test_a_long_one_is_kept_for_fixing_and_the_terms_can_still_be_saved(cast):
    page = terms(cast).press("Announce", text="x" * 1001)
    assert page.value_of("text") == "x" * 1001
    assert "Saved." in page.press("Save", min_trades=2).text


def test_remove_takes_away_only_its_own(cast):
    page = terms(cast).press("Announce", text="Older").press("Announce", text="Newer").press("Remove")
    assert ("Older" in page.text, "Newer" in page.text) == (True, False)


def test_removing_it_from_two_tabs_is_harmless(cast):
    first = terms(cast).press("Announce", text="Older").press("Announce", text="Newer")
    second = first.reload()
    first.press("Remove")
    assert "Older" in second.press("Remove").text


def test_one_is_not_removed_through_another_competition(cast):
    first = cast.competition
    form = terms(cast).press("Announce", text="Quiz on Friday").fill_in("Remove")
    form.address = form.address.replace(f"/competitions/{first.pk}/", f"/competitions/{cast.start().pk}/")
    assert form.send().response.status_code == 200
    assert first.announcements.count() == 1
