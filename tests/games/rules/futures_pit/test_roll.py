import pytest

from games.engine.moves import Illegal
from games.rules.futures_pit.game import FuturesPit
from tests.games.rules.futures_pit import positions as at
from tests.games.rules.futures_pit.positions import ADA, BEN, CLEO, held, land, pit, place_of, stand
from tests.support.games import Loaded, play
from tests.support.screens import moves_of, news


def test_the_highest_throw_starts_and_tied_leaders_throw_again():
    game = FuturesPit(3, {}, "seed")
    game.dice = Loaded(6, 5, 1, 1, 5, 6, 1, 2, 2, 2)
    game.set_up()
    assert game.waiting() == [CLEO]


def test_a_pawn_moves_by_both_dice():
    game = play(pit(), ADA, "roll", 3, 4)
    assert (place_of(game, ADA), news(game)) == (7, "Ada moves 7 to Rice.")


def test_only_the_active_seat_rolls():
    with pytest.raises(Illegal, match="not your turn"):
        play(pit(), BEN, "roll")


def test_passing_start_pays_1000():
    game = land(pit(), ADA, at.CORN)
    assert (game.cash[ADA], news(game, 2)) == (101_000, "Ada collects $1,000 at Start. Ada moves 3 to Corn.")


def test_the_shortcut_goes_to_start_and_is_paid_once():
    game = land(pit(), ADA, at.GO_TO_START)
    assert (place_of(game, ADA), game.cash[ADA], game.waiting()) == (0, 101_000, [BEN])


def test_doubles_throw_again_up_to_three_times():
    game = pit()
    for roll in (1, 1, 6):
        assert game.active == ADA
        play(game, ADA, "roll", roll, roll)
        if game.phase == "open":
            play(game, ADA, "pass")
    assert game.active == BEN


def test_the_throw_after_a_double_cannot_be_given_up():
    game = play(stand(pit({"Corn": 1}), ADA, at.REBATE - 2), ADA, "roll", 1, 1)
    assert moves_of(game, ADA) == {"roll", "vote_end"}


def test_a_rebate_and_dues_are_1500_each():
    game = land(land(pit(), ADA, at.REBATE), BEN, at.DUES)
    assert game.cash[:2] == [101_500, 98_500]
    assert news(game, 2) == "Ada gets a rebate of $1,500. Ben owes dues of $1,500."


def test_commission_is_charged_on_longs_and_shorts_alike():
    game = land(pit({"Corn": 2, "Oats": -3}), ADA, at.FEE_OF_100)
    assert (game.wealth(ADA), game.pot, news(game)) == (99_500, 0, "Ada owes $500 in commission.")


def test_the_jackpot_goes_to_whoever_lands_exactly_on_start():
    game = land(pit({"Corn": 5, "Oats": 1}, jackpot=True), ADA, at.FEE_OF_200)
    assert game.pot == 1200
    assert land(game, CLEO, at.CORN).cash[CLEO] == 101_000
    assert (land(game, BEN, at.START).cash[BEN], game.pot) == (102_200, 0)


def test_dues_stay_out_of_the_jackpot():
    game = land(pit({"Corn": 1}, jackpot=True), ADA, at.FEE_OF_200)
    assert land(game, BEN, at.DUES).pot == 200


def test_a_missed_turn_is_skipped_once():
    game = land(pit(), ADA, at.MISS_A_TURN)
    assert land(game, CLEO, at.REBATE).active == BEN
    assert land(game, CLEO, at.REBATE).active == ADA


def test_a_missed_turn_cancels_a_double():
    assert play(stand(pit(), ADA, at.MISS_A_TURN - 2), ADA, "roll", 1, 1).waiting() == [BEN]


def test_the_game_ends_when_its_last_round_is_complete():
    game = pit(rounds=5)
    game.round = 5
    assert [land(game, seat, at.REBATE).over for seat in (ADA, BEN, CLEO)] == [False, False, True]


def test_the_die_picks_a_row_of_the_card_and_every_holder_settles():
    game = at.put_on_top(pit({"Oil": 1}, {"Gold": 2}), "technical", "Through the ceiling")
    land(game, CLEO, at.CHART, 2)
    assert news(game) == "Cleo draws “Through the ceiling”. Ada gains $2,700. Ben loses $5,800."
    assert [game.wealth(seat) for seat in game.seats] == [102_700, 94_200, 100_000]


def test_a_card_that_was_drawn_goes_to_the_bottom():
    game = at.put_on_top(pit(), "fundamental", "No rain for eight weeks")
    assert "No rain" in news(land(game, ADA, at.NEWS))
    assert "No rain" not in news(land(game, BEN, at.NEWS))
    assert len(game.decks["fundamental"]) == 40


def test_one_card_is_netted_for_each_seat():
    game = at.prices_move(pit({"Corn": 2, "Gold": 1}, {"Gold": -3}, {"Corn": -1}), Corn=800, Gold=-2000)
    assert [game.wealth(seat) - 100_000 for seat in game.seats] == [-400, 6000, -800]


def test_a_deposit_comes_back_at_expiry_and_the_gain_is_kept():
    game = play(land(pit(), ADA, at.MILK), ADA, "open", side="long", n=1)
    at.prices_move(game, Milk=1500)
    assert (game.cash[ADA], game.wealth(ADA)) == (97_500, 101_500)
    land(at.expire_next(game, "Milk", "Sugar", "Cocoa"), BEN, at.EXPIRY_SQUARE)
    assert (game.cash[ADA], held(game, ADA)) == (101_500, {})


def test_expiry_closes_every_contract_that_it_names_and_no_other():
    game = at.expire_next(pit({"Rice": -5, "Gold": 1}, {"Corn": 2}), "Rice", "Corn")
    land(game, CLEO, at.EXPIRY_SQUARE)
    assert (held(game, ADA), held(game, BEN)) == ({"Gold": 1}, {})
    assert news(game) == "Cleo draws Expiry: Rice, Corn."
