import pytest

from games.lessons import running, seating
from tests.support.lessons import (
    board_of,
    buttons_of,
    fetch_changes,
    moves_at,
    refusals_on,
    seat_at,
    started_lesson,
    table_of,
    take_turn,
    text_of,
)
from tests.support.tabs import open_tab

SEALED = "venture"  # Everyone sets a price at once.


def shared_screen(lesson):
    return open_tab(lesson.facilitator, "shared_screen", lesson, 1)


def on_one_screen(cast, game, names=("Red", "Blue", "Green"), **options):
    lesson = running.create(cast.teacher, game, {"move_seconds": 45} | options, None)
    seating.add_table(lesson, names)
    running.start(lesson)
    return lesson


def decide(screen):
    return screen.submission(screen.page.select_one(".dock .primary[name=move]")).send()


def wait_with_it_open(screen, clock, seconds):
    for _ in range(seconds):
        fetch_changes(screen)
        clock.wait(1)


# Handing over


def test_a_table_is_played_on_one_screen_without_students(cast):
    lesson = on_one_screen(cast, "commodity-ring", ["Red", "Blue"], starter=2)
    screen = shared_screen(lesson).press("I am Blue")
    assert text_of(screen, "#turn") == ["Blue's turn"]
    assert text_of(screen, ".whose") == ["Blue's screen"]
    assert text_of(screen.press("Keep"), "#turn") == ["Pass to Red"]
    assert moves_at(lesson) == [(1, "facilitator")]


def test_between_two_seats_it_shows_only_what_the_room_may_see(cast):
    lesson = on_one_screen(cast, SEALED)
    screen = decide(shared_screen(lesson).press("I am Red"))
    watching = open_tab(cast.teacher, "projected_table", lesson, 1)
    assert screen.page.select_one(".playfield") == watching.page.select_one(".playfield")
    assert buttons_of(screen, within=".dock") == ["I am Blue"]
    assert screen.page.select("#moves, .purse, .offer, .for-me") == []


def test_a_seat_keeps_it_through_its_own_turn(cast, clock):
    lesson = started_lesson(cast, "rate-board", market="dice")
    screen = shared_screen(lesson).press("I am Cleo").press("Roll the dice")
    assert text_of(screen, "#turn") == ["Cleo E's turn"]
    assert text_of(screen.press("End turn"), "#turn") == ["Pass to Ada E"]


def test_it_stays_with_the_only_person_at_the_table(lesson):
    for index in (1, 2):
        seating.set_bot(lesson, seat_at(lesson, index), bot=True)
    screen = shared_screen(lesson).press("I am Ada").press("Keep")
    assert text_of(screen, ".whose") == ["Ada E's screen"]


def test_it_passes_over_a_student_who_has_a_screen_of_their_own(cast, clock):
    lesson = started_lesson(cast, SEALED)
    board_of(cast.ada, lesson)
    assert text_of(shared_screen(lesson), "#turn") == ["Pass to Ben E"]


def test_a_seat_can_borrow_it_out_of_turn(lesson):
    screen = shared_screen(lesson).press("C Pass to Cleo").press("I am Cleo")
    assert text_of(screen, "#turn") == ["Waiting for Ada E"]
    assert text_of(screen, ".whose") == ["Cleo E's screen"]


def test_a_seat_that_play_is_not_waiting_for_is_asked_to_pass_it_on(lesson):
    screen = shared_screen(lesson).press("C Pass to Cleo").press("I am Cleo").press("Done: pass to Ada")
    assert "Done: pass" not in screen.press("I am Ada").text


def test_a_borrowed_screen_is_given_back_when_play_moves_on(cast, lesson):
    screen = shared_screen(lesson).press("C Pass to Cleo").press("I am Cleo")
    take_turn(cast.ada, lesson)
    assert text_of(screen.reload(), "#turn") == ["Pass to Ben E"]


def test_an_offer_is_accepted_only_by_a_named_seat_that_has_taken_the_screen(cast, clock):
    lesson = started_lesson(cast, "rate-board", market="dice")
    screen = shared_screen(lesson).press("I am Cleo").press("Roll the dice").press("Buy", within="#share-2")
    screen = screen.press("Send", side="sell", share=2)
    assert buttons_of(screen, within=".offer") == ["Pass to Ada E", "Withdraw"]

    screen = screen.press("Pass to Ada", within=".offer").press("I am Ada")
    assert buttons_of(screen, within=".offer") == ["Accept, as Ada E", "Decline"]
    assert text_of(screen.press("Accept"), "#turn") == ["Pass to Cleo E"]


