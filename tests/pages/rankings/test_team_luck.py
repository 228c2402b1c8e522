import pytest

from smg.market.store import save_market
from tests.support.markets import PRICES, market_data, prices_csv
from tests.support.paper import NO_COSTS
from tests.support.prose import card, each, prose
from tests.support.reading import open_page, rows, team_page, words
from tests.support.tabs import open_tab


def luck(cast):
    return open_tab(cast.ada, "luck", cast.otters)


def after_trading(cast, side, quantity, symbol, until="10-09 16:00"):
    cast.go("10-05 10:00").order(side, quantity, symbol)
    return luck(cast.go(until))


def said_under(tab, heading):
    return " ".join(prose(paragraph) for paragraph in card(tab, heading).select("p"))


def test_before_a_trade_there_is_nothing_to_judge(cast):
    assert each(luck(cast.go("10-05 16:00")), ".empty") == ["Come back after the first close with a trade behind you."]


def test_a_result_above_nearly_every_random_portfolio_is_unusual(cast):
    (verdict,) = each(after_trading(cast, "buy", 1400, "RISE"), ".notice")
    assert verdict.startswith("You did better than 100 out of every 100 random portfolios. That is unusual. It could")


def test_a_result_below_nearly_every_one_is_bad_luck_or_risk(cast):
    (verdict,) = each(after_trading(cast, "buy", 1100, "FALL"), ".notice")
    assert "better than 0 out of every 100 random portfolios. That is unusual. Look at your risks" in verdict


def test_a_middling_result_proves_nothing(cast):
    assert "cannot tell skill from luck" in after_trading(cast, "buy", 100, "RISE").text


def test_the_random_portfolios_hold_as_many_stocks_as_the_team_did(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    assert (
        "Each put equal money into 2 of 7 stocks and ETFs at the first open"
        in after_trading(cast, "buy", 10, "RISE").text
    )


@pytest.mark.parametrize(
    ("shares", "result", "index_did"), [(20, "+0.50%", "better"), (40, "+1.00%", "the same"), (80, "+2.00%", "worse")]
)
def test_the_team_is_compared_with_the_index(cast, shares, result, index_did):
    cast.start(**NO_COSTS)
    compared = prose(card(after_trading(cast, "buy", shares, "RISE"), "You"))
    assert compared.startswith(f"You {result} · the index +1.00%")
    assert compared.endswith(f"would have done {index_did}.")


def test_the_worst_fall_is_from_the_highest_close(cast):
    cast.start(**NO_COSTS)
    ride = said_under(after_trading(cast, "buy", 500, "FALL"), "How bumpy")
    assert "Your worst fall from a high, or drawdown, was 30.0%. The index's was 0.0%." in ride


def test_the_largest_holding_is_given_as_a_share_of_equity(cast):
    eggs = said_under(after_trading(cast, "buy", 500, "CALM"), "Eggs")
    assert eggs.startswith("Your largest holding is Calm Cereal. It is worth 25% of your equity. The more you")


def test_a_short_over_the_teams_equity_is_explained(cast):
    eggs = said_under(after_trading(cast, "short", 2400, "CALM"), "Eggs")
    assert eggs.startswith(
        "Your largest bet is a short of Calm Cereal. It is worth 120% of your equity. It can be over"
    )


def test_a_team_that_has_sold_everything_holds_only_cash(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    assert said_under(after_trading(cast, "sell", 10, "CALM"), "Eggs") == "You hold only cash now."


def test_fees_and_interest_on_borrowing_are_added_up(cast):
    cast.start(commission="10", debit_rate="0.365")
    costs = said_under(after_trading(cast, "buy", 2200, "CALM", until="10-12 16:00"), "What it cost")
    assert costs.startswith("So far, fees have taken $10.00 and borrowing $50.05.")


def test_with_too_few_stocks_there_are_no_random_portfolios(cast):
    cast.start(min_price="90")
    assert "There are no random portfolios to compare with." in after_trading(cast, "buy", 10, "RISE").text


@pytest.mark.parametrize(("price", "equity"), [(20, "−$19,205.00"), (32.9, "$16.00")])
def test_with_almost_no_equity_no_percent_of_it_is_given(cast, price, equity):
    prices = prices_csv(PRICES | {"FALL": {0: (100, 100), 6: (price, price)}})
    cast.start(save_market("A crash", "replay", cast.teacher, market_data(prices=prices)))
    cast.go("10-05 10:00").order("buy", 1490, "FALL")
    text = words(team_page(cast.go("10-07 16:00"), "luck/"))
    assert f"your equity is only {equity}" in text
    assert "Too bumpy to measure in percent" in text
    (row,) = rows(open_page(cast.teacher, f"/competitions/{cast.competition.pk}/luck/").select_one(".stacks"))
    assert "– Over 99% Far over its equity" in row
