"""A small market with round numbers, for October and November 2026. October 1 is a Thursday."""

from datetime import date, datetime
from decimal import Decimal
from io import BytesIO

from smg.market import calendar
from smg.market.replay.files import read_market
from smg.rules.money import to_price
from smg.rules.orders import Conditions
from smg.rules.schedule import EASTERN
from smg.rules.standing import to_trail

SECURITIES = """\
symbol,name,kind,exchange,market_cap,coupon,maturity,rating,sector,description
IDX,Example Index,index,,,,,,,
CALM,Calm Cereal,stock,NYSE,9000000000,,,,Food,Makes breakfast cereal.
RISE,Rising Rockets,stock,NASDAQ,9000000000,,,,Industry,Launches satellites.
FALL,Falling Fashions,stock,NYSE,9000000000,,,,Shopping,Sells hats.
CHEAP,Cheap Chips,stock,NASDAQ,9000000000,,,,,
SMALL,Small Shop,stock,NASDAQ,1000000,,,,,
ABROAD,Faraway Foods,stock,LSE,9000000000,,,,,
HALT,Halted Holdings,stock,NYSE,9000000000,,,,,
DIVI,Dividend Dairy,stock,NYSE,9000000000,,,,,
TWIN,Twin Toys,stock,NYSE,9000000000,,,,,
GONE,Gone Games,stock,NYSE,9000000000,,,,,
FUND,Example Fund,fund,,,,,,,
TBOND,Example Treasury,treasury,,,4,2031-04-15,,,
JUNK,Example Junk Bond,corporate,,,9,2031-04-15,BBB-,,
"""
ACTIONS = """\
date,symbol,kind,value,other_symbol
2026-10-07,DIVI,dividend,1,
2026-10-07,TWIN,split,2:1,
2026-10-08,GONE,cash_out,30,
"""
# From each day of October on: the open and the close. None means no trading.
PRICES = {
    "IDX": {0: ("", 1000), 5: ("", 1010), 12: ("", 1111)},
    "CALM": {0: (50, 50)},
    "RISE": {0: (100, 100), 5: (100, 110), 6: (120, 125), 7: (125, 125)},
    "FALL": {0: (100, 100), 6: (40, 40)},
    "CHEAP": {0: (2, 2), 6: (4, 4)},
    "SMALL": {0: (10, 10)},
    "ABROAD": {0: (10, 10)},
    "HALT": {0: (20, 20), 6: None, 20: (20, 20)},
    "DIVI": {0: (40, 40), 7: (39, 39)},
    "TWIN": {0: (80, 80), 7: (40, 40)},
    "GONE": {0: (25, 25), 8: None},
    "FUND": {0: ("", 20), 5: ("", 21)},
    "TBOND": {0: ("", 99.5)},
    "JUNK": {0: ("", 90)},
}


def prices_csv(prices=PRICES):
    rows = ["date,symbol,open,close"]
    for session in calendar.sessions_between(date(2026, 9, 30), date(2026, 11, 30)):
        number = (session.day - date(2026, 9, 30)).days
        for symbol, steps in prices.items():
            if bar := steps[max(since for since in steps if since <= number)]:
                rows.append(f"{session.day},{symbol},{bar[0]},{bar[1]}")
    return "\n".join(rows) + "\n"


def files(**changed):
    texts = {"securities": SECURITIES, "prices": prices_csv(), "actions": ACTIONS} | changed
    return {name: text.encode() if isinstance(text, str) else text for name, text in texts.items()}


def market_data(**changed):
    return read_market(*map(BytesIO, files(**changed).values()))


def at(text):
    """ "10-05 09:30" is that Eastern time in 2026."""
    return datetime.fromisoformat(f"2026-{text}").replace(tzinfo=EASTERN)


def conditions(stop=None, trail=None, until=None):
    """What makes an order a standing one: conditions(trail="0.05", until="10-09")."""
    return Conditions(
        stop=stop and to_price(Decimal(stop)),
        trail=trail and to_trail(Decimal(trail)),
        good_until=until and date.fromisoformat(f"2026-{until}"),
    )
