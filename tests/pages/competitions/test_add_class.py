from smg.trading import entries
from tests.support.cast import make_class
from tests.support.prose import each
from tests.support.tabs import open_tab


def settings_page(cast, user=None):
    return open_tab(user or cast.teacher, "settings", cast.competition)


def test_a_class_joins_with_its_teams(cast):
    make_class(cast.teacher, "Period 2", Owls=["Dev"])
    joined = settings_page(cast).press("Add Period 2")
    assert "Period 2 has joined the competition." in joined.text
    assert "Owls" in joined.text


def test_a_class_that_is_playing_is_not_offered_again(cast):
    assert each(settings_page(cast), ".lines .button") == ["Take out Period 1"]


def test_adding_it_from_two_tabs_makes_its_teams_once(cast):
    make_class(cast.teacher, "Period 2", Owls=["Dev"])
    for tab in [settings_page(cast), settings_page(cast)]:
        tab.press("Add Period 2")
    assert cast.competition.teams.filter(name="Owls").count() == 1


def test_after_the_end_no_class_is_added_or_taken_out(cast):
    make_class(cast.teacher, "Period 2")
    stale = settings_page(cast)
    assert each(settings_page(cast.go("11-30 16:00")), ".lines .button") == []
    assert "no class can join it" in stale.press("Add Period 2").text


def test_a_coordinator_is_not_shown_every_class_in_the_program(cast):
    cast.join_program(owner=cast.coordinator)
    assert "Period 1" not in settings_page(cast, cast.coordinator).text


def test_a_coordinator_brings_back_another_teachers_class(cast):
    cast.join_program(owner=cast.coordinator)
    entries.take_class_out(cast.competition, cast.classroom, cast.coordinator, "By mistake")
    tab = settings_page(cast, cast.coordinator)
    assert "Period 1 Ms. Example, taken out" in tab.text
    tab.press("Bring back Period 1")
    assert not cast.otters.withdrawn
