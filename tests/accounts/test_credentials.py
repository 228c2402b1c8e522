import re

from accounts import classes, signin
from accounts.credentials import new_card_password, new_usernames


def test_namesakes_get_different_usernames_that_are_easy_to_type(db):
    usernames = new_usernames(["Zoë"] * 200 + ["李"])
    assert len(set(usernames)) == 201
    assert {name.rstrip("23456789") for name in usernames} == {"zoe", "student"}


def test_a_card_forgives_capitals_and_spaces_and_is_not_stored(cast):
    ((student, password),) = classes.issue_cards([cast.ada])
    assert signin.check_sign_in(f" {student.username.upper()}", password.replace("-", " ").title()) == student
    assert signin.check_sign_in(student.username, password + "2") is None
    assert student.password.startswith("argon2$argon2id$v=19$m=19456,t=2,p=1$")


def test_a_password_is_two_words_and_three_digits_that_look_like_no_letter():
    assert re.fullmatch(r"[a-z]+-[a-z]+-[2-9]{3}", new_card_password())


def test_a_long_name_is_cut_short_in_its_username(db):
    [username] = new_usernames(["Mary-Wilhelmina"])
    assert re.fullmatch(r"marywilhel[2-9]{2}", username)
