"""What a co-teacher can do, what stopping takes back, and handing a class over."""

from datetime import date

import pytest

from accounts.models import User
from smg.coursework import moves
from smg.rules.settings import Rules
from smg.trading import access, entries, plans
from smg.trading.competitions import create_competition
from smg.trading.models import Competition
from tests.support.cast import browser_of
from tests.support.tabs import open_tab


@pytest.fixture
def colleague(cast):
    cast.classroom.co_teachers.add(cast.other_teacher)
    return cast.other_teacher


def started_by(colleague, cast, *classrooms):
    return create_competition(colleague, "His", cast.market, date(2026, 10, 1), date(2026, 10, 30), Rules(), classrooms)


def options(cast):
    return open_tab(cast.teacher, "class_options", cast.classroom)


def test_a_co_teachers_goals_reach_only_the_shared_class(cast, term, colleague):
    plans.change_for_every_class(cast.competition, cast.teacher, {"prompts": ["Hers"], "reasons_goal": 8})
    open_tab(colleague, "goals", cast.competition).press("Save", prompts="His")
    shared = plans.plan_for(cast.competition, cast.classroom)
    assert (shared.prompts, shared.reasons_goal) == (["His"], 8)
    assert plans.plan_for(cast.competition, term.second_period).prompts == ["Hers"]


def test_an_owner_sets_goals_for_one_class_or_for_all(cast, term):
    open_tab(cast.teacher, "goals", cast.competition).press("Save for Period 1 only", holdings_goal=2)
    open_tab(cast.teacher, "goals", cast.competition).press("Save for all", reasons_goal=6)
    found = [plans.plan_for(cast.competition, classroom) for classroom in (cast.classroom, term.second_period)]
    assert [(plan.holdings_goal, plan.reasons_goal) for plan in found] == [(2, 6), (5, 6)]


def test_a_co_teacher_cannot_take_a_student_away(cast, colleague):
    his = cast.outsider.classroom
    assert "Select a valid choice" in open_tab(colleague, "student", cast.ada).press("Save", classroom=his.pk).text
    User.objects.filter(pk=cast.ada.pk).update(sis_id="600601")
    roster = "First name,Student ID\nAda,600601"
    preview = open_tab(colleague, "add_students", his).press("Preview", names=roster)
    preview.press("Import", move=cast.ada.pk)
    assert browser_of(colleague).post(f"/students/{cast.ada.pk}/erase/").status_code == 403
    assert User.objects.get(pk=cast.ada.pk).classroom == cast.classroom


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


def test_a_class_that_is_handed_over_keeps_its_marks(cast, term, colleague):
    plans.change_for_every_class(cast.competition, cast.teacher, {"holdings_goal": 10})
    term.ada_trades()
    before = term.scores()
    options(cast).press("Hand the class over", to=colleague.pk, stay_on=None)
    assert term.scores() == before
    assert list(colleague.classrooms.all()) == [cast.classroom]
    assert cast.classroom not in cast.teacher.taught()
    assert Competition.objects.get().owner == cast.teacher, "her other class is in it too"
    moves.set_withdrawn(User.objects.get(pk=cast.ben.pk), True, colleague)


def test_its_own_competition_goes_with_it(cast, colleague):
    options(cast).press("Hand the class over", to=colleague.pk)
    assert Competition.objects.get().owner == colleague
    assert cast.classroom in cast.teacher.taught()
    assert cast.market.name not in open_tab(colleague, "home").text
    assert cast.market.name in open_tab(cast.teacher, "home").text


def test_in_a_program_the_coordinator_is_asked_to_approve_the_new_teacher(cast, colleague):
    cast.join_program(owner=cast.coordinator)
    options(cast).press("Hand the class over", to=colleague.pk)
    assert not cast.program.participants.get(teacher=colleague).approved
    assert cast.competition.log.get().what == "Handed a class to other"
