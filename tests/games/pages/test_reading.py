import pytest

from games.engine.moves import BLANK
from games.pages.reading import read_argument
from games.rules import all_games

IN_DOLLARS = all_games()["venture"].about
IN_THOUSANDS = all_games()["holding"].about


@pytest.mark.parametrize(
    "typed", ["3000", " 3,000 ", "$3,000", "$ 3000.00", "3000.", "+3000", "3k", "$3K", "3000$", "3000 dollars"]
)
def test_an_amount_is_read_as_people_type_it(typed):
    assert read_argument(typed, IN_DOLLARS) == 3000


@pytest.mark.parametrize("typed", ["-3000", "-$3,000", "$-3,000", "−3000", "−$3,000", "– 3000", "($3,000)", "-3k"])
def test_so_is_a_loss(typed):
    assert read_argument(typed, IN_DOLLARS) == -3000


@pytest.mark.parametrize("typed", ["25%", "25 %", "25.0%"])
def test_and_a_percent(typed):
    assert read_argument(typed, IN_DOLLARS) == 25


def test_k_is_the_unit_of_a_game_that_counts_in_thousands():
    assert read_argument("$40k", IN_THOUSANDS) == 40
    assert read_argument("1.5k", IN_DOLLARS) == 1500


@pytest.mark.parametrize("typed", ["1,20", "1.5", "3 000 0", "--3", "two", "1e3", "٣", "$", "()", "9" * 16])
def test_what_is_unclear_stays_text(typed):
    assert read_argument(typed, IN_DOLLARS) == typed


@pytest.mark.parametrize("typed", ["", "  "])
def test_a_blank_is_not_0(typed):
    assert read_argument(typed, IN_DOLLARS) == BLANK
