"""Pay, returns, fees, surprises, offers, the rival and the score."""

import numpy as np
import pytest

from games.rules.long_run.cents import divide, rounded, scale
from tests.games.rules.long_run.positions import by_name, cents, game_of, held, keep, own, plan, year


def test_pay_is_4000_and_rises_with_inflation():
    game = game_of(year(inflation=10), year(inflation=5), year())
    pay = []
    for _ in range(3):
        pay.append(game.view(0)["pay"])
        keep(game)
    assert pay == [cents(4000), cents(4400), cents(4620)]
    assert held(game) == {"savings": 13020}


@pytest.mark.parametrize(
    ("investment", "left"),
    [("savings", 4400), ("index", 4397.80), ("bonds", 4397.80), ("star", 4347.20), ("company1", 4400)],
)
def test_new_money_earns_ten_percent_and_then_pays_its_fee(investment, left):
    game = game_of(year(**{investment: 10}))
    plan(game, **{investment: 100})
    assert held(game) == {investment: left}


def test_the_score_is_what_is_held_less_debt_in_first_year_dollars():
    game = game_of(year(inflation=25, company1=50, surprise=-1000))
    plan(game, company1=100)
    assert held(game) == {"company1": 6000}
    assert own(game).debt == cents(1250)
    assert game.wealth(0) == 3800  # $4,750 at prices a quarter higher


def test_a_cent_decides_a_place():
    game = game_of(year(), seats=2)
    plan(game, 0, savings=99, index=1)  # The fee on $40 is two cents.
    plan(game, 1, savings=100)
    assert [game.wealth(0), game.wealth(1)] == [4000, 4000]
    assert game.places() == [2, 1]


def test_a_failed_company_takes_all_and_a_new_one_gets_the_next_money():
    game = game_of(year(), year(company1=-100), year(company1=10))
    plan(game, company1=100)
    keep(game)
    view = game.view(0)
    assert held(game) == {}
    assert view["last_turn"][0].failures == [("Zoomberry Juice", "Gigglefizz Soda")]
    assert (view["investments"][4].name, view["investments"][4].last_turn) == ("Gigglefizz Soda", None)
    keep(game)
    assert held(game) == {"company1": 4400}


def test_a_bill_comes_after_returns_and_savings_pay_first():
    game = game_of(year(savings=10, surprise=-3000))
    plan(game, savings=25, company1=75)
    surprise = game.view(0)["last_turn"][0].surprise
    assert (surprise.amount, surprise.from_savings, surprise.on_card) == (cents(-3000), cents(1100), cents(1900))
    assert held(game) == {"company1": 3000}
    assert own(game).debt == cents(1900)


def test_the_card_charges_22_percent_and_new_money_repays_it_first():
    game = game_of(year(surprise=-5000), year(), year())
    plan(game, company1=100)
    keep(game)
    assert own(game).debt == cents(2100)  # $5,000 and $1,100 of interest, less $4,000
    assert held(game) == {"company1": 4000}
    keep(game)
    assert own(game).debt == 0
    assert held(game) == {"company1": 5438}  # $2,100 and $462 of interest leave $1,438 to invest.


def test_selling_clears_the_card_before_it_charges_anything():
    game = game_of(year(surprise=-3000), year())
    plan(game, company1=50, company2=50)
    plan(game, savings=100, clear="yes")
    assert own(game).debt == 0
    assert held(game) == {"savings": 4000, "company2": 1000}


def test_selling_everything_may_clear_only_part_of_the_card():
    game = game_of(year(surprise=-12000), year())
    plan(game, company1=100)
    plan(game, company1=100, clear="yes")
    assert held(game) == {}
    assert own(game).debt == cents(5760)  # $8,000 and $1,760 of interest, less $4,000


def test_a_gift_repays_the_card_and_the_rest_is_saved():
    game = game_of(year(surprise=-5000), year(surprise=2500))
    plan(game, company1=100)
    keep(game)
    assert own(game).debt == 0
    assert held(game) == {"savings": 400, "company1": 4000}


@pytest.mark.parametrize(("kind", "payback", "left"), [("fraud", 0, 7000), ("fad", 30, 7300), ("fad", 200, 9000)])
def test_a_stake_in_an_offer_is_a_share_of_what_is_held(kind, payback, left):
    game = game_of(year(), year(offer=kind, payback=payback), year())
    keep(game)
    plan(game, savings=100, offer=25)
    result = game.view(0)["last_turn"][0].offer
    assert held(game) == {"savings": left}
    assert (result.kind, result.gained) == (kind, cents(left - 8000))
    assert game.view(0)["pitch"] is None


def test_the_rival_fills_savings_to_6000_in_first_year_dollars_and_indexes_the_rest():
    game = game_of(year(), year(inflation=10), year(surprise=5000), year())
    holdings = []
    for _ in range(4):
        keep(game)
        holdings.append(by_name(game.view(None)["rival"].held))
    assert holdings[0] == {"savings": 4000}
    assert holdings[1] == {"savings": 6000, "index": 1999}
    assert holdings[2] == {"savings": 6600 + 5500, "index": 5796.10}
    assert holdings[3] == {"savings": 6600, "index": 15688.25}  # The gift is invested too.


def test_a_half_cent_goes_up():
    assert scale(np.array([14, 15, -15, -16]), 1, 10).tolist() == [1, 2, -1, -2]
    assert [rounded(amount, 10) for amount in (14, 15, -15, -16)] == [1, 2, -1, -2]


def test_a_split_loses_no_cent_and_gives_none_to_an_empty_share():
    amounts = np.arange(1000)
    parts = divide(amounts, np.array([[33], [0], [33], [34], [0]]))
    assert (parts.sum(axis=0) == amounts).all()
    assert not parts[[1, 4]].any()
    assert parts[:, 10].tolist() == [3, 0, 4, 3, 0]
