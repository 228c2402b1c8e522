from random import Random

import pytest

from games.engine import simulation
from tests.games.rules.rate_board.positions import trading
from tests.support.games import play


@pytest.mark.parametrize(
    ("space", "price", "answer"), [(12, 400, "accept"), (12, 401, "decline"), (4, 300, "decline"), (18, 400, "decline")]
)
def test_a_bot_buys_from_a_seat_at_the_quote_or_less_and_away_from_the_ends(space, price, answer):
    game = play(trading(space), 0, "buy", share=1, n=1)
    play(game, 0, "offer", to=1, side="sell", share=1, n=1, price=price)
    assert simulation.bot(game, 1, Random(1)).name == answer


@pytest.mark.parametrize(("price", "answer"), [(400, "decline"), (401, "accept")])
def test_a_bot_sells_to_a_seat_only_above_the_quote(price, answer):
    game = play(trading(), 0, "buy", share=1, n=1)
    play(game, 1, "offer", to=0, side="buy", share=1, n=1, price=price)
    assert simulation.bot(game, 0, Random(1)).name == answer
