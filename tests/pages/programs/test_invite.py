"""Inviting a teacher or a coordinator to a program."""

import pytest

from accounts.models import Invitation
from tests.support.tabs import open_tab


@pytest.fixture
def page(cast):
    return open_tab(cast.coordinator, "program", cast.program)


@pytest.mark.parametrize("role", ["teacher", "coordinator"])
def test_each_button_makes_a_link_for_its_role(cast, page, role):
    assert f"join Example State as a {role}" in page.press(f"Invite a {role}").text
    invitation = Invitation.objects.get()
    assert (invitation.role, invitation.program) == (role, cast.program)


def test_nobody_is_invited_as_a_student(page):
    form = page.fill_in("Invite a teacher")
    form.values = {name: "student" if value == "teacher" else value for name, value in form.values.items()}
    assert form.send().page.h1.text == "Example State"
    assert not Invitation.objects.exists()
