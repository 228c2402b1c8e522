"""Random margin calls. Each offer is taken, and the days up to the deadline are really played."""

from copy import copy
from datetime import date, timedelta
from decimal import Decimal
from random import Random

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from smg.market import calendar
from smg.market.data import MarketData
from smg.rules.margin_forecast import Forecast
from smg.rules.orders import Order, Refusal, Status
from smg.rules.securities import BONDS, Bar, Kind, Listing
from tests.support.markets import at
from tests.support.paper import Paper

LAST_DAY = date(2026, 10, 30)
CRASH = date(2026, 10, 6)
KINDS = {
    "LONG": Kind.STOCK,
    "SHORT": Kind.ETF,
    "FUND": Kind.FUND,
    "TREASURY": Kind.TREASURY,
    "CITY": Kind.MUNICIPAL,
    "FIRM": Kind.CORPORATE,
}
seeds = st.integers(0, 2**32)
rule_sets = st.fixed_dictionaries(
    {
        "pricing": st.sampled_from(["real_time", "end_of_day"]),
        "commission": st.sampled_from(["0", "5", "250"]),
        "commission_rate": st.sampled_from(["0", "0.01", "0.02", "0.05"]),
        "debit_rate": st.sampled_from(["0.07", "0.9"]),
        "margin_call_days": st.sampled_from([2, 7, 12, 60]),
    }
)


def crashing_market(rng):
    """Prices move once, against the team. Bonds pay coupons, and some mature, while the call is open."""
    data = MarketData([], {})
    for key, (symbol, kind) in enumerate(KINDS.items()):
        before = rng.randint(900_000, 1_100_000)
        if kind in BONDS:
            maturity = date(rng.choice([2026, 2031, 2031]), 10, rng.randint(9, 20))
            listing = Listing(key, symbol, symbol, kind, coupon=Decimal("4.375"), maturity=maturity, rating="AA")
            after = before
        else:
            listing = Listing(key, symbol, symbol, kind)
            move = rng.uniform(0.14, 0.22)
            after = int(before * (1 + move if symbol == "SHORT" else 1 - move))
        data.listings.append(listing)
        data.bars[key] = []
        for session in calendar.sessions_between(date(2026, 9, 30), LAST_DAY):
            price = before if session.day < CRASH else after
            data.bars[key].append(Bar(session.day, price if kind in (Kind.STOCK, Kind.ETF) else None, price))
    return data


def team_on_call(rng, rules):
    """Perhaps with a sale pending, at some time before the deadline."""
    game = Paper(crashing_market(rng), LAST_DAY, bonds=True, leverage="3", **rules).go("10-02 10:00")
    for symbol in ("TREASURY", "CITY", "FIRM"):
        game.order("buy", 1000 * rng.randint(1, 60), symbol)
    game.order("buy", rng.randint(10, 500), "FUND")
    game.order("short", rng.randint(10, 700), "SHORT")
    game.go("10-05 10:00")
    game.order("buy", game.value.buying_power // 12_000, "LONG")
    game.go(at("10-06 16:00") + timedelta(hours=rng.uniform(0, 24 * min(rules["margin_call_days"], 9))))
    assume(game.portfolio.margin_call_since == CRASH)
    if rng.random() < 0.5:
        game.order("sell", rng.randint(1, 100), rng.choice(["LONG", "FUND"]))
    return game


def forecast_of(game):
    pending = [order for order in game.orders if order.status is Status.PENDING]
    return Forecast(game.portfolio, pending, game.quotes, game.now, game.now, game.schedule, game.rules)


def after_ordering(game, offer, quantity):
    game = copy(game)
    game.portfolio = game.portfolio.copy()
    game.orders = list(game.orders)
    game.ledger = []
    game.statements = []
    assert not isinstance(game.order(offer.side, quantity, offer.quote.listing.symbol), Refusal)
    return game


@settings(max_examples=60)
@given(seeds, rule_sets)
def test_taking_an_offer_ends_the_call_and_nothing_is_sold_by_force(seed, rules):
    game = team_on_call(Random(seed), rules)
    forecast = forecast_of(game)
    offers = [forecast.offer(security) for security in game.portfolio.positions]
    enough = [offer for offer in offers if offer.enough]
    assume(enough)
    for offer in enough:
        played = after_ordering(game, offer, offer.quantity)
        while played.now < forecast.last_close:
            played.go(played.schedule.next_close(played.now))
            assert played.portfolio.margin_call_since is None
        assert [entry for entry in played.ledger if entry.rule == "M2"] == []
        assert played.orders[-1].status is Status.FILLED


@settings(max_examples=60)
@given(seeds, rule_sets)
def test_the_forecast_for_any_sale_is_what_the_next_close_brings(seed, rules):
    rng = Random(seed)
    game = team_on_call(rng, rules)
    forecast = forecast_of(game)
    offer = forecast.offer(rng.choice(sorted(game.portfolio.positions)))
    step = offer.quote.listing.step
    assume(offer.quantity)
    quantity = step * rng.randint(1, offer.quantity // step)
    played = after_ordering(game, offer, quantity)
    order = Order(0, offer.side, offer.quote.listing.id, quantity, played.orders[-1].due_at)
    played.go(played.schedule.next_close(played.now))
    forced = [entry.inputs for entry in played.ledger if entry.rule == "M2"]
    short_by = forced[0]["maintenance"] - forced[0]["equity"] if forced else max(-played.value.cushion, 0)
    assert forecast.outcome(order).short_by == short_by
