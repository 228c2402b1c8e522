from accounts import classes
from accounts.models import SiteOptions
from tests.support.tabs import open_tab

MISMATCH = "That username and password do not match."


def sign_in(username, password, query=""):
    return open_tab(None, "sign_in", query=query).press("Sign in", username=username, password=password)


def test_a_teacher_lands_on_their_home_page(teacher):
    home = sign_in("example", "right horse")
    assert home.path == "/"
    assert home.page.select_one(".who .name").text == "Ms. Example"


def test_a_teacher_is_taken_on_to_the_page_that_they_wanted(teacher):
    assert sign_in("example", "right horse", "next=/programs/").path == "/programs/"


def test_a_student_is_not_taken_to_the_last_students_page(cast):
    [card] = classes.issue_cards([cast.ada])
    landed = sign_in(cast.ada.username, card.password, f"next=/teams/{cast.foxes.pk}/")
    assert landed.path == f"/teams/{cast.otters.pk}/"


def test_a_wrong_password_keeps_the_username_but_not_the_password(teacher):
    again = sign_in("example", "wrong horse")
    assert MISMATCH in again.text
    assert again.value_of("username") == "example"
    assert again.value_of("password") == ""


def test_an_unknown_username_gets_the_same_words_as_a_wrong_password(teacher):
    assert MISMATCH in sign_in("nobody", "right horse").text


def test_a_closed_account_cannot_sign_in(teacher):
    teacher.is_active = False
    teacher.save()
    assert MISMATCH in sign_in("example", "right horse").text


def test_the_ninth_guess_must_wait_even_if_it_is_right(teacher):
    for _ in range(8):
        sign_in("example", "wrong horse")
    slowed = sign_in("example", "right horse")
    assert slowed.response.status_code == 429
    assert "Too many wrong tries for this username. Wait 30 seconds" in slowed.text


def test_a_cards_code_fills_in_the_username(teacher):
    assert open_tab(None, "sign_in", query="u=ada.e").value_of("username") == "ada.e"


def test_an_empty_site_says_how_to_make_the_first_account(db):
    assert "This site has no accounts yet." in open_tab(None, "sign_in").text


def test_signing_up_is_offered_only_when_it_is_open(teacher):
    assert "Teachers: sign up" not in open_tab(None, "sign_in").text
    SiteOptions.objects.create(pk=1, open_sign_up=True)
    assert "Teachers: sign up" in open_tab(None, "sign_in").text


def test_signing_out_closes_the_pages_that_were_open(teacher):
    home = open_tab(teacher, "home")
    assert home.press("Sign out").path == "/sign-in/"
    assert home.reload().path == "/sign-in/"
