import pytest

from accounts import invitations
from accounts.models import SiteOptions, User
from tests.support.tabs import open_tab

TYPED = {
    "name": "Mr. Madeup",
    "email": "madeup@school.example",
    "username": "madeup",
    "password": "right horse",
    "again": "right horse",
    "adult": "on",
}


@pytest.fixture
def open_site(db):
    SiteOptions.objects.create(pk=1, open_sign_up=True)


def sign_up(page, **changes):
    return page.press("Create my account", **(TYPED | changes))


def test_open_sign_up_makes_a_plain_teacher(open_site):
    sign_up(open_tab(None, "sign_up"))
    user = User.objects.get()
    assert (user.role, user.is_operator, user.email) == ("teacher", False, "madeup@school.example")


def test_a_username_that_is_taken_is_refused(open_site, teacher):
    assert "That username is taken." in sign_up(open_tab(None, "sign_up"), username="example").text


def test_a_page_that_was_open_when_sign_up_closed_makes_no_account(open_site):
    page = open_tab(None, "sign_up")
    SiteOptions.objects.update(open_sign_up=False)
    assert "Sign-up is by invitation" in sign_up(page).text
    assert not User.objects.exists()


def test_an_invitation_to_a_program_says_who_invites_and_as_what(cast):
    token = invitations.invite(cast.coordinator, "coordinator", program=cast.program)
    assert "Mx. Sample invites you to join Example State as a coordinator." in open_tab(None, "invited", token).text


def test_an_invitation_to_the_site_names_no_program(cast):
    token = invitations.invite(cast.coordinator)
    assert "Mx. Sample invites you to join as a teacher." in open_tab(None, "invited", token).text


def test_an_invitation_to_a_class_names_the_class(cast):
    token = invitations.invite(cast.teacher, classroom=cast.classroom)
    page = open_tab(cast.other_teacher, "invited", token)
    assert "Ms. Example invites you to teach Period 1 together." in page.text


def test_a_teachers_invitation_lets_no_stranger_into_a_closed_site(cast):
    token = invitations.invite(cast.teacher, classroom=cast.classroom)
    assert open_tab(None, "invited", token).path == "/sign-in/"


def test_a_teachers_invitation_lets_a_stranger_into_an_open_site(cast, open_site):
    token = invitations.invite(cast.teacher, classroom=cast.classroom)
    sign_up(open_tab(None, "invited", token))
    assert cast.classroom.co_teachers.get().username == "madeup"


def test_a_student_cannot_accept_an_invitation_as_themselves(cast):
    page = open_tab(cast.ada, "invited", invitations.invite(cast.coordinator, "coordinator"))
    assert "Accept, as" not in page.text
    assert "I am an adult" in page.text


def test_only_opening_an_invitation_does_not_use_it_up(cast):
    token = invitations.invite(cast.coordinator, "coordinator")
    open_tab(cast.teacher, "invited", token)
    cast.teacher.refresh_from_db()
    assert cast.teacher.role == "teacher"
    assert invitations.find(token)
