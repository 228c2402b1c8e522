import pytest

from games.engine.moves import Illegal, move
from tests.games.rules.holding.positions import ADA, BEN, COG, CRANE, RECESSION, finish_deals, presenting
from tests.support.games import play


def test_an_event_takes_effect_and_a_company_goes_to_auction_once_all_are_in():
    game = play(presenting([RECESSION], [COG]), ADA, "present", card=RECESSION)
    assert (game.events, game.firms[ADA].hand) == ([], [RECESSION])
    play(game, BEN, "present", card=COG)
    assert (game.events, game.firms[ADA].hand, game.phase) == ([RECESSION], [], "lot")


def test_lots_are_sold_in_order_of_priority_whoever_chose_first():
    game = play(play(presenting([CRANE], [COG]), BEN, "present", card=COG), ADA, "present", card=CRANE)
    assert [lot.key for lot in game.lots] == [CRANE, COG]


def test_an_empty_hand_is_skipped():
    assert presenting([], [COG]).waiting() == [BEN]


def test_only_a_card_in_hand_can_be_played():
    with pytest.raises(Illegal, match="cannot do that now"):
        play(presenting([CRANE], [COG]), ADA, "present", card=COG)


def test_the_timer_plays_the_oldest_card():
    assert presenting([CRANE, COG], []).default(ADA) == move("present", card=CRANE)


def test_an_event_is_discarded_after_its_round():
    game = finish_deals(play(presenting([RECESSION], []), ADA, "present", card=RECESSION))
    assert (game.events, game.discards) == ([], [RECESSION])
