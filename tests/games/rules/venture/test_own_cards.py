"""A teacher's own Challenge cards."""

import pytest

from games.engine.moves import Illegal
from games.rules.venture import own_cards
from tests.games.rules.venture.positions import SUM


def read(text):
    return [(card.question, card.answer, list(card.wrong)) for card in own_cards.read(text)]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff Which?\tThis\tBecause.\tThat\t\t\r\n\r\nCost?\t$1,200\tSum.\r\n",
        "Which? | This | Because. | That\nCost?|1200|Sum.|",
    ],
    ids=["pasted", "typed"],
)
def test_cards_are_read_as_typed_or_pasted(text):
    assert read(text) == [("Which?", "This", ["That"]), ("Cost?", 1200, [])]


@pytest.mark.parametrize(("typed", "number"), [("25%", 25), ("-3,000", -3000), ("0", 0)])
def test_a_number_is_read_as_a_teacher_would_write_it(typed, number):
    assert read(f"How much? | {typed} | Because.") == [("How much?", number, [])]


def test_a_number_with_wrong_answers_is_multiple_choice_and_repeats_are_dropped():
    assert read("How much? | $5 | Because. | $6 | $7 | $6") == [("How much?", "$5", ["$6", "$7"])]


def test_a_pasted_row_may_hold_a_bar():
    assert read("Is |-2| 2?\tYes\tIt is a distance.\tNo") == [("Is |-2| 2?", "Yes", ["No"])]


@pytest.mark.parametrize(
    ("line", "needs"),
    [
        ("Only a question", "a question, its answer and an explanation"),
        ("Which? | This | | That", "a question, its answer and an explanation"),
        ("Which? | This | Because.", "1 to 4 wrong answers"),
        ("Which? | 2.5 | Because.", "1 to 4 wrong answers"),
        ("Which? | This | Because. | This", "1 to 4 wrong answers"),
        ("Which? | This | Because. | A | B | C | D | E", "1 to 4 wrong answers"),
    ],
)
def test_a_card_that_cannot_be_graded_names_its_line(line, needs):
    with pytest.raises(Illegal, match=f"Line 2 of your cards needs {needs}"):
        own_cards.read(f"{SUM}\n{line}")
