from games.lessons import running
from tests.support.lessons import console_of, join, reseat, seat_names, take_turn


def test_an_admitted_guest_gets_the_free_seat(ready):
    guest = join(ready, "Zed")
    console = console_of(ready)
    assert "Zed asks to join." in console.text
    console.press("Admit Zed")
    assert seat_names(ready) == ["Ada E", "Ben E", "Cleo E", "Zed"]
    assert "You are at table 1" in guest.reload().text


def test_with_no_free_seat_a_guest_waits(lesson):
    guest = join(lesson, "Zed")
    assert "Zed has no seat." in console_of(lesson).press("Admit Zed").text
    assert "Waiting for your teacher to give you a seat" in guest.reload().text


def test_a_guest_is_not_given_a_typed_names_seat(cast):
    lesson = running.create(cast.teacher, "commodity-ring", {}, None)
    join(lesson, "Zed")
    console_of(lesson).press("Add a table", names="Red, Blue").press("Admit Zed")
    assert seat_names(lesson) == ["Red", "Blue"]


def test_admitting_one_guest_leaves_the_others_waiting(ready):
    for nickname in ("Yan", "Zed"):
        join(ready, nickname)
    assert "Yan asks to join." in console_of(ready).press("Admit Zed").text


def test_admit_all_leaves_out_a_nickname_that_the_teacher_has_not_seen(ready):
    for nickname in ("Yan", "Zed"):
        join(ready, nickname)
    console = console_of(ready)
    join(ready, "Not seen yet")
    console.press("Admit all 2")
    assert [guest.nickname for guest in ready.players.filter(admitted=False)] == ["Not seen yet"]


def test_admitting_a_guest_who_was_refused_meanwhile_does_nothing(ready):
    join(ready, "Zed")
    second_tab = console_of(ready)
    console_of(ready).press("Refuse Zed")
    console = second_tab.press("Admit Zed")
    assert console.response.status_code == 200
    assert "Zed" not in console.text


def test_a_guest_is_not_seated_at_a_game_that_is_over(ready):
    console_of(ready).press("Add bot for Seat 4").press("Add a table", names="Red, Blue").press("Start")
    console_of(ready).press("Last round").press("Stop now")
    join(ready, "Zed")
    assert "Zed has no seat." in console_of(ready).press("Admit Zed").text


def test_a_newcomer_is_not_given_a_game_that_another_child_has_played(cast, lesson):
    take_turn(cast.ada, lesson)
    reseat(lesson, cast.ada, None)
    join(lesson, "Zed")
    assert "Ada E, Zed have no seats." in console_of(lesson).press("Admit Zed").text


def test_a_newcomer_takes_over_a_game_that_only_the_timer_and_a_bot_have_played(cast, lesson):
    console_of(lesson).press("Skip Ada")
    reseat(lesson, cast.ada, None)
    join(lesson, "Zed")
    console_of(lesson).press("Admit Zed")
    assert seat_names(lesson) == ["Zed", "Ben E", "Cleo E"]


def test_a_newcomer_is_seated_at_a_table_that_was_added_late(lesson):
    join(lesson, "Zed")
    console_of(lesson).press("Add a table").press("Admit Zed")
    assert seat_names(lesson, table=2)[0] == "Zed"
