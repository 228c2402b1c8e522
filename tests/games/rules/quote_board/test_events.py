"""What the slip tells the table, and what a seat is told that it meant."""

import pytest

from games.engine.game import CALL_TIME
from games.engine.money import BANK
from tests.games.rules.quote_board.positions import ADA, BEN, investor, roll, workers
from tests.support.games import play
from tests.support.screens import Screen, news


def slip(game):
    return Screen(game, None).text(".slip")


def told(game, seat=ADA):
    return " ".join(str(line) for line in game.private_news[seat])


def test_the_first_slip_opens_the_market():
    assert slip(investor(1)) == "The market is open"


def test_a_roll_shows_its_dice():
    assert roll(investor(1), 1, 2).last_throw == (1, ADA, (1, 2))


def test_a_salary_from_another_seats_roll():
    game = roll(workers(), 4, 6)
    assert (slip(game), told(game, BEN)) == ("B Ben Payday! $200", "A roll of 10 is your payday: $200.")


def test_a_workers_roll_that_pays_nobody():
    assert slip(roll(workers(), 3, 4)) == "A Ada No pay this time"


def test_a_landing_and_then_a_purchase():
    game = roll(investor(1), 1, 2)
    assert slip(game) == "A Ada Zoom Bikes"
    assert slip(play(game, ADA, "buy", n=10)) == "A Ada Bought 10 Bikes −$520"


def test_a_seat_that_is_not_asked_to_buy_is_told_why():
    assert told(roll(investor(1, cash=51), 1, 2)) == "You could not afford a share."


def test_a_sale():
    assert slip(play(investor(1, shares={"2A": 10}), ADA, "sell", stock="2A", n=4)) == "A Ada Sold 4 Hats $180"


def test_a_dividend():
    game = roll(investor(1, shares={"3A": 10}), 1, 2)
    assert (slip(game), told(game)) == ("A Ada Dividend! $30", "Zoom Bikes paid you $3 a share: $30.")


def test_a_forced_sale_shows_the_loss_at_the_new_price():
    game = roll(investor(26, needle=31, shares={"4A": 40}), 1, 2)
    assert slip(game) == "A Ada Forced sale! −$5,760"
    assert told(game) == "You had to sell your Robo Pets for $1,200. They were worth $6,960."
    assert game.highlights == []


def test_a_sell_square_with_nothing_to_sell():
    game = roll(investor(26), 1, 2)
    assert slip(game) == "A Ada No Pets to sell"
    assert told(game) == "You landed on a Sell square, but had no Robo Pets to lose."


@pytest.mark.parametrize(
    ("shares", "shown", "line"),
    [
        (12, "A Ada Broker's fee −$120", "At $10 a share, the broker charges you $120."),
        (0, "A Ada No fee to pay", "You hold no shares, so the broker charges you nothing."),
    ],
)
def test_the_broker(shares, shown, line):
    game = roll(investor(3, shares={"1A": shares}), 1, 2)
    assert (slip(game), told(game)) == (shown, line)


def test_start_charges_its_fee_and_leaves_the_last_change_of_price_showing():
    game = play(roll(investor(2), 4, 4), ADA, "pass")
    roll(game, 1, 1)
    assert (slip(game), told(game)) == ("A Ada Start fee −$100", "Landing on Start costs you $100.")
    assert game.price_change("4A") == 8


def test_going_broke_is_explained_and_not_announced_to_the_room():
    game = roll(investor(10, cash=99), 1, 1)
    assert (slip(game), game.highlights) == ("A Ada Broke! −$99", [])
    assert told(game).endswith("every share could not pay $100. You are back at work. Save up, and try again.")


def test_free_shares():
    game = roll(investor(21, shares={"2A": 6}, meeting="2A"), 1, 2)
    assert slip(game) == "A Ada 18 free Hats! $810"
    assert told(game) == "Your Sunny Hats grew from 6 to 24 shares, worth $810 more."


@pytest.mark.parametrize(("shares", "cash", "is_big"), [(6, 0, False), (10, 0, True), (10, 9000, False)])
def test_free_shares_are_a_big_moment_if_they_change_a_fortune(shares, cash, is_big):
    game = roll(investor(21, cash=cash, shares={"2A": shares}, meeting="2A"), 1, 2)
    assert bool(game.highlights) == is_big


def test_reaching_the_target_is_a_big_moment_that_says_why_the_game_ended():
    game = investor(1, target=2000)
    game.cash.pay(BANK, BEN, 900)
    game.end_turn()
    assert news(game) == "Ben has reached the $2,000 target, with $2,100 in cash and shares. The game is over!"
    assert (game.over, game.highlights) == (True, [len(game.news) - 1])


def test_the_end_of_the_last_round_is_announced():
    game = workers()
    game.play(None, CALL_TIME)
    play(play(game, ADA, "roll", 1, 2), BEN, "roll", 1, 2)
    assert (game.over, news(game)) == (True, "That was the last round, so the game is over.")
