from smg.trading.models import Team
from tests.support.prose import each
from tests.support.tabs import open_tab


def question(cast, user=None):
    return open_tab(user or cast.teacher, "take_class_out", cast.competition, cast.classroom)


def test_the_owner_takes_a_class_out_and_can_add_it_again(cast):
    done = question(cast).press("Take it out", reason="Wrong class")
    assert "Period 1 is out of Autumn." in done.text
    assert each(done, ".lines .button") == ["Add Period 1"]
    assert not Team.objects.filter(withdrawn=False).exists()


def test_it_needs_a_reason(cast):
    assert each(question(cast).press("Take it out"), ".problem") == ["This field is required."]
    assert not cast.otters.withdrawn


def test_a_teacher_who_leaves_a_programs_competition_lands_on_programs(cast):
    cast.join_program(owner=cast.coordinator)
    assert question(cast).press("Take it out", reason="No time").path == "/programs/"


def test_a_coordinator_is_told_whose_class_it_is(cast):
    cast.join_program(owner=cast.coordinator)
    assert "Taught by Ms. Example" in question(cast, cast.coordinator).text


def test_locked_teams_are_warned_of(cast):
    cast.join_program(owner=cast.coordinator, rosters_locked=True)
    assert "only the coordinator could bring it back" in question(cast).text


def test_a_second_tab_is_told_that_it_is_out_already(cast):
    stale = question(cast)
    question(cast).press("Take it out", reason="Wrong class")
    assert "Period 1 is not in this competition." in stale.press("Take it out", reason="Again").text
