import pytest

from games.engine.moves import BLANK, Illegal
from tests.games.rules.holding.positions import ADA, BEN, CLEO, COG, CRANE, HIDDEN_FEES, auction, investing, own, told
from tests.support.games import play
from tests.support.screens import news


def test_the_highest_sealed_bid_wins_and_priority_breaks_ties():
    game = investing(3)
    game.priority = [CLEO, ADA, BEN]
    auction(game, COG)
    for seat, bid in enumerate((40, 30, 40)):
        play(game, seat, "bid", k=bid)
    assert (list(game.firms[CLEO].companies), game.cash[:3]) == ([COG], [100, 100, 60])
    assert (news(game), game.phase) == ("Cleo buys Cog & Sprocket for $40k.", "deals")


@pytest.mark.parametrize("bid", [9, 101])
def test_a_bid_is_between_the_price_and_the_bidders_capital(bid):
    with pytest.raises(Illegal, match="from 10 to 100"):
        play(auction(investing(), COG), ADA, "bid", k=bid)


@pytest.mark.parametrize(("capital", "asked"), [(24, [BEN]), (25, [ADA, BEN])])
def test_only_those_who_can_pay_the_price_are_asked(capital, asked):
    assert auction(investing(capital=capital), CRANE).waiting() == asked


def test_a_card_that_nobody_wants_is_discarded_and_the_next_is_put_up():
    game = play(play(auction(investing(), COG, CRANE), ADA, "pass"), BEN, "pass")
    assert (news(game), game.discards, game.phase) == ("Nobody wants Cog & Sprocket.", [COG], "lot")


def test_a_card_that_nobody_can_buy_is_discarded_unasked():
    game = auction(investing(), HIDDEN_FEES)
    assert (game.discards, game.phase) == ([HIDDEN_FEES], "deals")


def test_a_crime_can_be_had_for_nothing_and_goes_into_the_chosen_company():
    game = auction(own(own(own(investing(), ADA, "c5"), BEN, COG), BEN, CRANE), HIDDEN_FEES)
    play(play(game, ADA, "pass"), BEN, "bid", k=0, company=CRANE)
    assert (game.firms[BEN].companies, game.cash[BEN]) == ({COG: [], CRANE: [HIDDEN_FEES]}, 100)


def test_a_blank_is_not_a_bid_even_where_0_is():
    with pytest.raises(Illegal, match="Type a number"):
        play(auction(own(investing(), ADA, COG), HIDDEN_FEES), ADA, "bid", k=BLANK, company=COG)


def test_each_bidder_is_told_how_its_bid_did():
    game = auction(investing(3), COG)
    for seat, bid in enumerate((40, 30, 40)):
        play(game, seat, "bid", k=bid)
    assert [told(game, seat) for seat in game.seats] == [
        ["Cog & Sprocket is yours, and pays you $3k every round."],
        ["Your bid of $30k was too low. It costs you nothing."],
        ["You tied at $40k, but this round's ties go to @0 before you."],
    ]


def test_the_buyer_of_a_crime_is_told_of_the_inspections():
    game = play(auction(own(investing(), ADA, COG), HIDDEN_FEES), ADA, "bid", k=0, company=COG)
    assert told(game, ADA) == ["Cog & Sprocket now makes more profit, but is inspected every round."]


def test_whoever_played_a_card_is_told_if_nobody_could_buy_it():
    assert told(auction(investing(), HIDDEN_FEES), BEN) == ["Nobody could buy Hidden fees, so it is discarded."]
