"""Refusing and removing a program's teachers."""

import pytest
from django.core.exceptions import ValidationError

from accounts import invitations
from smg.oversight.programs import membership, participation, removals
from smg.trading import audit, teams
from smg.trading.errors import Conflict
from smg.wording.log import REMOVED_TEACHER
from tests.support.programs import asks_to_join
from tests.support.statewide import race, table


@pytest.fixture
def participant(statewide):
    return statewide.teacher.participations.get()


def ranked(statewide):
    return [name for _, name, _ in table(statewide)]


def test_removal_takes_their_classes_out_and_is_logged(statewide, participant):
    removals.remove_teacher(participant, race(statewide).coordinator, "Left the district")
    assert ranked(statewide) == ["Owls"]
    line = statewide.competition.log.of_kind(REMOVED_TEACHER).get()
    assert (line.what, line.reason) == ("Removed Ms. Example from the program", "Left the district")
    assert participation.total([statewide.competition.pk]) == (1, 1, 1, 1, 1, 1)
    assert list(audit.audit()) == []
    with pytest.raises(Conflict, match="not approved"):
        teams.enter_class(statewide.competition, statewide.classroom)


def test_finished_results_stay(statewide, participant):
    before = ranked(race(statewide).go("11-30 16:00"))
    assert removals.remove_teacher(participant, statewide.coordinator, "") == []
    assert ranked(statewide) == before


def test_only_an_invitation_made_after_the_removal_lets_them_back(statewide, participant):
    earlier = invitations.find(invitations.invite(statewide.coordinator, program=statewide.program))
    removals.remove_teacher(participant, statewide.coordinator, "Left")
    with pytest.raises(ValidationError, match="new one"):
        invitations.accept(earlier, statewide.teacher)
    later = invitations.find(invitations.invite(statewide.coordinator, program=statewide.program))
    invitations.accept(later, statewide.teacher)
    assert statewide.teacher.participations.get().state == "approved"


def test_a_refused_teacher_cannot_ask_again(statewide):
    waiting = asks_to_join(statewide, "stranger")
    removals.remove_teacher(waiting, statewide.coordinator, "")
    with pytest.raises(ValidationError, match="Ask them to invite you"):
        membership.join(waiting.teacher, statewide.program.code, "New High")
