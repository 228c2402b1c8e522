import pytest

from games.rules.holding.game import Holding
from tests.games.rules.holding.positions import BEN, dealing, finish_deals


def cards_in(game):
    return len(game.deck) + sum(len(firm.hand) for firm in game.firms)


@pytest.mark.parametrize(
    ("options", "capital", "cards", "progress"),
    [
        ({}, 100, 70, "Round 1 of 20 · goal $1,000k"),
        ({"edition": "old"}, 20, 82, "Round 1 of 30 · goal $1,000k"),
        ({"edition": "old", "crimes": "off", "start_capital": 50}, 50, 70, "Round 1 of 30 · goal $1,000k"),
        ({"crimes": "on", "events": False, "max_rounds": 5, "goal": 60}, 100, 42, "Round 1 of 5 · goal $60k"),
    ],
)
def test_the_edition_sets_whatever_was_not_chosen(options, capital, cards, progress):
    game = Holding(2, options, "seed")
    assert (game.cash[:2], cards_in(game), str(game.view(None)["progress"])) == ([capital] * 2, cards, progress)


def test_two_cards_are_drawn_in_the_first_round():
    assert [len(firm.hand) for firm in Holding(3, {}, "seed").firms] == [2, 2, 2]


def test_a_later_round_draws_one_card_and_moves_priority_on():
    game = finish_deals(dealing(3))
    assert ([len(firm.hand) for firm in game.firms], game.priority) == ([1, 1, 1], [1, 2, 0])


def test_the_discards_are_reshuffled_and_then_the_deck_runs_dry():
    game = dealing()
    game.deck.cards.clear()
    game.discards = ["c5"]
    finish_deals(game)
    assert (game.firms[BEN].hand, cards_in(game), game.discards) == (["c5"], 1, [])
