from datetime import date

from accounts import invitations
from smg.rules.settings import Rules
from smg.trading import access, entries
from smg.trading.competitions import create_competition
from smg.trading.models import Competition
from tests.support.tabs import open_tab


def started_by(colleague, cast, *classrooms):
    return create_competition(colleague, "His", cast.market, date(2026, 10, 1), date(2026, 10, 30), Rules(), classrooms)


def options(cast):
    return open_tab(cast.teacher, "class_options", cast.classroom)


def test_the_co_teacher_loses_the_class_and_unused_links_stop_working(cast, colleague):
    token = invitations.invite(cast.teacher, classroom=cast.classroom)
    assert "The class is yours alone again." in options(cast).press("Stop sharing").text
    assert not colleague.taught().exists()
    assert invitations.find(token) is None


def test_it_is_not_offered_for_a_class_that_is_not_shared(cast):
    assert "Stop sharing" not in options(cast).text


def test_when_sharing_stops_the_class_leaves_his_competition(cast, colleague):
    his = started_by(colleague, cast, cast.classroom, cast.outsider.classroom)
    page = options(cast)
    assert "the class is taken out of His" in page.text
    page.press("Stop sharing")
    assert not entries.is_playing(his, cast.classroom)
    assert [team.name for team in access.teams_for(colleague).filter(withdrawn=False)] == ["Owls"]
    assert not any(access.teaches(colleague, team) for team in his.teams.filter(withdrawn=True))


def test_it_is_not_taken_out_of_one_that_the_page_did_not_name(cast, colleague):
    page = options(cast)
    his = started_by(colleague, cast, cast.classroom, cast.outsider.classroom)
    assert "the class is taken out of His" in page.press("Stop sharing").text
    assert entries.is_playing(his, cast.classroom)


def test_a_competition_that_he_started_for_the_class_alone_stays_with_the_class(cast, colleague):
    his = started_by(colleague, cast, cast.classroom)
    options(cast).press("Stop sharing")
    assert Competition.objects.get(pk=his.pk).owner == cast.teacher
    assert not access.competitions_for(colleague).exists()


def test_the_class_stays_in_a_competition_of_his_that_has_ended(cast, colleague):
    cast.competition = started_by(colleague, cast, cast.classroom, cast.outsider.classroom)
    page = options(cast.go("10-30 16:00"))
    assert "taken out" not in page.text
    page.press("Stop sharing")
    assert entries.is_playing(cast.competition, cast.classroom)
