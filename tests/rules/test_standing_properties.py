"""Random standing orders on random prices, against a plain reading of the rules."""

from datetime import date
from fractions import Fraction
from math import floor
from random import Random

import pytest

from smg.rules import standing
from smg.rules.moments import moments_between
from smg.rules.orders import Order, Side, Standing, TimedPrice
from smg.rules.retesting import retest
from tests.support.markets import PRICES, at, market_data, prices_csv
from tests.support.paper import Paper

DAYS = [5, 6, 7, 8, 9, 12, 13, 14, 15, 16]


def any_market(random):
    """RISE's opens and closes by day, some days with none, and the day on which it splits 3:2."""
    split_on = random.choice(DAYS[1:])
    steps = {0: (60, 60)}
    price = 60
    for number in DAYS:
        if number == split_on:
            price = price * 2 // 3
        opening = price + random.randint(-3, 3)
        price = opening + random.randint(-3, 3)
        steps[number] = (opening, price) if random.random() < 0.9 else None
    actions = f"date,symbol,kind,value,other_symbol\n2026-10-{split_on:02},RISE,split,3:2,\n"
    return steps, split_on, market_data(prices=prices_csv(PRICES | {"RISE": steps}), actions=actions)


def any_terms(random):
    terms = random.choice([{}, {"stop": str(random.randint(50, 70))}, {"trail": random.choice(["0.03", "0.1"])}])
    if random.random() < 0.5:
        terms["limit"] = str(random.randint(50, 70))
    return terms | {"until": f"10-{random.randint(4, 16):02}"}


def to_four_places(price):
    return price and Fraction(floor(price * 10_000 + Fraction(1, 2)), 10_000)


def by_hand(side, terms, steps, split_on, closes_only):
    """The day, the price and the quantity of its fill, or None if it expires."""
    sign = 1 if side == "buy" else -1
    stop, limit, trail = (name in terms and Fraction(terms[name]) for name in ("stop", "limit", "trail"))
    quantity = 15
    tested = []
    triggered = not (stop or trail)
    for number in DAYS:
        if number > max(int(terms["until"][-2:]), DAYS[0]):
            return None
        if number == split_on:
            quantity = 22
            stop = to_four_places(stop * Fraction(2, 3))
            limit = to_four_places(limit * Fraction(2, 3))
            tested = [price * Fraction(2, 3) for price in tested]
        for price in (steps[number] or ())[closes_only:]:
            tested.append(price)
            if trail:
                stop = (1 + trail) * min(tested) if side == "buy" else (1 - trail) * max(tested)
            triggered = triggered or sign * price >= sign * stop
            if triggered and (not limit or sign * price <= sign * limit):
                return date(2026, 10, number), price * 10_000, quantity
    return None


@pytest.mark.parametrize("seed", range(12))
def test_each_order_ends_as_a_plain_reading_of_the_rules_says(seed):
    random = Random(seed)
    steps, split_on, data = any_market(random)
    for _ in range(25):
        closes_only = random.random() < 0.3
        paper = Paper(data, standing_orders=True, pricing="end_of_day" if closes_only else "real_time")
        side = random.choice(["buy", "short"])
        terms = any_terms(random)
        paper.go(random.choice(["10-03 12:00", "10-05 09:30", "10-05 15:59"])).order(side, 15, "RISE", **terms)
        order = paper.go("10-16 16:00").orders[0]

        fill = by_hand(side, terms, steps, split_on, closes_only)
        if fill:
            assert (order.settled_at.date(), order.price, order.filled_quantity) == fill, terms
        else:
            assert order.refusal.reason == "expired", terms


@pytest.mark.parametrize("seed", range(6))
def test_testing_a_waiting_order_again_from_its_entry_changes_nothing(seed):
    random = Random(seed)
    _steps, _split_on, data = any_market(random)
    paper = Paper(data, standing_orders=True).go("10-03 12:00")
    # No limit can be met, so every order goes on waiting, whether or not it is triggered.
    entered = [paper.order("buy", 15, "RISE", **any_terms(random) | {"limit": "1", "until": "10-30"}) for _ in range(9)]
    moments = moments_between(paper.schedule, paper.tape, paper.schedule.begins_at, at("10-16 16:00"))
    assert [retest(order, moments, [], paper.rules) for order in entered] == paper.go("10-16 16:00").orders


@pytest.mark.parametrize("seed", range(40))
def test_live_quotes_give_the_same_result_however_often_they_are_given(seed):
    random = Random(seed)
    quotes = [TimedPrice(at(f"10-05 10:{minute:02}"), random.randint(90, 110)) for minute in range(20)]
    waits = Standing(at("10-05 16:00"), **random.choice([{"stop": 93}, {"trail": 120_000}]))
    order = Order(1, Side.SELL, 1, 10, at("10-05 10:02"), limit=random.choice([None, 109]), standing=waits)

    in_steps = order
    for count in range(1, len(quotes) + 1):
        if in_steps.quoted is None:
            in_steps = standing.after_quotes(in_steps, quotes[:count])
    assert in_steps == standing.after_quotes(order, quotes)
