"""The presenter's privilege: to take a card at its minimum before anyone bids."""

import pytest

from games.engine.moves import Illegal
from tests.games.rules.holding.positions import ADA, BEN, CLEO, COG, CRANE, HIDDEN_FEES, auction, investing, own, told
from tests.support.games import play


def test_the_presenter_pays_the_minimum():
    game = play(auction(investing(3, edition="old"), COG), BEN, "take")
    assert (game.cash[BEN], game.firms[BEN].companies) == (20 - 10, {COG: []})


def test_a_presenter_who_declines_may_not_bid():
    assert play(auction(investing(3, edition="old"), COG), BEN, "pass").waiting() == [ADA, CLEO]


def test_a_presenter_who_cannot_pay_is_not_asked():
    game = auction(investing(edition="old"), CRANE)
    assert (game.phase, game.waiting()) == ("lot", [ADA])


def test_a_crime_is_taken_into_a_company():
    game = auction(own(investing(edition="old"), BEN, COG), HIDDEN_FEES)
    assert play(game, BEN, "take", company=COG).firms[BEN].companies == {COG: [HIDDEN_FEES]}


def test_the_new_edition_has_no_privilege():
    with pytest.raises(Illegal, match="cannot do that now"):
        play(auction(investing(), COG), BEN, "take")


def test_a_presenter_who_declines_is_told_so():
    game = play(auction(investing(edition="old"), COG), BEN, "pass")
    assert told(game, BEN) == ["You passed on Cog & Sprocket, so you may not bid for it."]
