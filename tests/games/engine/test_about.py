import pytest

from games.engine.about import Option
from games.engine.moves import Illegal
from games.rules.rate_board.game import RateBoard


@pytest.mark.parametrize(
    ("option", "allowed", "refused"),
    [
        (Option("Minutes", 40, low=5, high=180), [5, 180], [0, 4, 181, "40", True]),
        (Option("Rounds", 0, low=2, high=60, off="the clock"), [0, 2], [1, -1]),
        (Option("Market", "dice", choices={"dice": "Dice", "fingers": "Fingers"}), ["fingers"], ["Dice", "", 0]),
        (Option("Commission", False), [True, False], [1, "yes"]),
        (Option("Cards", "", high=3), ["", "abc"], ["abcd", 3]),
    ],
)
def test_what_each_kind_of_option_allows(option, allowed, refused):
    assert [value for value in allowed + refused if option.allows(value)] == allowed


def test_options_that_are_not_given_take_their_defaults():
    options = RateBoard.about.settle({"minutes": 10})
    assert (options["minutes"], options["market"]) == (10, "fingers")


def test_an_unknown_option_is_refused():
    with pytest.raises(Illegal, match="Rate Board does not allow jokers = 2"):
        RateBoard.about.settle({"jokers": 2})
