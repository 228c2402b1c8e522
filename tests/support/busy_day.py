"""Small markets whose actions all come on Monday, October 5, 2026."""

from datetime import date
from decimal import Decimal

from smg.market import calendar
from tests.support.markets import market_data

EX_DATE = date(2026, 10, 5)
DAYS = [session.day for session in calendar.sessions_between(date(2026, 9, 30), date(2026, 11, 30))]
CLOSES = {"PAR": 100, "BUY": 50, "KID": None}
NAMES = {"PAR": "Parent Pickles", "BUY": "Buyer Biscuits", "KID": "Kid Kites"}


def busy_day_files(actions, opens, closes=CLOSES):
    """`closes` are the prices before the day, and `opens` those from it on. What is left out does not trade."""
    securities = ["symbol,name,kind", "IDX,Example Index,index"]
    securities += [f"{symbol},{NAMES.get(symbol, symbol)},stock" for symbol in closes]
    prices = ["date,symbol,open,close"]
    for day in DAYS:
        prices.append(f"{day},IDX,,1000")
        for symbol, price in (closes if day < EX_DATE else opens).items():
            if price:
                prices.append(f"{day},{symbol},{price},{price}")
    rows = ["date,symbol,kind,value,other_symbol"]
    rows += [action if action.startswith("2026") else f"{EX_DATE},{action}" for action in actions]
    return {"securities": "\n".join(securities), "prices": "\n".join(prices), "actions": "\n".join(rows)}


def busy_day(actions, **opens):
    return market_data(**busy_day_files(actions, opens))


def random_busy_day(rng):
    """Any mix of actions, with no premium. Each security can deliver those before it, and some do not open."""
    actions = []
    opens = {}
    closes = {}
    worth = {}  # of a share that is delivered that morning
    for symbol in rng.sample("ABCDE", 5):
        closes[symbol], worth[symbol], ended = _random_terms(rng, symbol, worth, actions)
        if not ended and rng.random() < 0.7:
            opens[symbol] = worth[symbol]
    rng.shuffle(actions)
    return market_data(**busy_day_files(actions, opens, dict(sorted(closes.items()))))


def _random_terms(rng, symbol, others, actions):
    """Adds its actions, working back from the morning. Returns its close before, its price after, and if it ends."""

    def deliver(kind, other):
        new = rng.randint(1, 7)
        old = rng.choice([4, 5, 10])
        actions.append(f"{symbol},{kind},{new}:{old},{other}")
        return others[other] * new / old

    def pay(kind):
        dollars = rng.randint(4, 40)
        actions.append(f"{symbol},{kind},{dollars}")
        return dollars

    ended = rng.random() < 0.4
    if ended:
        close = deliver("exchange", rng.choice(list(others))) if others and rng.random() < 0.8 else 0
        close += pay("cash_out") if not close or rng.random() < 0.5 else 0
        after = close
    else:
        close = after = Decimal(3 * rng.randint(4, 30))
        if rng.random() < 0.5:
            new, old = rng.choice([(2, 1), (3, 2), (1, 3), (21, 20)])
            actions.append(f"{symbol},split,{new}:{old}")
            close = after * new / old
    for other in rng.sample(list(others), min(len(others), rng.choice([0, 0, 1, 2]))):
        close += deliver("spinoff", other)
    if rng.random() < 0.4:
        close += pay("dividend")
    return Decimal(close), Decimal(after), ended
