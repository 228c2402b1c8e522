import pytest

from tests.games.rules.rate_board.positions import rolled, trading
from tests.support.games import play


def told_to_holder(dice, spaces, units):
    """Seat 1 holds these units of each share, and seat 0 rolls."""
    game = trading()
    game.spaces |= spaces
    game.units[1] |= {share: [400] * count for share, count in units.items()}
    game.begin("roll")
    play(game, 0, "roll", *dice)
    assert game.private_news[0] == []
    return [str(line) for line in game.private_news[1]]


@pytest.mark.parametrize(
    ("way", "space", "units", "lines"),
    [
        (3, 13, 5, ["Moonhop rose $20, so your 5 units are worth $100 more."]),
        (1, 12, 1, ["Moonhop fell $20, so your 1 unit is worth $20 less."]),
        (3, 12, 5, []),
        (3, 24, 5, ["Moonhop fell $60, so your 5 units are worth $300 less."]),
        (1, 0, 5, ["You lost your 5 units of Moonhop, worth $1,400."]),
    ],
)
def test_a_holder_is_told_what_a_step_did(way, space, units, lines):
    assert told_to_holder((way, 1, 3), {4: space}, {4: units}) == lines


@pytest.mark.parametrize(("units", "outcome"), [(4, "gained $20"), (3, "broke even"), (1, "lost $40")])
def test_several_shares_are_summed_in_one_line(units, outcome):
    lines = told_to_holder((3, 2, 2), {2: 13, 4: 24}, {2: units, 4: 1, 6: 9})
    assert lines == [f"2 of your shares moved. In all, you {outcome}."]


def test_a_bust_in_a_crash_has_a_line_of_its_own():
    assert told_to_holder((6, 6, 6), {1: 1}, {1: 1, 4: 2}) == [
        "Moonhop fell $20, so your 2 units are worth $40 less.",
        "You lost your 1 unit of Puddle Boats, worth $280.",
    ]


def test_a_buyer_is_told_what_its_own_purchase_did():
    game = play(trading(13, round=2), 0, "buy", share=1, n=5)
    assert str(game.private_news[0][-1]) == "Puddle Boats rose $20, so your 5 units are worth $100 more."


@pytest.mark.parametrize(
    ("dice", "space", "highlights"),
    [((3, 1, 3), 12, []), ((3, 1, 3), 24, [1]), ((1, 1, 3), 0, [1]), ((1, 6, 6), 12, [0])],
)
def test_a_collapse_a_bust_and_a_crash_are_the_big_moments(dice, space, highlights):
    assert rolled(*dice, spaces={4: space}).highlights == highlights
