import pytest

from games.engine.moves import Illegal
from tests.games.rules.rate_board.positions import next_turn, trading
from tests.support.games import play


def test_a_deal_moves_no_price_and_is_checked_again_on_acceptance():
    game = play(trading(16), 0, "buy", share=1, n=2)
    play(game, 0, "offer", to=1, side="sell", share=1, n=2, price=450)
    play(game, 1, "accept", offer=1)
    assert (game.cash[1], game.units[1][1], game.spaces[1]) == (4320 - 900, [450, 450], 16)
    play(game, 1, "offer", to=0, side="sell", share=1, n=2, price=1500)
    play(game, 0, "buy", share=2, n=5)
    with pytest.raises(Illegal, match=r"That costs \$3,000"):
        play(game, 0, "accept", offer=2)
    with pytest.raises(Illegal, match="no longer open"):
        play(play(game, 0, "end_turn"), 0, "accept", offer=2)


def test_the_options_for_commission_and_deals():
    game = play(trading(sale_commission=True, peer_trades="quote"), 0, "buy", share=1, n=2)
    play(play(game, 0, "offer", to=1, side="sell", share=1, n=1), 1, "accept", offer=1)
    assert play(next_turn(game, 12), 0, "sell", share=1, n=1).cash[:2] == [4320 - 820 + 400 + 390, 4320 - 400]
    assert "offer" not in [choice.name for choice in trading(peer_trades="off").legal(0)]


def test_a_deal_at_the_quote_falls_through_if_the_quote_moves():
    game = play(trading(13, round=2, peer_trades="quote"), 0, "buy", share=1, n=2)
    play(game, 0, "offer", to=1, side="sell", share=1, n=1)
    play(next_turn(game, 14), 0, "sell", share=1, n=1)
    with pytest.raises(Illegal, match="The quote has changed"):
        play(game, 1, "accept", offer=1)
