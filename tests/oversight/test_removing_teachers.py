"""Refusing and removing a program's teachers."""

import pytest
from django.core.exceptions import ValidationError

from accounts import invitations
from accounts.models import Role, User
from smg.oversight import participation, programs, removals
from smg.trading import audit, teams
from smg.trading.errors import Conflict
from tests.support.cast import api_of, browser_of, make_class
from tests.support.season import hidden_fields, race, table, words_on


@pytest.fixture
def participant(season):
    return season.teacher.participations.get()


def url_for(participant):
    return f"/programs/{participant.program_id}/teachers/{participant.pk}/remove/"


def ranked(season):
    return [name for _, name, _ in table(season)]


def test_a_refused_teacher_is_told_and_cannot_ask_again(season):
    stranger = User.objects.create(username="stranger", role=Role.TEACHER)
    waiting = programs.join(stranger, season.program.code, "New High")
    assert api_of(season.coordinator).post(f"/api/v1{url_for(waiting)}").json()["state"] == "removed"
    assert "refused or removed you" in words_on(browser_of(stranger).get("/programs/"))
    with pytest.raises(ValidationError, match="Ask them to invite you"):
        programs.join(stranger, season.program.code, "New High")
    assert "waiting for approval" not in browser_of(season.coordinator).get(f"/programs/{season.program.pk}/").text
    assert waiting not in programs.filter_teachers(season.program, {})
    assert list(programs.filter_teachers(season.program, {"state": "removed"})) == [waiting]


def test_removal_takes_their_classes_out_and_is_logged(season, participant):
    removals.remove_teacher(participant, race(season).coordinator, "Left the district")
    assert ranked(season) == ["Owls"]
    assert season.competition.log.get(what="Removed Ms. Example from the program").reason == "Left the district"
    assert participation.total([season.competition.pk]) == (1, 1, 1, 1, 1, 1)
    assert list(audit.audit()) == []
    with pytest.raises(Conflict, match="not approved"):
        teams.enter_class(season.competition, season.classroom)


def test_taking_classes_out_needs_a_reason(season, participant):
    reply = api_of(race(season).coordinator).post(f"/api/v1{url_for(participant)}")
    assert (reply.status_code, list(reply.json())) == (400, ["reason"])
    assert len(ranked(season)) == 3


def test_finished_results_stay(season, participant):
    before = ranked(race(season).go("11-30 16:00"))
    assert removals.remove_teacher(participant, season.coordinator, "") == []
    assert ranked(season) == before


def test_a_class_entered_since_the_preview_is_shown_first(season, participant):
    browser = browser_of(season.coordinator)
    old = hidden_fields(browser.get(url_for(participant)))
    teams.enter_class(season.competition, make_class(season.teacher, "Period 2", Newts=["Eli"]))
    again = browser.post(url_for(participant), old | {"reason": "Left"})
    assert "Period 2" in again.text
    assert season.teacher.participations.get().approved
    browser.post(url_for(participant), hidden_fields(again) | {"reason": "Left"})
    assert not season.competition.classrooms.filter(teacher=season.teacher).exists()


def test_removing_twice_says_so_and_logs_once(season, participant):
    browser = browser_of(season.coordinator)
    sent = hidden_fields(browser.get(url_for(participant))) | {"reason": "Left"}
    browser.post(url_for(participant), sent)
    assert "already been refused or removed" in browser.post(url_for(participant), sent, follow=True).text
    assert season.competition.log.filter(what__startswith="Removed").count() == 1


def test_an_old_list_does_not_approve_a_teacher_removed_since(season, participant):
    removals.remove_teacher(participant, season.coordinator, "Left")
    url = f"/programs/{season.program.pk}/teachers/"
    page = browser_of(season.coordinator).post(url, {"rows": participant.pk, "approved": "true"})
    assert "This list has changed" in page.text
    assert season.teacher.participations.get().state == "removed"


def test_approving_them_again_lets_their_class_return_with_its_portfolios(season, participant):
    before = ranked(race(season))
    removals.remove_teacher(participant, season.coordinator, "A mistake")
    url = f"/programs/{season.program.pk}/teachers/?state=removed"
    browser_of(season.coordinator).post(url, {"rows": participant.pk, "approved": "true"})
    teams.enter_class(season.competition, season.classroom)
    assert ranked(season) == before


def test_only_an_invitation_made_after_the_removal_lets_them_back(season, participant):
    earlier = invitations.find(invitations.invite(season.coordinator, program=season.program))
    removals.remove_teacher(participant, season.coordinator, "Left")
    with pytest.raises(ValidationError, match="new one"):
        invitations.accept(earlier, season.teacher)
    later = invitations.find(invitations.invite(season.coordinator, program=season.program))
    invitations.accept(later, season.teacher)
    assert season.teacher.participations.get().state == "approved"
