"""A seeded market whose prices and ratios never come out even, and a team that trades in it at random."""

from datetime import date
from random import Random

from smg.market import calendar
from smg.market.store import save_market
from tests.support.markets import market_data, prices_csv

SECURITIES = """\
symbol,name,kind,exchange,market_cap,coupon,maturity,rating
IDX,Example Index,index,,,,,
A,Example A,stock,NYSE,,,,
B,Example B,stock,NYSE,,,,
C,Example C,stock,NYSE,,,,
D,Example D,stock,NYSE,,,,
NEW,Example Offspring,stock,NYSE,,,,
FUND,Example Fund,fund,,,,,
TREASURY,Example Treasury,treasury,,,4.375,2031-04-15,
CITY,Example City,municipal,,,3.125,2026-10-14,AA
FIRM,Example Firm,corporate,,,5.37,2030-01-31,AA
"""
STOCKS = ("A", "B", "C", "D", "NEW")
BONDS = ("TREASURY", "CITY", "FIRM")
DAYS = [session.day for session in calendar.sessions_between(date(2026, 10, 1), date(2026, 10, 20))]


def odd_market(rng):
    """Four-decimal prices, days without trading, and actions with awkward ratios."""
    prices = {}
    for symbol in ("IDX", *STOCKS, "FUND", *BONDS):
        prices[symbol] = {}
        price = rng.uniform(90, 110)
        for day in range(22):
            opening = f"{price * rng.uniform(0.98, 1.02):.4f}" if symbol in STOCKS else ""
            price *= rng.uniform(0.85, 1.13) if symbol in STOCKS else rng.uniform(0.99, 1.01)
            halted = symbol in STOCKS[:-1] and day > 2 and rng.random() < 0.4
            prices[symbol][day] = None if halted else (opening, f"{price:.4f}")
    actions = ["date,symbol,kind,value,other_symbol"]
    endings = ("exchange,3:7,NEW", "exchange,5:3,NEW", "cash_out,61.23456,", "spinoff,1:11,NEW")
    for symbol, ending in zip(STOCKS, rng.sample(endings, 4), strict=False):
        days = sorted(rng.sample(DAYS[3:], 4))
        actions.append(f"{days[0]},{symbol},split,{rng.choice(['3:2', '21:20', '7:9'])},")
        actions.append(f"{days[1]},{symbol},dividend,{rng.uniform(0.1, 2):.6f},")
        actions.append(f"{days[2]},{symbol},spinoff,1:{rng.choice([7, 13])},NEW")
        actions.append(f"{days[3]},{symbol},{ending}")
        if "spinoff" not in ending:
            last = (days[3] - date(2026, 9, 30)).days
            prices[symbol] |= dict.fromkeys(range(last, 22))
    return market_data(securities=SECURITIES, prices=prices_csv(prices), actions="\n".join(actions))


def trade_at_random(cast, rng):
    symbol = rng.choice(STOCKS)
    position = cast.otters.positions.filter(security__symbol=symbol).first()
    if position and rng.random() < 0.7:
        cast.order("sell" if position.quantity > 0 else "cover", rng.randint(1, abs(position.quantity)), symbol)
    else:
        cast.order(rng.choice(["buy", "short"]), rng.randint(10, 600), symbol)


def play_odd_market(cast, seed):
    """Yields at each stop of the clock."""
    rng = Random(seed)
    cast.start(
        save_market("Odd", "replay", cast.teacher, odd_market(rng)),
        bonds=True,
        leverage=rng.choice(["2.3333", "2.5"]),
        maintenance="0.3875",
        margin_call_days=1,
        commission_rate=rng.choice(["0", "0.0125"]),
        pricing=rng.choice(["real_time", "real_time", "end_of_day"]),
    )
    cast.go("10-01 10:00")
    for symbol in BONDS:
        cast.order("buy", 1000 * rng.randint(1, 23), symbol)
    cast.order("buy", rng.randint(10, 99), "FUND")
    for symbol in STOCKS:
        cast.order(rng.choice(["buy", "short"]), rng.randint(300, 450), symbol)
    for day in DAYS[1:]:
        cast.go(f"{day:%m-%d} {rng.choice(['09:30', '11:00', '17:00'])}")
        trade_at_random(cast, rng)
        if day == DAYS[6]:
            cast.order("sell", 1000, rng.choice(BONDS))
        yield day
