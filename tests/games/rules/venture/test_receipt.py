"""What a seat is told of the steps that have just been played."""

from random import Random

import pytest

from games.engine import simulation
from tests.games.rules.venture import positions
from tests.games.rules.venture.positions import ADA, BEN, HIGH, LOW, shop, step, time_runs_out, venture
from tests.support.games import play
from tests.support.screens import Screen


def receipt(game, seat=ADA):
    return Screen(game, seat).texts(".receipt li")


def test_it_has_every_step_since_the_seats_last_decision():
    game = step(venture(2, own_cards=f"{positions.SUM}\n{positions.SUM}"), "challenge")
    play(game, ADA, "answer", n=5)
    play(game, BEN, "answer", positions.WANTS_30_DOLLARS, 9, 1, 6, n=4)
    assert receipt(game) == [
        "Sold 1,000 units at $30 +$30,000",
        "Wages for 2 staff −$2,400",
        "Loyal customers +$3,000",
        "Entry to the Challenge −$1,000",
    ]
    assert receipt(game, BEN)[0] == "Won the Challenge +$4,000"


def test_each_seat_is_told_how_its_answer_did():
    game = positions.stop_after_this_step(step(venture(2, own_cards="Ten hundreds? | 1000 | So."), "challenge"))
    play(play(game, ADA, "answer", n=5), BEN, "answer", n=1000)
    assert [str(line) for [line] in game.private_news] == [
        "No prize for you. The answer: 1,000.",
        "You were right, and won $4,000!",
    ]


def test_it_stays_while_the_others_decide_and_the_room_has_none():
    game = play(venture(), ADA, "set_price", b0=25)
    assert (receipt(game), receipt(game, None)) == (["Started with cash +$25,000"], [])
    assert receipt(time_runs_out(game)) == ["Price set at $25"]


def test_the_months_close_is_still_on_it_after_the_worksheet():
    game = step(step(venture(2, accounting="worksheet"), "tax", 3, 3), "worksheet")
    assert receipt(time_runs_out(game))[-1] == "Paid tax −$3,000"


def test_it_tells_of_what_fades():
    game = venture()
    shop(game).brand = 2
    assert receipt(step(step(game, "expiry"), "brand"))[1:] == [
        "300 units expired",
        "Quality fell to Low",
        "Brand faded to 1",
    ]


def test_it_says_why_no_loyalty_was_earned():
    game = venture()
    shop(game).quality = LOW
    assert receipt(step(game, "loyalty"))[-1] == "No loyal customers at Low quality"


def test_its_new_lines_add_up_to_the_change_in_cash_at_every_move():
    game = venture()
    printed = game.owners[ADA].receipt.printed
    cash = game.cash[ADA]
    for _move in simulation.moves_of(game, [simulation.at_random] * 4, Random(1)):
        lines = [line for line in game.owners[ADA].receipt.lines if line.number > printed]
        assert cash + sum(line.amount for line in lines) == game.cash[ADA]
        printed = game.owners[ADA].receipt.printed
        cash = game.cash[ADA]


@pytest.mark.parametrize(
    ("spins", "line"),
    [
        ((positions.WANTS_30_DOLLARS, 1, 9), "Sensible Sue paid you $15,000 for 500 units."),
        ((positions.WANTS_20_DOLLARS,), "Penny the student walked past: your price is over $20."),
        ((positions.WANTS_HIGH_QUALITY,), "Professor Picky walked past: your quality is too low."),
        ((positions.WANTS_A_BRAND,), "Trendy Trent walked past: your brand is under 1."),
    ],
)
def test_a_seat_is_told_what_the_customer_did_and_why(spins, line):
    assert [str(told) for told in step(venture(2), "customers", *spins).private_news[ADA]] == [line]


def test_a_seat_is_told_of_an_order_that_it_could_not_fill():
    [told] = positions.short_of_stock(deals=False).private_news[ADA]
    assert str(told) == "Professor Picky wanted 1,000 units, but you had 700 to sell."


@pytest.mark.parametrize(("sellers", "highlights"), [([ADA], [0]), ([ADA, BEN], [])])
def test_having_a_customer_to_oneself_is_a_big_moment(sellers, highlights):
    game = venture()
    for seat in sellers:
        shop(game, seat).quality = HIGH
    assert step(game, "customers", positions.WANTS_HIGH_QUALITY).highlights == highlights
