"""Explain this number: each figure's arithmetic, with the team's own numbers and the rule behind it."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from django.db.models import Sum

from smg.reports import rankings
from smg.reports.account import Account, Holding, HoldingGroup
from smg.reports.calculation import Calculation, accrued_interest, dollars, face_at, money, number, percent, shares_at
from smg.reports.explanations.tables import COUNT, POINTS, Explanation, Table
from smg.rules.money import TICKS_PER_DOLLAR, money_text, percent_decimal
from smg.rules.portfolio import EntryKind
from smg.rules.securities import Kind
from smg.rules.settings import Ranking
from smg.rules.valuation import BOND_MARGIN_PERCENT

BOND_NAMES = {
    Kind.TREASURY: "Treasuries",
    Kind.MUNICIPAL: "municipal bonds",
    Kind.CORPORATE: "corporate bonds",
}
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
ACCRUED_NOTE = "One coupon, times the days since the last one, divided by the days between coupons."


def _percent_text(ratio: Fraction) -> str:
    return f"{percent_decimal(ratio, 2):+,}%".replace("-", "−")


def _worth(holding: Holding) -> Calculation:
    return shares_at(holding.size, holding.quote.price, holding.value)


def _add_holding(table: Table, holding: Holding, account: Account) -> None:
    listing = holding.quote.listing
    if not listing.is_bond:
        table.add(listing.symbol, _worth(holding))
        return
    table.add(listing.symbol, face_at(holding.size, holding.quote.price), "The price is a percent of the face value.")
    if holding.quote.accrued_per_100:
        earned = accrued_interest(listing, holding.size, account.view.point.day)
        table.add(f"Accrued interest on {listing.symbol}", earned, ACCRUED_NOTE)


def _values(title: str, why: str, group: HoldingGroup, account: Account) -> Explanation:
    found = Explanation(title, "V2", why)
    table = found.table()
    for holding in group.holdings:
        _add_holding(table, holding, account)
    table.total(title, group.value)
    return found


def _longs(account: Account) -> Explanation:
    return _values("Value of what you own", "Each holding at its current price.", account.longs, account)


def _shorts(account: Account) -> Explanation:
    why = "What it would cost to buy your shorted shares back, before fees."
    return _values("Value of shorts", why, account.shorts, account)


def _unmarked(account: Account) -> Explanation:
    why = (
        "A short gains when its price falls, and loses when it rises. "
        "That is settled in cash at each close, and whenever you trade the short."
    )
    found = Explanation("Shorts since the last close", "V3", why)
    table = found.table()
    for holding in account.shorts.holdings:
        gain = money(holding.position.mark) - _worth(holding)
        table.add(holding.quote.listing.symbol, gain, "Its value when last settled, less its value now.")
    table.total(found.title, account.valuation.unmarked)
    return found


def _cash(account: Account) -> Explanation:
    why = "Your starting cash, and all that has come in or gone out. Below zero, it is a loan."
    found = Explanation("Cash", "V4", why)
    table = found.table()
    table.add("Starting cash", account.team.competition.starting_cash)
    sums = dict(account.team.entries.values_list("kind").annotate(Sum("cash")))
    for what, kinds in CASH_LINES.items():
        if amount := sum(sums.get(kind, 0) for kind in kinds):
            table.add(what, amount)
    table.total("Cash", account.valuation.cash)
    return found


def _equity(account: Account) -> Explanation:
    value = account.valuation
    why = "What the portfolio is worth if you closed everything now, before fees and this week's interest."
    if value.equity < 0:
        why += " It is below zero because you owe more than you own."
    found = Explanation("Equity", "V4", why)
    table = found.table()
    table.add("Cash", value.cash)
    table.add("Value of what you own", value.long_value)
    if account.shorts.holdings:
        table.add("Shorts since the last close", value.unmarked)
    table.total("Equity", value.equity)
    return found


def _bond_margins(account: Account) -> Iterator[tuple[str, Calculation]]:
    """For each kind of bond that is held, the equity that it needs."""
    for kind, name in BOND_NAMES.items():
        if value := sum(holding.value for holding in account.holdings if holding.quote.listing.kind is kind):
            yield name, percent(Fraction(BOND_MARGIN_PERCENT[kind], 100)) * money(value)


def _buying_power(account: Account) -> Explanation:
    value = account.valuation
    leverage = value.rules.leverage
    if value.rules.margin:
        why = f"You may hold {dollars(leverage).text} of stock for each $1 of equity. This is the room left."
        found = Explanation("Buying power", "V5", why)
        table = found.table()
        table.add("What your equity allows", number(leverage) * money(value.equity))
        table.subtract("Stocks, funds and shorts held", value.shares_value)
        for name, margin in _bond_margins(account):
            table.subtract(f"Set aside for {name}", number(leverage) * margin)
    else:
        found = Explanation("Buying power", "V5", "With no borrowing, you can spend the cash that you have.")
        table = found.table()
        table.add("Cash", value.cash)
    if value.buying_power == 0 and table.so_far < 0:
        table.add("Back up to zero", dollars(-table.so_far), "Buying power is never below zero.")
    table.total("Buying power", value.buying_power)
    return found


def _maintenance(account: Account) -> Explanation:
    value = account.valuation
    why = "The least equity that you must have at a close. With less, and anything held, a margin call starts."
    found = Explanation("Minimum maintenance", "V6", why)
    table = found.table()
    table.add("For stocks, funds and shorts", percent(value.rules.maintenance) * money(value.shares_value))
    for name, margin in _bond_margins(account):
        table.add(f"For {name}", margin)
    table.total("Minimum maintenance", value.maintenance)
    return found


def _add_growth(found: Explanation, change: Calculation, start: Calculation) -> None:
    growth = change / start
    found.table("As a percent").state(found.title, _percent_text(growth.value), growth)


def _return(account: Account) -> Explanation:
    start = account.team.competition.starting_cash
    found = Explanation("Return", "D3", "Your gain or loss, as a share of what you started with.")
    table = found.table()
    table.add("Equity now", account.valuation.equity)
    table.subtract("Starting cash", start)
    table.total("Loss" if account.gain < 0 else "Gain", account.gain)
    _add_growth(found, money(account.gain), money(start))
    return found


def _benchmark(account: Account) -> Explanation:
    index = account.view.benchmark
    start = POINTS.write(Fraction(index.on(account.benchmark_day), TICKS_PER_DOLLAR))
    now = POINTS.write(Fraction(index.on(account.view.point.day), TICKS_PER_DOLLAR))
    change = POINTS.write(now.value - start.value)
    why = f"How the whole market, measured by the {index.name}, has done since you began."
    found = Explanation("The index's return", "D3", why)
    table = found.table(unit=POINTS)
    table.add("At the last close", now)
    table.subtract("At your start", start)
    table.total("Change, in points", change)
    _add_growth(found, change, start)
    return found


def _rank(account: Account) -> Explanation:
    by_equity = account.valuation.rules.ranking is Ranking.EQUITY
    measure = "equity" if by_equity else "return less the index's"
    found = Explanation("Rank", "D3", f"Teams are lined up by {measure} at each close. Ties share a rank.")
    ranked = rankings.rank_of(account.team)
    if ranked is None:
        found.table().state("Rank", "None", note=_why_unranked(account))
        return found
    standing = rankings.standings_of(account.team.competition, [account.team.pk])[account.team.pk]
    score = money_text(standing.equity) if by_equity else _percent_text(standing.vs_benchmark)
    found.table("What counts").state(f"Your {measure} at the last close", score)
    table = found.table(unit=COUNT)
    table.add("Teams ahead of you", number(standing.overall - 1), f"Out of {ranked.teams:,}.")
    table.add("Your team", number(1))
    table.total("Rank", number(standing.overall))
    return found


def _why_unranked(account: Account) -> str:
    if account.team.disqualified:
        return "A disqualified team has no rank."
    if not account.team.ranked:
        return "A teacher's own portfolio is never ranked."
    return "A rank comes at the first close after a trade."


FIGURES: dict[str, Callable[[Account], Explanation]] = {
    "equity": _equity,
    "cash": _cash,
    "longs": _longs,
    "shorts": _shorts,
    "unmarked": _unmarked,
    "buying-power": _buying_power,
    "maintenance": _maintenance,
    "return": _return,
    "index": _benchmark,
    "rank": _rank,
}
