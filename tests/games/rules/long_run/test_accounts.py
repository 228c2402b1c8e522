"""Full accounts: the retirement account, the employer's match, and taxes."""

import pytest

from tests.games.rules.long_run.positions import by_name, cents, game_of, held, keep, own, plan, year


def full(*years):
    return game_of(*years, accounts="full")


def retirement(game):
    return by_name(own(game).retirement)


@pytest.mark.parametrize(("percent", "put_by"), [(25, 1500), (50, 3000), (100, 5000)])
def test_the_employer_adds_50_cents_a_dollar_on_up_to_half_of_the_new_money(percent, put_by):
    game = full(year())
    plan(game, savings=100, retire=percent)
    assert retirement(game) == {"savings": put_by}
    assert sum(held(game).values()) == 4000 - 40 * percent


def test_interest_is_taxed_only_in_the_ordinary_account():
    game = full(year(savings=10))
    plan(game, savings=100, retire=50)
    assert held(game) == {"savings": 2170}  # $200 of interest loses $30.
    assert retirement(game) == {"savings": 3300}


def test_the_bond_funds_gain_is_interest_and_is_not_taxed_again_when_sold():
    game = full(year(bonds=10), year())
    plan(game, bonds=100)
    assert held(game) == {"bonds": 4338.13}  # $397.80 after the fee loses $59.67.
    plan(game, savings=100, sell="all")
    assert held(game) == {"savings": 8338.13}


def test_a_gain_is_taxed_only_when_and_as_far_as_it_is_sold():
    game = full(year(company1=100), year())
    plan(game, company1=100)
    assert held(game) == {"company1": 8000}
    plan(game, company1=50, savings=50, sell="all")
    assert held(game) == {"savings": 5850, "company1": 5850}  # Half is sold, so $2,000 of gain loses $300.


def test_a_loss_counts_against_a_gain_in_the_same_sale():
    game = full(year(company1=100, company2=-50), year())
    plan(game, company1=50, company2=50)
    plan(game, savings=100, sell="all")
    assert held(game) == {"savings": 8850}  # $2,000 gained less $1,000 lost loses $150.


def test_moving_money_within_the_retirement_account_is_not_taxed():
    game = full(year(company1=100), year())
    plan(game, company1=100, retire=100)
    plan(game, savings=100, sell="all")
    assert retirement(game) == {"savings": 10000}


def test_money_taken_out_early_loses_ten_percent_and_only_once():
    game = full(year(), year(), year())
    plan(game, savings=100, retire=100)
    plan(game, savings=100, withdraw=40)
    assert held(game) == {"savings": 4000 + 1800}
    keep(game)
    assert retirement(game) == {"savings": 3000}


def test_retirement_money_pays_no_bill_until_it_is_taken_out():
    game = full(year(surprise=-3000), year())
    plan(game, savings=100, retire=100)
    assert own(game).debt == cents(3000)
    plan(game, savings=100, withdraw=100)
    assert own(game).debt == 0
    assert held(game) == {"savings": 4000 + 1500}


def test_selling_to_clear_the_card_also_pays_the_tax():
    game = full(year(company1=100, surprise=-2000), year())
    plan(game, company1=100)
    plan(game, savings=100, clear="yes")
    assert own(game).debt == 0
    assert held(game) == {"savings": 4000, "company1": 5850}  # Half of the $2,000 was gain, which loses $150.


def test_an_offer_that_pays_is_taxed():
    game = full(year(), year(offer="fad", payback=200))
    keep(game)
    plan(game, savings=100, offer=100)
    assert held(game) == {"savings": 4000 + 8000 - 600}


def test_simple_accounts_have_no_tax_and_no_retirement():
    game = game_of(year(savings=10, company1=100), year())
    assert not {"retire", "withdraw"} & set(game.legal(0)[1].values)
    plan(game, savings=50, company1=50)
    plan(game, savings=100, sell="all")
    assert held(game) == {"savings": 10200}
