import pytest

from games.engine.moves import move
from games.rules.rate_board.game import RateBoard
from tests.games.rules.rate_board.positions import moved, rolled, told, trading
from tests.support.games import play


@pytest.mark.parametrize(
    ("hands", "expected"),
    [
        ([(3, "down"), (4, "up")], {7: 13}),
        ([(3, "down"), (3, "down")], dict.fromkeys([1, 3, 5, 7, 9], 11)),
        ([(0, "up"), (0, "up")], dict.fromkeys(range(1, 11), 10)),
    ],
)
def test_two_hands_name_the_shares_and_the_way(hands, expected):
    game = RateBoard(2, {}, "seed")
    for seat, (fingers, palm) in enumerate(hands):
        play(game, seat, "show", fingers=fingers, palm=palm)
    assert moved(game) == expected


def test_a_total_of_eleven_names_share_one():
    assert moved(rolled(2, 5, 6)) == {1: 11}


def test_double_six_drops_every_share_a_level_and_can_bust_one():
    game = trading()
    game.spaces |= {1: 24, 2: 12, 3: 1}
    game.units[1][3] = [400, 400]
    game.begin("roll")
    play(game, 0, "roll", 6, 6, 6)
    assert [game.spaces[share] for share in (1, 2, 3)] == [22, 10, 12]
    assert game.units[1][3] == []


@pytest.mark.parametrize(
    ("dice", "news"),
    [
        ((3, 1, 3), "@0 rolled 3, then 1 and 3: Moonhop steps up."),
        ((2, 4, 6), "@0 rolled 2, then 4 and 6: Odd Socks steps down."),
        ((1, 2, 2), "@0 rolled 1, then 2 and 2: every even share steps down."),
        ((6, 5, 5), "@0 rolled 6, then 5 and 5: every odd share steps up."),
        ((6, 6, 6), "@0 rolled 6, then 6 and 6: every share falls a level."),
    ],
)
def test_a_roll_is_told_with_what_it_moved(dice, news):
    assert told(rolled(*dice)) == [news]


def test_hands_are_told_once_both_are_shown():
    game = play(RateBoard(2, {}, "seed"), 0, "show", fingers=1, palm="down")
    assert told(game) == []
    play(game, 1, "show", fingers=3, palm="up")
    assert told(game) == ["@0 showed 1 (palm down) and @1 showed 3 (palm up): Moonhop steps up."]


def test_a_collapse_and_a_bust_are_told():
    assert told(rolled(3, 1, 3, spaces={4: 24}))[-1] == "Moonhop collapses to $460!"
    assert told(rolled(1, 1, 3, spaces={4: 0}))[-1] == "Moonhop goes bust! Every unit of it is lost."


def test_the_ends_of_the_track_are_safe():
    assert rolled(3, 1, 3, spaces={4: 23}).price(4) == 520
    assert rolled(1, 1, 3, spaces={4: 1}).price(4) == 280


@pytest.mark.parametrize(
    ("picked", "fingers", "palm"),
    [({"fingers": 4, "palm": "down"}, 4, "down"), ({"fingers": 0}, 0, "up"), ({"palm": "down"}, 1, "down")],
)
def test_out_of_time_a_seat_shows_the_hand_that_it_had_picked(picked, fingers, palm):
    assert RateBoard(2, {}, "seed").timed_out(0, picked) == move("show", fingers=fingers, palm=palm)


@pytest.mark.parametrize("picked", [{}, {"fingers": 9}, {"palm": "sideways"}])
def test_out_of_time_with_no_hand_picked_a_seat_shows_a_random_one(picked):
    game = RateBoard(2, {}, "seed")
    assert game.timed_out(0, picked) == game.default(0)
