import pytest

from accounts import classes
from accounts.rosters import ListedStudent
from games.lessons import play, running
from games.lessons.models import Player
from tests.support.lessons import console_of, join, refusals_on, seated_lesson, table_of
from tests.support.tabs import Tab, open_tab

NO_SUCH_LESSON = "No open lesson has that code. Check it with your teacher."


def test_a_guest_sees_nobody_until_admitted(ready):
    lobby = join(ready, "Zed")
    assert "Waiting for your teacher to let you in" in lobby.text
    assert "Ada" not in lobby.response.text


def test_the_code_can_be_typed_carelessly(ready):
    lobby = open_tab(None, "join").press("Join", code=f" {ready.code.lower()} ", nickname="Zed")
    assert "let you in" in lobby.text


def test_the_qr_link_fills_in_the_code(ready):
    assert "let you in" in open_tab(None, "join_code", ready.code).press("Join", nickname="Zed").text


def test_a_guest_who_opens_the_link_again_goes_back_to_their_place(ready):
    lobby = join(ready, "Zed")
    assert Tab(lobby.client, f"/join/{ready.code}/").path == lobby.path


def test_a_student_who_opens_the_link_goes_to_their_own_board(cast, lesson):
    assert "Your turn" in open_tab(cast.ada, "join_code", lesson.code).text


def test_a_wrong_code_is_refused_and_the_nickname_is_kept(ready):
    form = open_tab(None, "join").press("Join", code="nope", nickname="Zed")
    assert refusals_on(form) == [NO_SUCH_LESSON]
    assert form.value_of("nickname") == "Zed"


def test_a_code_with_no_letters_does_not_find_someones_practice(cast):
    running.practice(cast.ada, "commodity-ring")
    assert refusals_on(open_tab(None, "join").press("Join", code="--", nickname="Zed")) == [NO_SUCH_LESSON]


def test_a_finished_lesson_takes_no_guests(lesson):
    play.stop(table_of(lesson).pk)
    assert refusals_on(join(lesson, "Zed")) == [NO_SUCH_LESSON]


def test_a_nickname_is_used_once(ready):
    join(ready, "Zed")
    assert refusals_on(join(ready, "zED")) == ["Someone has that nickname. Choose another."]


@pytest.mark.parametrize(
    "nickname",
    ["Ada E", " ADA   e. ", "AdaE", "ada", "Ada Example", "Ád\u200ba E", "\uff21da E", "r e d", "bot 2", "Seat 1"],
    ids=ascii,
)
def test_a_guest_cannot_take_the_name_of_a_student_a_typed_seat_or_a_bot(ready, nickname):
    console_of(ready).press("Add a table", names="Red")
    assert refusals_on(join(ready, nickname)) == ["Someone has that nickname. Choose another."]


def test_nor_that_of_a_student_who_has_just_joined_the_class(cast, ready):
    classes.create_students(cast.classroom, [ListedStudent("Dana", "Example")])
    assert refusals_on(join(ready, "Dana E")) == ["Someone has that nickname. Choose another."]


def test_a_guest_can_share_a_students_first_name(ready):
    assert refusals_on(join(ready, "Ada Z")) == []


def test_a_nickname_that_cannot_be_read_is_refused(ready):
    assert refusals_on(join(ready, "\u200b..")) == ["A nickname needs a letter or a number."]


def test_a_guest_who_leaves_before_being_let_in_frees_the_nickname(ready):
    join(ready, "Zed").press("Not you?")
    assert "Zed" not in console_of(ready).text
    assert refusals_on(join(ready, "Zed")) == []


def test_a_lesson_is_full_at_two_hundred_players(ready):
    Player.objects.bulk_create(Player(lesson=ready, nickname=f"Guest {number}") for number in range(196))
    assert refusals_on(join(ready, "Last one in")) == []
    assert refusals_on(join(ready, "Zed")) == ["This lesson is full."]


def test_a_nickname_stays_text(ready):
    guest = join(ready, "<i>@0 Zed")
    console = console_of(ready).press("Admit").press("Start")
    for _ in range(4):
        console = console.press("Skip")
    page = guest.reload().response.text
    assert "<b>&lt;i&gt;@0 Zed</b> kept" in page
    assert "<i>@" not in page


def test_a_guest_cannot_open_the_console(ready):
    assert Tab(join(ready, "Zed").client, f"/lessons/{ready.pk}/").path == "/sign-in/"


def test_a_guest_is_nobody_at_another_lesson(cast, ready):
    other = seated_lesson(cast)
    assert Tab(join(ready, "Zed").client, f"/lessons/{other.pk}/play/").path == "/sign-in/"


def test_not_you_frees_the_browser_for_another_guest(ready):
    lobby = join(ready, "Zed")
    assert lobby.press("Not you?").path == "/join/"
    assert lobby.reload().path == "/sign-in/"
