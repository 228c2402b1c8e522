"""The arithmetic behind a team's equity: its cash, and the value of what it owns or is short."""

from django.db.models import Sum
from django.utils.translation import gettext as _

from smg.reports.account import Account, Holding, HoldingGroup
from smg.reports.calculation import Calculation, accrued_interest, face_at, money, shares_at
from smg.reports.explanations.tables import Explanation, Table
from smg.rules.portfolio import EntryKind, Rule


def explain_equity(account: Account) -> Explanation:
    """Cash, plus holdings, plus what shorts have gained since they were last settled."""
    valuation = account.valuation
    reasons = [_("What the portfolio is worth if you closed everything now, before fees and this week's interest.")]
    if valuation.equity < 0:
        reasons.append(_("It is below zero because you owe more than you own."))
    explanation = Explanation(_("Equity"), " ".join(reasons), rule="V4")

    table = explanation.add_table()
    table.add(_("Cash"), valuation.cash)
    table.add(_("Value of what you own"), valuation.long_value)
    if account.shorts.holdings:
        table.add(_("Shorts since the last close"), valuation.unmarked)
    table.total(explanation.title, valuation.equity)
    return explanation


def explain_cash(account: Account) -> Explanation:
    """The starting cash, and the ledger's total for each kind of thing that has changed it."""
    why = _("Your starting cash, and all that has come in or gone out. Below zero, it is a loan.")
    explanation = Explanation(_("Cash"), why, rule="V4")
    cash_by_kind = dict(account.team.entries.values_list("kind").annotate(Sum("cash")))

    table = explanation.add_table()
    table.add(_("Starting cash"), account.team.competition.starting_cash)
    for label, kinds in _kinds_of_cash().items():
        amount = sum(cash_by_kind.get(kind, 0) for kind in kinds)
        if amount:
            table.add(label, amount)
    table.total(explanation.title, account.valuation.cash)
    return explanation


def _kinds_of_cash() -> dict[str, list[EntryKind]]:
    return {
        _("Purchases, with fees"): [EntryKind.BUY],
        _("Sales, after fees"): [EntryKind.SELL],
        _("Fees on shorts"): [EntryKind.SHORT, EntryKind.COVER],
        _("Gains and losses on shorts"): [EntryKind.MARK],
        _("Dividends and coupons"): [EntryKind.DIVIDEND, EntryKind.COUPON],
        _("Interest"): [EntryKind.INTEREST],
        _("Splits, mergers and repayments"): [
            EntryKind.SPLIT,
            EntryKind.CASH_OUT,
            EntryKind.EXCHANGE,
            EntryKind.SPINOFF,
            EntryKind.MATURITY,
        ],
    }


def explain_longs(account: Account) -> Explanation:
    why = _("Each holding at its current price.")
    return _explain_value(_("Value of what you own"), why, account.longs, account)


def explain_shorts(account: Account) -> Explanation:
    why = _("What it would cost to buy your shorted shares back, before fees.")
    return _explain_value(_("Value of shorts"), why, account.shorts, account)


def explain_shorts_since_close(account: Account) -> Explanation:
    """Each short's gain or loss that is not yet in cash."""
    why = _(
        "A short gains when its price falls, and loses when it rises. "
        "That is settled in cash at each close, and whenever you trade the short."
    )
    explanation = Explanation(_("Shorts since the last close"), why, rule=Rule.MARK)

    table = explanation.add_table()
    for holding in account.shorts.holdings:
        gain = money(holding.position.mark) - _value_of_shares(holding)
        table.add(holding.listing.symbol, gain, _("Its value when last settled, less its value now."))
    table.total(explanation.title, account.valuation.unmarked)
    return explanation


def _explain_value(title: str, why: str, group: HoldingGroup, account: Account) -> Explanation:
    explanation = Explanation(title, why, rule="V2")
    table = explanation.add_table()
    for holding in group.holdings:
        if holding.listing.is_bond:
            _add_bond(table, holding, account)
        else:
            table.add(holding.listing.symbol, _value_of_shares(holding))
    table.total(title, group.value)
    return explanation


def _value_of_shares(holding: Holding) -> Calculation:
    return shares_at(holding.size, holding.quote.price, holding.value)


def _add_bond(table: Table, holding: Holding, account: Account) -> None:
    bond = holding.listing
    table.add(bond.symbol, face_at(holding.size, holding.quote.price), _("The price is a percent of the face value."))
    if holding.quote.accrued_per_100:
        table.add(
            _("Accrued interest on {symbol}").format(symbol=bond.symbol),
            accrued_interest(bond, holding.size, account.view.point.day),
            _("One coupon, times the days since the last one, divided by the days between coupons."),
        )
