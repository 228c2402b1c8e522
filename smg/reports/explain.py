"""Explain this number: each figure's arithmetic, with the team's own numbers and the rule behind it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from django.db.models import Sum

from smg.reports import rankings
from smg.reports.account import Account, Holding
from smg.rules.money import money_text, percent_decimal, price_decimal, price_text, rate_text, rounded, to_cents
from smg.rules.portfolio import EntryKind
from smg.rules.settings import Ranking, exact


class Step(NamedTuple):
    what: str
    working: str
    result: str


@dataclass
class Explanation:
    """The last step is the figure itself."""

    title: str
    rule: str
    why: str
    steps: list[Step] = field(default_factory=list)

    def add(self, what: str, amount: int | str, working: str = "") -> "Explanation":
        self.steps.append(Step(what, working, money_text(amount) if isinstance(amount, int) else amount))
        return self


def _percent(ratio: Fraction) -> str:
    return f"{percent_decimal(ratio, 2):+}%".replace("-", "−")


def _worth(holding: Holding) -> str:
    quote = holding.quote
    if quote.listing.is_bond:
        price, accrued = price_decimal(quote.price).normalize(), money_text(quote.accrued(holding.size))
        return f"${holding.size:,} × {price:f}% + {accrued} accrued"
    return f"{holding.size:,} × {price_text(quote.price)}"


def _values(account: Account, *, short: bool) -> Explanation:
    title = "Value of shorts" if short else "Value of what you own"
    why = "What it would cost to buy your shorted shares back." if short else "Each holding at its current price."
    found = Explanation(title, "V2", why)
    for holding in account.holdings:
        if holding.short == short:
            found.add(holding.quote.listing.symbol, holding.value, _worth(holding))
    return found.add(title, account.valuation.short_value if short else account.valuation.long_value)


def _unmarked(account: Account) -> Explanation:
    found = Explanation(
        "Shorts since the last close", "V3", "A short gains when its price falls. This moves into cash at the close."
    )
    for holding in account.holdings:
        if holding.short:
            working = f"{money_text(holding.position.mark)} when last marked − {_worth(holding)}"
            found.add(holding.quote.listing.symbol, holding.position.mark - holding.value, working)
    return found.add(found.title, account.valuation.unmarked)


CASH_LINES = {
    "Purchases, with fees": (EntryKind.BUY,),
    "Sales, after fees": (EntryKind.SELL,),
    "Fees on shorts": (EntryKind.SHORT, EntryKind.COVER),
    "Gains and losses on shorts": (EntryKind.MARK,),
    "Dividends and coupons": (EntryKind.DIVIDEND, EntryKind.COUPON),
    "Interest": (EntryKind.INTEREST,),
    "Splits, mergers and repayments": (
        EntryKind.SPLIT,
        EntryKind.CASH_OUT,
        EntryKind.EXCHANGE,
        EntryKind.SPINOFF,
        EntryKind.MATURITY,
    ),
}


def _cash(account: Account) -> Explanation:
    found = Explanation(
        "Cash", "V4", "Your starting cash, and all that has come in or gone out. Below zero, it is a loan."
    )
    found.add("Starting cash", account.team.competition.starting_cash)
    sums = dict(account.team.entries.values_list("kind").annotate(Sum("cash")))
    for what, kinds in CASH_LINES.items():
        if amount := sum(sums.get(kind, 0) for kind in kinds):
            found.add(what, amount)
    return found.add("Cash", account.valuation.cash)


def _equity(account: Account) -> Explanation:
    value = account.valuation
    found = Explanation("Equity", "V4", "What the portfolio is worth if you closed everything now, before fees.")
    found.add("Cash", value.cash).add("Value of what you own", value.long_value)
    if value.short_value:
        found.add("Shorts since the last close", value.unmarked)
    return found.add("Equity", value.equity)


def _buying_power(account: Account) -> Explanation:
    value, rules = account.valuation, account.valuation.rules
    if not rules.margin:
        found = Explanation("Buying power", "V5", "With no borrowing, you can spend the cash that you have.")
        return found.add("Cash", value.cash).add("Buying power", value.buying_power)
    why = f"You may hold {money_text(to_cents(rules.leverage))} of stock for each $1 of equity. This is the room left."
    leverage = f"{rules.leverage.normalize():f}"
    found = Explanation("Buying power", "V5", why)
    found.add(
        "The most you may hold",
        rounded(exact(rules.leverage) * value.equity),
        f"{leverage} × equity of {money_text(value.equity)}",
    )
    found.add("Stocks, funds and shorts held", -value.shares_value)
    if value.bond_margin:
        working = f"{leverage} × 4% of Treasuries, 10% of municipals and 25% of corporates"
        found.add("Set aside for bonds", -rounded(exact(rules.leverage) * value.bond_margin / 100), working)
    return found.add("Buying power", value.buying_power, "Never below zero")


def _maintenance(account: Account) -> Explanation:
    value, share = account.valuation, account.valuation.rules.maintenance
    found = Explanation(
        "Minimum maintenance", "V6", "The least equity that you must have at a close, or a margin call starts."
    )
    found.add(
        "For stocks, funds and shorts",
        rounded(exact(share) * value.shares_value),
        f"{rate_text(share)} × {money_text(value.shares_value)}",
    )
    if value.bond_margin:
        found.add(
            "For bonds",
            rounded(Fraction(value.bond_margin, 100)),
            "4% of Treasuries, 10% of municipals and 25% of corporates",
        )
    return found.add("Minimum maintenance", value.maintenance)


def _return(account: Account) -> Explanation:
    start = account.team.competition.starting_cash
    found = Explanation("Return", "D3", "Your gain or loss, as a share of what you started with.")
    found.add("Equity now", account.valuation.equity).add("Starting cash", -start).add("Gain", account.gain)
    return found.add("Return", _percent(account.percent_return), f"{money_text(account.gain)} ÷ {money_text(start)}")


def _benchmark(account: Account) -> Explanation:
    index = account.view.benchmark
    start, now = (f"{price_decimal(index.on(day)):,.2f}" for day in (account.benchmark_day, account.view.point.day))
    found = Explanation(
        "The index's return", "D3", f"How the whole market, measured by the {index.name}, has done since you began."
    )
    found.add("At your start", start).add("At the last close", now)
    return found.add(found.title, _percent(account.benchmark_return), f"({now} − {start}) ÷ {start}")


def _rank(account: Account) -> Explanation:
    by_equity = account.valuation.rules.ranking is Ranking.EQUITY
    measure = "equity" if by_equity else "return less the index's"
    found = Explanation("Rank", "D3", f"Teams are lined up by {measure} at each close. Ties share a rank.")
    if (ranked := rankings.rank_of(account.team)) is None:
        return found.add("Rank", "None yet", "It comes at the first close after a trade")
    (standing,) = rankings.as_standings(account.team.competition, [ranked[0]])
    found.add(f"Your {measure} at the last close", standing.equity if by_equity else _percent(standing.vs_benchmark))
    return found.add("Teams ahead of you", f"{standing.overall - 1:,}", f"of {ranked[1]:,}").add(
        "Rank", f"{standing.overall:,}"
    )


FIGURES: dict[str, Callable[[Account], Explanation]] = {
    "equity": _equity,
    "cash": _cash,
    "longs": lambda account: _values(account, short=False),
    "shorts": lambda account: _values(account, short=True),
    "unmarked": _unmarked,
    "buying-power": _buying_power,
    "maintenance": _maintenance,
    "return": _return,
    "index": _benchmark,
    "rank": _rank,
}