def test_a_bots_seat_is_not_offered(lesson):
    stale = shared_screen(lesson)
    seating.set_bot(lesson, seat_at(lesson, 0), bot=True)
    assert buttons_of(stale.reload(), within="#pass-sheet") == ["B Pass to Ben E", "C Pass to Cleo E", "Cancel"]
    assert refusals_on(stale.press("A Pass to Ada")) == ["A bot is playing this seat."]


# From a stale page


def test_a_seat_that_has_passed_it_on_cannot_move(lesson):
    adas = shared_screen(lesson).press("I am Ada")
    adas.press("B Pass to Ben")
    assert refusals_on(adas.press("Keep")) == ["The screen has gone on to someone else."]


def test_a_seat_whose_turn_has_gone_cannot_take_it(cast, lesson):
    screen = shared_screen(lesson)
    take_turn(cast.ada, lesson)
    assert refusals_on(screen.press("I am Ada")) == ["The screen has gone on to someone else."]


def test_a_move_that_the_student_has_just_made_is_not_made_again(cast, lesson):
    screen = shared_screen(lesson).press("I am Ada")
    take_turn(cast.ada, lesson)
    assert refusals_on(screen.press("Keep")) == ["The board had already moved on, so nothing was changed."]


def test_a_move_for_no_seat_is_ignored(lesson):
    shared_screen(lesson).press("I am Ada").press("Keep", **{"as": "7"})
    assert moves_at(lesson) == []


def test_it_cannot_be_passed_to_a_seat_that_does_not_exist(lesson):
    passing = shared_screen(lesson).fill_in("B Pass to Ben")
    passing.address = passing.address.replace("/pass/1/", "/pass/3/")
    assert passing.send().response.status_code == 404


def test_there_is_no_screen_before_play_starts(ready):
    assert shared_screen(ready).response.status_code == 404


# Each seat's own time


def test_each_seat_gets_the_whole_time(cast, clock):
    lesson = on_one_screen(cast, SEALED)
    screen = shared_screen(lesson)
    for name in ("Red", "Blue", "Green"):
        wait_with_it_open(screen, clock, 20)
        screen = screen.press(f"I am {name}")
        assert text_of(screen, ".timer") == ["45 s"]
        wait_with_it_open(screen, clock, 44)
        screen = decide(screen)
    assert moves_at(lesson) == [(0, "facilitator"), (1, "facilitator"), (2, "facilitator")]


def test_the_timer_moves_only_for_the_seat_that_has_the_screen(cast, clock):
    lesson = on_one_screen(cast, SEALED)
    screen = shared_screen(lesson).press("I am Red")
    wait_with_it_open(screen, clock, 46)
    assert moves_at(lesson) == [(0, "timer")]
    assert text_of(screen.reload(), "#turn") == ["Pass to Blue"]


def test_a_seat_that_never_takes_it_holds_up_the_table_only_so_long(cast, clock):
    lesson = on_one_screen(cast, SEALED)
    screen = shared_screen(lesson)
    wait_with_it_open(screen, clock, 74)
    assert moves_at(lesson) == []
    wait_with_it_open(screen, clock, 1)
    assert moves_at(lesson) == [(0, "timer")]


def test_taking_it_twice_gives_no_more_time(cast, clock):
    lesson = on_one_screen(cast, SEALED)
    taking = shared_screen(lesson).fill_in("I am Red")
    wait_with_it_open(taking.send(), clock, 10)
    assert text_of(taking.send(), ".timer") == ["35 s"]


def test_a_pause_uses_up_none_of_it(cast, clock):
    lesson = on_one_screen(cast, SEALED)
    screen = shared_screen(lesson)
    wait_with_it_open(screen, clock, 20)
    screen = screen.press("I am Red")
    running.pause(lesson)
    clock.skip(600)
    running.start(lesson)
    assert text_of(screen.reload(), ".timer") == ["45 s"]


def test_once_it_is_closed_absent_students_time_out_together_again(cast, clock):
    lesson = started_lesson(cast, SEALED, move_seconds=60)
    fetch_changes(shared_screen(lesson))
    assert table_of(lesson).screen_is_open
    clock.wait(60)
    assert moves_at(lesson) == [(0, "timer"), (1, "timer"), (2, "timer")]
    assert table_of(lesson).moves == 3


# Watching


def test_watching_a_table_offers_no_moves(cast, lesson):
    watching = open_tab(cast.teacher, "projected_table", lesson, 1)
    assert text_of(watching, "#turn") == ["Waiting for Ada E"]
    assert watching.page.select("#live button[type=submit]") == []


@pytest.mark.parametrize("route", ["projected_table", "shared_screen"])
def test_the_screen_is_sent_again_only_when_it_changes(cast, lesson, route):
    screen = open_tab(cast.teacher, route, lesson, 1)
    assert fetch_changes(screen).status_code == 204
    take_turn(cast.ada, lesson)
    assert "kept rice" in fetch_changes(screen).text
