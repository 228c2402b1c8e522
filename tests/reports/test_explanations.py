"""Explanations are checked from their pages' text alone, as a student with a calculator would."""

import ast
import operator
import re
from datetime import date
from decimal import Decimal
from fractions import Fraction
from math import ceil
from random import Random

import pytest

from smg.market import calendar
from smg.market.store import save_market
from smg.reports.explanations.figures import FIGURES
from smg.reports.explanations.tables import Table
from smg.rules.money import rounded
from smg.rules.portfolio import EntryKind
from tests.support.markets import PRICES, market_data, prices_csv
from tests.support.reading import number, open_page, rows, team_page, words

OPERATORS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv}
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


def calculate(working):
    source = re.sub(r"([\d.]+)%", r"(\1/100)", working.translate(str.maketrans("×÷−", "*/-", "$,")))

    def value(node):
        if isinstance(node, ast.BinOp):
            return OPERATORS[type(node.op)](value(node.left), value(node.right))
        if isinstance(node, ast.UnaryOp):
            return -value(node.operand)
        return Fraction(ast.get_source_segment(source, node))

    return value(ast.parse(source, mode="eval").body)


def check_working(row, least_places):
    working = words(row.select_one(".working"))
    result = words(row.td)
    exact = calculate(working) * (100 if result.endswith("%") else 1)
    scale = 10 ** max(-number(result).as_tuple().exponent, least_places)
    whole = ceil if "Rounded up" in words(row) else rounded
    expected = Fraction(whole(exact * scale), scale)
    # A product that is taken away is written without its sign.
    allowed = [expected] if "−" in working else [expected, -expected]
    assert Fraction(number(result)) in allowed, words(row)


def check_explanation(page):
    assert "Not explained" not in words(page), words(page)
    for table in page.select("table"):
        *steps, total = table.select("tbody tr")
        if steps:
            assert sum(number(words(step.td)) for step in steps) == number(words(total.td)), words(table)
        for row in table.select("tbody tr:has(.working)"):
            check_working(row, least_places=4 if words(table.th) in ("Day", "Shares") else 2)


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


def play_odd_season(cast, seed):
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


@pytest.mark.parametrize("seed", range(6))
def test_every_explanation_adds_up_as_shown(cast, seed):
    for day in play_odd_season(cast, seed):
        if day in DAYS[3::3]:
            for name in FIGURES:
                check_explanation(team_page(cast, f"explain/{name}/"))
    listed = team_page(cast, "history/").select("tbody tr")
    assert {EntryKind.SPLIT, EntryKind.DIVIDEND, EntryKind.INTEREST} <= {e.kind for e in cast.otters.entries.all()}
    for line in listed:
        page = open_page(cast.ada, line.a["href"])
        check_explanation(page)
        assert number(words(page.select("td")[-1])) == number(words(line.select("td")[-1]))


@pytest.mark.parametrize("seed", range(3))
def test_every_statement_adds_up_as_shown_and_starts_where_the_last_ended(cast, seed):
    list(play_odd_season(cast, seed))
    equity = Decimal(100_000)
    for week in (1, 2, 3):
        page = team_page(cast, f"statement/?week={week}")
        assert number(words(page.select_one("#change td.num"))) == equity
        for selector in ("#cash dd", "#change td.num", "#owned td.num"):
            *parts, equity = [number(words(cell)) for cell in page.select(selector)]
            assert sum(parts) == equity


def test_a_price_that_a_split_left_unrounded_shows_enough_decimals(cast):
    prices = prices_csv(PRICES | {"HALT": {0: (100, 100), 6: None}})
    actions = "date,symbol,kind,value,other_symbol\n2026-10-07,HALT,split,3:1,\n"
    cast.start(save_market("Thirds", "replay", cast.teacher, market_data(prices=prices, actions=actions)))
    cast.go("10-05 10:00").order("buy", 1000, "HALT")
    cast.go("10-07 10:00")
    assert rows(team_page(cast, "explain/longs/"))[0] == "HALT 3,000 × $33.333333 $100,000.00"
    assert "$33.333333" in words(team_page(cast, "holdings/"))


def test_buying_power_step_by_step(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    assert rows(team_page(cast, "explain/buying-power/")) == [
        "What your equity allows 1.5 × $99,995.00 $149,992.50",
        "Stocks, funds and shorts held −$500.00",
        "Buying power $149,492.50",
    ]


def test_buying_powers_floor_is_a_step(cast):
    cast.go("10-05 10:00").order("buy", 1400, "FALL")
    assert rows(team_page(cast.go("10-06 10:00"), "explain/buying-power/"))[-2:] == [
        "Back up to zero Buying power is never below zero. $32,007.50",
        "Buying power $0.00",
    ]


def test_a_weeks_interest_shows_its_rounding(cast):
    cast.go("10-02 10:00").order("buy", 10, "CALM")
    week = team_page(cast.go("10-10 10:00"), "history/").select_one("tbody a")
    assert rows(open_page(cast.ada, week["href"]))[-3:] == [
        "Friday $99,497.04 × 0.75% ÷ 365 $2.0445",
        "Rounding What rounding to whole cents leaves over. −$0.0015",
        "Change in cash $14.31",
    ]


def test_a_gap_too_large_for_rounding_is_not_called_rounding(caplog):
    table = Table("Step")
    table.add("One", 100)
    table.total("Total", 105)
    assert table.steps[1][:2] == ("Not explained by these steps", "$0.05")
    assert "miss it" in caplog.text
