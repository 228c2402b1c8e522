import pytest

from games.engine.moves import BLANK, Illegal
from tests.games.rules.holding import positions
from tests.games.rules.holding.positions import ADA, BEN, COG, CRANE, HIDDEN_FEES, RECESSION, dealing, offer, own, told
from tests.support.games import play
from tests.support.screens import news


def accept(game):
    return play(game, BEN, "accept", offer=1)


def test_a_company_is_sold_with_its_stake_and_its_crimes():
    game = positions.stake(own(dealing(), ADA, COG, HIDDEN_FEES), ADA, COG, 7)
    accept(offer(game, get=30, things=[COG]))
    assert (game.firms[BEN].stakes, game.firms[BEN].companies) == ({COG: 7}, {COG: [HIDDEN_FEES]})
    assert game.cash[:2] == [130, 70]


def test_what_goes_with_a_company_is_said_in_the_offer_and_afterward():
    company = "Cog & Sprocket (with the $7k stuck in it, the crime of hidden fees)"
    game = offer(positions.stake(own(dealing(), ADA, COG, HIDDEN_FEES), ADA, COG, 7), get=30, things=[COG])
    assert str(game.offers.open[1].text) == f"@0 gives {company}. @1 gives $30k."
    assert news(accept(game)) == f"A deal: Ada gives {company}. Ben gives $30k."
    assert (told(game, ADA), told(game, BEN)) == ([f"{company} now belongs to @1."], [f"{company} is now yours."])


def test_a_blank_amount_beside_a_company_adds_no_capital():
    game = accept(offer(own(dealing(), ADA, COG), give=BLANK, get=30, things=[COG]))
    assert game.cash[:2] == [130, 70]


@pytest.mark.parametrize(("terms", "field"), [({"things": [COG]}, "get"), ({"get": 5}, "give")])
def test_a_blank_price_is_not_a_gift(terms, field):
    with pytest.raises(Illegal, match="type 0") as refusal:
        offer(own(dealing(), ADA, COG), **{"give": BLANK, "get": BLANK} | terms)
    assert refusal.value.argument == field


def test_an_offer_needs_a_rival():
    game = dealing()
    with pytest.raises(Illegal, match="Choose a rival"):
        play(game, ADA, "offer", to=BLANK, give=1, get=0)


def test_cards_and_capital_can_go_for_a_company():
    game = own(dealing(), BEN, CRANE)
    game.firms[ADA].hand.append(RECESSION)
    accept(offer(game, give=5, things=[RECESSION, CRANE]))
    assert (game.firms[BEN].hand, game.firms[ADA].companies, game.firms[ADA].stakes) == ([RECESSION], {CRANE: []}, {})
    assert news(game) == "A deal: Ada gives A recession looms (card), $5k. Ben gives Big Crane Co."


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
