from datetime import timedelta

import pytest
import time_machine
from django.core.exceptions import ValidationError
from django.utils import timezone

from accounts import invitations
from tests.support.stored_text import everything_stored


@pytest.mark.parametrize(("days", "is_found"), [(13, True), (15, False)])
def test_an_invitation_lasts_two_weeks(cast, days, is_found):
    token = invitations.invite(cast.teacher)
    with time_machine.travel(timezone.now() + timedelta(days=days)):
        assert bool(invitations.find(token)) is is_found


def test_its_token_is_not_stored(cast):
    assert invitations.invite(cast.teacher) not in everything_stored()


def test_of_two_who_open_it_together_only_the_first_gets_in(cast):
    invitation = invitations.find(invitations.invite(cast.teacher, classroom=cast.classroom))
    invitations.accept(invitation, cast.other_teacher)
    with pytest.raises(ValidationError, match="has just been used"):
        invitations.accept(invitation, cast.coordinator)
    assert list(cast.classroom.co_teachers.all()) == [cast.other_teacher]


def test_a_teacher_who_opens_their_own_link_does_not_become_their_own_co_teacher(cast):
    invitations.accept(invitations.find(invitations.invite(cast.teacher, classroom=cast.classroom)), cast.teacher)
    assert not cast.classroom.co_teachers.exists()


def test_mail_that_cannot_be_sent_is_reported_and_not_raised(settings, monkeypatch):
    def refuse(*arguments):
        raise ConnectionRefusedError

    settings.MAIL_IS_SET_UP = True
    monkeypatch.setattr(invitations, "send_mail", refuse)
    assert invitations.mail("sample@school.example", "Hello", "Hello") is False


def test_a_programs_invitation_approves_a_teacher(cast):
    invitations.accept(invitations.find(invitations.invite(cast.coordinator, program=cast.program)), cast.other_teacher)
    assert cast.program.participants.get(teacher=cast.other_teacher).state == "approved"


def test_one_made_before_a_teacher_was_removed_does_not_let_them_back(cast):
    invitation = invitations.find(invitations.invite(cast.coordinator, program=cast.program))
    cast.program.participants.update(approved=False, removed_at=timezone.now())
    with pytest.raises(ValidationError, match="You were removed"):
        invitations.accept(invitation, cast.teacher)
    assert cast.program.participants.get().state == "removed"
