from smg.coursework import journals
from smg.trading import competitions
from tests.support.tabs import open_tab


def test_one_competition_opens_at_once(cast):
    assert open_tab(cast.ada, "home").path == f"/teams/{cast.otters.pk}/"


def test_several_are_listed_newest_first(cast):
    older = cast.otters
    cast.start()
    links = [card["href"] for card in open_tab(cast.ada, "home").page.select("a.card")]
    assert links[:2] == [f"/teams/{cast.otters.pk}/", f"/teams/{older.pk}/"]


def test_an_archived_one_is_left_out(cast):
    competitions.set_archived(cast.competition, True)
    cast.start()
    assert open_tab(cast.ada, "home").path == f"/teams/{cast.otters.pk}/"


def test_a_student_on_no_team_is_told_what_to_do(cast):
    text = open_tab(cast.outsider, "home").text
    assert "Hello, Dev" in text
    assert "Once your teacher puts you on one, reload this page." in text


def test_a_journal_can_be_reached_after_leaving_the_team(cast):
    journals.hand_in(cast.ada, cast.go("10-01 10:00").competition, 1, "My first week")
    cast.ada.memberships.all().delete()
    assert "My first week" in open_tab(cast.ada, "home").follow("Autumn You are not on a team in it now.").text
