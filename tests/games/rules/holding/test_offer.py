import pytest

from games.engine.moves import Illegal
from tests.games.rules.holding import positions
from tests.games.rules.holding.positions import ADA, BEN, COG, CRANE, HIDDEN_FEES, RECESSION, dealing, offer, own
from tests.support.games import play
from tests.support.screens import news


def accept(game):
    return play(game, BEN, "accept", offer=1)


def test_a_company_is_sold_with_its_stake_and_its_crimes():
    game = positions.stake(own(dealing(), ADA, COG, HIDDEN_FEES), ADA, COG, 7)
    accept(offer(game, get=30, things=[COG]))
    assert (game.firms[BEN].stakes, game.firms[BEN].companies) == ({COG: 7}, {COG: [HIDDEN_FEES]})
    assert (game.cash[:2], news(game)) == ([130, 70], "A deal: Ada gives Cog & Sprocket. Ben gives $30k.")


def test_cards_and_capital_can_go_for_a_company():
    game = own(dealing(), BEN, CRANE)
    game.firms[ADA].hand.append(RECESSION)
    accept(offer(game, give=5, things=[RECESSION, CRANE]))
    assert (game.firms[BEN].hand, game.firms[ADA].companies, game.firms[ADA].stakes) == ([RECESSION], {CRANE: []}, {})
    assert news(game) == "A deal: Ada gives A recession looms, $5k. Ben gives Big Crane Co."


def test_a_gift_is_a_deal():
    assert news(accept(offer(dealing(), give=5))) == "A deal: Ada gives $5k. Ben gives nothing."


@pytest.mark.parametrize(
    ("terms", "reason"),
    [
        ({"get": -5}, "from 0 to"),
        ({"get": 101}, r"takes \$101k"),
        ({"give": 101}, r"takes \$101k"),
        ({}, "Choose something"),
        ({"things": [COG]}, "does not have Cog & Sprocket"),
    ],
)
def test_a_bad_offer_is_refused_with_the_reason(terms, reason):
    with pytest.raises(Illegal, match=reason):
        offer(own(dealing(3), positions.CLEO, COG), **terms)


def test_an_offer_is_checked_again_when_it_is_accepted():
    game = offer(own(dealing(), ADA, COG), get=30, things=[COG])
    game.firms[ADA].companies.clear()
    with pytest.raises(Illegal, match="does not have Cog & Sprocket"):
        accept(game)
    assert game.cash[:2] == [100, 100]


def test_deals_wait_for_the_end_of_the_auction():
    with pytest.raises(Illegal, match="cannot do that now"):
        offer(positions.auction(positions.investing(), COG), give=1)


def test_a_seat_that_is_done_can_still_deal():
    assert accept(offer(play(dealing(), ADA, "done"), give=1)).cash[:2] == [99, 101]


def test_offers_lapse_when_everyone_is_done():
    with pytest.raises(Illegal, match="no longer open"):
        accept(positions.finish_deals(offer(dealing(), give=1)))
