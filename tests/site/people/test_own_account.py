import pytest

from tests.support.tabs import open_tab


@pytest.fixture
def page(teacher):
    return open_tab(teacher, "change_password")


def change_password(page, old="right horse", new="blue battery"):
    return page.press("Change it", old_password=old, new_password1=new, new_password2=new)


def test_a_new_name_and_address_are_saved(page, teacher):
    assert "Saved." in page.press("Save", first="Dr. Example", email="dr@school.example").text
    teacher.refresh_from_db()
    assert (teacher.first, teacher.email) == ("Dr. Example", "dr@school.example")


def test_a_bad_address_saves_nothing_and_keeps_the_typing(page, teacher):
    refused = page.press("Save", first="Dr. Example", email="dr at school")
    assert "Enter a valid email address." in refused.text
    assert refused.value_of("first") == "Dr. Example"
    teacher.refresh_from_db()
    assert teacher.first == "Ms. Example"


def test_the_password_can_still_be_changed_after_a_refused_address(page, teacher):
    change_password(page.press("Save", email="dr at school"))
    teacher.refresh_from_db()
    assert teacher.check_password("blue battery")


def test_a_new_password_keeps_this_browser_signed_in_and_no_other(page, teacher):
    elsewhere = open_tab(teacher, "home")
    assert "Your password is changed" in change_password(page).text
    assert elsewhere.reload().path == "/sign-in/"


def test_the_old_password_is_needed(page, teacher):
    assert "Your old password was entered incorrectly." in change_password(page, old="wrong horse").text
    teacher.refresh_from_db()
    assert teacher.check_password("right horse")


def test_a_common_password_is_refused(page):
    assert "too common" in change_password(page, new="password123").text
