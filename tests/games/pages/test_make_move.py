import pytest

from games.lessons import play
from games.lessons.models import Logged, Player
from tests.support.lessons import (
    board_of,
    game_at,
    moves_at,
    play_defaults,
    refusals_on,
    seat_at,
    send_by_script,
    started_lesson,
    table_of,
    take_turn,
    text_of,
)
from tests.support.tabs import Submission, open_tab


def send(student, lesson, move, **fields):
    """A move that the board has no button for, with the stamp that it does have."""
    board = board_of(student, lesson)
    return Submission(
        board.client,
        board.address,
        {
            "move": move,
            "stamp": board.value_of("stamp"),
            "csrfmiddlewaretoken": board.value_of("csrfmiddlewaretoken"),
            **fields,
        },
    ).send()


@pytest.fixture
def trading(cast, clock):
    """Rate Board. Cleo has rolled, and may trade."""
    lesson = started_lesson(cast, "rate-board", market="dice")
    board_of(cast.cleo, lesson).press("Roll the dice")
    return lesson


def test_a_move_is_logged_and_told_to_the_table(cast, lesson):
    assert refusals_on(take_turn(cast.ada, lesson)) == []
    assert moves_at(lesson) == [(0, "player")]
    assert text_of(board_of(cast.cleo, lesson), ".news li") == ["Ada E kept rice and sold coffee, which fell to 5."]


def test_a_move_sent_twice_is_made_once(cast, lesson):
    move = board_of(cast.ada, lesson).fill_in("Keep")
    move.send()
    assert refusals_on(move.send()) == ["The board had already moved on, so nothing was changed."]
    assert table_of(lesson).moves == Logged.objects.count() == 1


def test_a_trade_sent_twice_within_one_turn_is_stale_too(cast, trading):
    move = board_of(cast.cleo, trading).fill_in("Buy", within="#share-2")
    move.send()
    assert refusals_on(move.send()) == ["The board had already moved on, so nothing was changed."]


def test_a_move_out_of_turn_is_refused(cast, lesson):
    assert refusals_on(send(cast.ben, lesson, "play?distance=1&keep=ahead")) == ["It is not your turn."]
    assert moves_at(lesson) == []


def test_a_number_out_of_range_says_the_range(cast, lesson):
    assert refusals_on(send(cast.ada, lesson, "play?distance=4&keep=ahead")) == ["Choose a whole number from 1 to 3."]


def test_a_move_that_the_game_does_not_have_is_refused(cast, lesson):
    assert refusals_on(send(cast.ada, lesson, "win")) == ["You cannot do that now."]


def test_a_script_gets_the_new_board_at_once(cast, lesson):
    reply = send_by_script(board_of(cast.ada, lesson).fill_in("Keep"))
    assert "Waiting for Ben E" in reply.text
    assert "<html" not in reply.text


def test_a_script_gets_a_refusal_with_the_seats_name(cast, trading):
    reply = send_by_script(board_of(cast.cleo, trading).fill_in("Send"))
    assert "<b>Ada E</b> holds 0 of that share." in reply.text


def test_a_refusal_names_the_seat_without_a_script_too(cast, trading):
    assert refusals_on(board_of(cast.cleo, trading).press("Send")) == ["Ada E holds 0 of that share."]


@pytest.mark.parametrize("typed", ["1200", " 1,200 ", "$1,200", "$ 1200.00", "1.2k"])
def test_a_number_can_be_typed_as_people_write_it(cast, trading, typed):
    board = board_of(cast.cleo, trading).press("Buy", within="#share-2")
    board = board.press("Send", side="sell", share=2, price=typed)
    assert text_of(board, ".offer p") == ["You offered: Cleo E sells Ada E 1 Zigzag Power at $1,200 each."]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "Type a number here."),
        ("1.5", "That cannot be read as a whole number."),
        ("two", "That cannot be read as a whole number."),
        ("-1", "Choose a whole number from 1 to 10."),
    ],
)
def test_anything_but_a_whole_number_of_units_is_refused(cast, trading, typed, reason):
    board = board_of(cast.cleo, trading).press("Buy", within="#share-2", n=typed)
    assert refusals_on(board) == [reason]


def test_a_move_from_a_page_that_was_drawn_for_another_seat_is_refused(cast, lesson):
    move = board_of(cast.ada, lesson).fill_in("Keep")
    Player.objects.filter(user=cast.ada).update(seat=seat_at(lesson, 1))
    assert refusals_on(move.send()) == ["The board had already moved on, so nothing was changed."]


def test_an_offer_is_seen_only_by_its_two_seats(cast, trading):
    board_of(cast.cleo, trading).press("Buy", within="#share-2").press("Send", side="sell", share=2)
    assert text_of(board_of(cast.ada, trading), ".offer p") == [
        "An offer: Cleo E sells Ada E 1 Zigzag Power at $400 each."
    ]
    assert text_of(board_of(cast.ben, trading), ".offer") == []
    assert text_of(open_tab(cast.teacher, "projected_table", trading, 1), ".offer") == []


def test_an_offer_is_accepted_out_of_turn(cast, trading):
    board_of(cast.cleo, trading).press("Buy", within="#share-2").press("Send", side="sell", share=2)
    board = board_of(cast.ada, trading).press("Accept")
    assert text_of(board, ".seats small") == ["$3,920 cash", "$4,320 cash", "$4,310 cash"]


def test_a_seat_cannot_fill_the_log_with_optional_moves(cast, monkeypatch):
    monkeypatch.setattr(play, "MOST_IN_A_STEP", 3)
    lesson = started_lesson(cast, "futures-pit")
    student = [cast.ada, cast.ben, cast.cleo][game_at(lesson).waiting()[0]]
    refusals = [refusals_on(send(student, lesson, "vote_end?vote=no")) for _ in range(4)]
    assert refusals == [[], [], [], ["That is enough moves for one turn."]]
    assert refusals_on(send(student, lesson, "roll")) == []


def test_a_teachers_card_keeps_its_answer_secret_until_everyone_has_answered(cast):
    lesson = started_lesson(cast, "venture", months=1, accounting="off", own_cards="<u>How many? | 4321 | Just so.")
    for _ in range(2):
        play_defaults(table_of(lesson))
    page = board_of(cast.ada, lesson).response.text
    assert "&lt;u&gt;How many?" in page
    assert "4321" not in page
    assert "Just so" not in page
    assert "Right: <b>" not in send(cast.ada, lesson, "answer?n=$4,321").response.text
    assert "Right: <b>" not in send(cast.ben, lesson, "answer?n=1").response.text
    assert "for $6,000" in send(cast.cleo, lesson, "pass").text
