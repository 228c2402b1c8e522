"""Guests who come back, are renamed or are removed."""

import pytest

from tests.support.lessons import (
    console_of,
    exported,
    fetch_changes,
    join,
    live_buttons_of,
    refusals_on,
    reseat,
    seat_at,
    seat_names,
    text_of,
)

TAKEN = "Someone has that nickname. Choose another."


@pytest.fixture
def zed(cast, lesson):
    """The tab of a guest who has Ada's seat, and has made the first move."""
    reseat(lesson, cast.ada, None)
    tab = join(lesson, "Zed")
    console_of(lesson).press("Admit Zed")
    return tab.reload().press("Keep")


def change(lesson, button, guest="Zed", **typed):
    return console_of(lesson).press(
        button, "#guest-form", guest=lesson.players.get(nickname=guest, admitted=True).pk, **typed
    )


def test_a_guest_sees_nothing_until_the_teacher_says_that_it_is_them(lesson, zed):
    lobby = join(lesson, " zED")
    assert "Someone has already played here as Zed." in lobby.text
    assert "Ben" not in lobby.response.text
    assert "Someone asks to come back as Zed . Check that it is them." in console_of(lesson).text


def test_they_then_have_their_own_seat_and_their_moves(lesson, zed):
    lobby = join(lesson, "Zed")
    console_of(lesson).press("Add bot for Zed").press("Yes, it is Zed")
    assert "Zed (you)" in lobby.reload().text
    assert not seat_at(lesson, 0).bot
    assert [row for row in exported(lesson, "Name", "Moves") if row[0] == "Zed"] == [("Zed", "1")]


def test_the_browser_that_they_left_can_no_longer_play_as_them(lesson, zed):
    second = join(lesson, "Zed")
    console_of(lesson).press("Yes, it is Zed")
    assert zed.reload().path == "/join/"

    third = join(lesson, "Zed")
    console_of(lesson).press("Yes, it is Zed")
    assert second.reload().path == "/join/"
    assert "Zed (you)" in third.reload().text


def test_someone_else_is_refused_and_the_guest_plays_on(lesson, zed):
    lobby = join(lesson, "Zed")
    console_of(lesson).press("No, it is not Zed")
    assert lobby.reload().path == "/join/"
    assert "Zed (you)" in zed.reload().text


def test_a_no_from_a_second_tab_does_not_put_them_out_again(lesson, zed):
    lobby = join(lesson, "Zed")
    second_tab = console_of(lesson)
    console_of(lesson).press("Yes, it is Zed")
    second_tab.press("No, it is not Zed")
    assert "Zed (you)" in lobby.reload().text


def test_the_teacher_is_told_if_the_guest_seems_to_be_there_still(lesson, zed, clock):
    join(lesson, "Zed")
    assert "Zed had the game open" in console_of(lesson).text
    clock.skip(60)
    assert "Zed had the game open" not in console_of(lesson).text


def test_only_one_can_ask_at_a_time(lesson, zed):
    join(lesson, "Zed")
    assert refusals_on(join(lesson, "Zed")) == [TAKEN]


def test_admit_all_confirms_nobody(lesson, zed):
    for nickname in ("Zed", "Xia", "Yan"):
        join(lesson, nickname)
    assert "Yes, it is Zed" in live_buttons_of(console_of(lesson).press("Admit all 2"))


def test_a_removed_guest_who_is_let_back_in_gets_the_seat_that_they_played(lesson, zed):
    change(lesson, "Remove").press("Add a table")
    join(lesson, "Zed")
    console_of(lesson).press("Yes, it is Zed")
    assert seat_names(lesson)[0] == "Zed"


def test_but_not_if_another_child_has_it_now(cast, lesson, zed):
    change(lesson, "Remove")
    reseat(lesson, cast.ada, seat_at(lesson, 0))
    join(lesson, "Zed")
    assert "Zed has no seat." in console_of(lesson).press("Yes, it is Zed").text


def test_a_renamed_guest_keeps_their_moves(lesson, zed):
    change(lesson, "Rename", nickname="Zelda")
    assert text_of(zed.reload(), ".news li")[0].startswith("Zelda kept")
    assert exported(lesson, "Name", "Moves")[0] == ("Zelda", "1")


@pytest.mark.parametrize(("nickname", "refusal"), [("ben e", TAKEN), ("YAN", TAKEN), ("", "A nickname needs")])
def test_a_new_nickname_must_be_one_that_they_could_have_chosen(lesson, zed, nickname, refusal):
    join(lesson, "Yan")
    assert refusals_on(change(lesson, "Rename", nickname=nickname))[0].startswith(refusal)


def test_a_nickname_can_be_tidied(lesson, zed):
    change(lesson, "Rename", nickname="ZED")
    assert seat_names(lesson)[0] == "ZED"


def test_a_removed_guest_is_shut_out_and_keeps_their_moves(lesson, zed):
    change(lesson, "Remove")
    assert zed.reload().path == "/join/"
    assert seat_names(lesson)[0] == "Bot 1"
    assert exported(lesson, "Name", "Moves", "Place")[0] == ("Zed", "1", "")


def test_a_removed_guests_open_board_goes_to_the_join_page_which_says_why(lesson, zed):
    change(lesson, "Remove")
    assert fetch_changes(zed)["HX-Redirect"] == zed.reload().address
    assert "Your teacher took you out" in zed.reload().text
    assert "Your teacher took you out" not in join(lesson, "Ben E").text


def test_a_removed_guest_who_never_played_has_no_row(lesson):
    join(lesson, "Zed")
    console_of(lesson).press("Admit Zed")
    change(lesson, "Remove")
    assert ("Zed",) not in exported(lesson, "Name")


def test_a_student_is_not_a_guest(cast, lesson, zed):
    console = console_of(lesson).press("Remove", "#guest-form", guest=cast.ben.plays.get().pk)
    assert refusals_on(console) == ["That guest is no longer in this lesson."]
