"""Random markets, settings and orders, played against statements that must always hold."""

from datetime import date
from fractions import Fraction
from math import trunc
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from smg.market import calendar
from smg.market.data import MarketData
from smg.rules.schedule import Phase
from smg.rules.securities import Action, ActionKind, Bar, Kind, Listing
from tests.support.paper import Paper

LAST_DAY = date(2026, 10, 23)
SYMBOLS = ("A", "B", "C", "D")
seeds = st.integers(0, 2**32)
rule_sets = st.fixed_dictionaries(
    {
        "pricing": st.sampled_from(["real_time", "end_of_day"]),
        "margin": st.sampled_from([True, True, False]),
        "leverage": st.sampled_from(["1.5", "3"]),
        "commission_rate": st.sampled_from(["0", "0.01"]),
        "margin_call_days": st.sampled_from([0, 3]),
    }
)


def wild_market(rng):
    """Large moves, missing days, and several actions on one day. D is what mergers and spin-offs deliver."""
    data = MarketData([Listing(key, symbol, symbol, Kind.STOCK) for key, symbol in enumerate(SYMBOLS)], {})
    prices = dict.fromkeys(range(4), 500_000)
    ended = set()
    for number, session in enumerate(calendar.sessions_between(date(2026, 9, 30), LAST_DAY)):
        for key in sorted(set(range(4)) - ended, reverse=True):
            for kind in ActionKind if number and key != 3 else ():
                if (
                    key in ended
                    or kind is ActionKind.RENAME
                    or rng.random() > (0.1 if kind in ("dividend", "split") else 0.02)
                ):
                    continue
                action = Action(session.day, key, kind, amount=prices[key] // rng.randint(20, 90))
                if kind is ActionKind.SPLIT:
                    action = Action(session.day, key, kind, ratio=Fraction(*rng.choice([(2, 1), (21, 20), (1, 3)])))
                elif kind in (ActionKind.SPINOFF, ActionKind.EXCHANGE):
                    other = data.bars[3][-1].open
                    action = Action(session.day, key, kind, other, Fraction(prices[key], other * rng.randint(2, 5)), 3)
                data.actions.append(action)
                prices[key] = int(action.price_after(prices[key]))
                ended |= {key} if kind in (ActionKind.CASH_OUT, ActionKind.EXCHANGE) else set()
            if key not in ended and (key == 3 or not number or rng.random() < 0.85):
                opening = int(prices[key] * rng.uniform(0.85, 1.15)) + 1
                prices[key] = int(opening * rng.uniform(0.85, 1.15)) + 1
                data.bars.setdefault(key, []).append(Bar(session.day, opening, prices[key]))
    return data


def place_random_orders(game, rng):
    for _ in range(rng.randint(1, 3)):
        symbol = rng.choice(SYMBOLS)
        held = game.held.get(symbol, 0)
        if held and rng.random() < 0.4:
            game.order("sell" if held > 0 else "cover", rng.choice([abs(held), rng.randint(1, abs(held))]), symbol)
        else:
            game.order(rng.choice(["buy", "short"]), rng.randint(10, 1500), symbol)


def gain_from_prices(data, held, prices, point):
    """What holding these shares earns at a moment, from the raw market alone. Updates the prices."""
    gain = Fraction(0)
    held = dict(held)
    for action in sorted(data.actions, key=lambda action: action.sequence):
        if action.day != point.day or point.phase is not Phase.OPEN:
            continue
        key = action.security
        quantity = held.get(action.security, 0)
        if action.kind is ActionKind.DIVIDEND:
            prices[key] -= action.amount  # the fall in price is the income paid
        elif action.kind is ActionKind.SPLIT:
            prices[key] = prices[key] / action.ratio
            held[key] = trunc(quantity * action.ratio)
        elif action.kind is ActionKind.SPINOFF:
            prices[key] -= action.amount * action.ratio
        else:
            gain += quantity * (action.amount * action.ratio - prices[key])
            held[key] = 0
    for key, bars in data.bars.items():
        for bar in bars:
            if bar.day == point.day and point.phase is not Phase.NIGHT:
                price = bar.open if point.phase is Phase.OPEN else bar.close
                gain += held.get(key, 0) * (price - prices[key])
                prices[key] = price
    return gain / 100


@settings(max_examples=150)
@given(seeds, rule_sets)
def test_equity_changes_only_by_price_moves_income_and_fees(seed, rules):
    rng = Random(seed)
    data = wild_market(rng)
    game = Paper(data, LAST_DAY, **rules)
    prices = {key: Fraction(bars[0].close) for key, bars in data.bars.items()}
    for point in game.schedule.points(game.now, game.schedule.ends_at):
        before = game.value.equity
        posted = len(game.ledger)
        held = {key: position.quantity for key, position in game.portfolio.positions.items()}
        expected = gain_from_prices(data, held, prices, point)
        game.go(point.at)
        if rng.random() < 0.3:
            place_random_orders(game, rng)
        entries = game.ledger[posted:]
        expected += sum(entry.cash if entry.kind == "interest" else -entry.fees for entry in entries)
        assert abs(game.value.equity - before - expected) <= len(held) + len(entries)  # a cent for each rounding
        # And to the cent: what was realized, plus what is unrealized, is the whole result.
        unrealized = sum(
            game.quotes[key].value(held.quantity) * (1 if held.quantity > 0 else -1) - held.basis
            for key, held in game.portfolio.positions.items()
        )
        assert game.value.equity - 10_000_000 == sum(entry.gain for entry in game.ledger) + unrealized


@settings(max_examples=100)
@given(seeds, rule_sets, seeds)
def test_advancing_in_one_step_equals_advancing_in_many(seed, rules, stop_seed):
    def play(stops):
        rng = Random(seed)
        game = Paper(wild_market(rng), LAST_DAY, **rules)
        span = game.schedule.ends_at - game.now
        visits = [(game.now + span * rng.random() ** 2, True) for _ in range(6)]
        visits += [(game.now + span * stop, False) for stop in stops] + [(game.schedule.ends_at, False)]
        for when, trading in sorted(visits):
            game.go(when)
            if trading:
                place_random_orders(game, rng)
        return game.portfolio, game.orders, game.ledger, game.statements

    stopper = Random(stop_seed)
    assert play([]) == play([stopper.random() for _ in range(60)])
