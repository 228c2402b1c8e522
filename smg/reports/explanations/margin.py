"""The arithmetic behind how much a team may spend, and how much equity it must keep."""

from fractions import Fraction

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from smg.reports.account import Account
from smg.reports.calculation import Calculation, dollars, money, number, percent
from smg.reports.explanations.tables import Explanation
from smg.rules.securities import Kind
from smg.rules.valuation import BOND_MARGIN_PERCENT

SET_ASIDE_FOR = {
    Kind.TREASURY: gettext_lazy("Set aside for Treasuries"),
    Kind.MUNICIPAL: gettext_lazy("Set aside for municipal bonds"),
    Kind.CORPORATE: gettext_lazy("Set aside for corporate bonds"),
}
MAINTENANCE_FOR = {
    Kind.TREASURY: gettext_lazy("For Treasuries"),
    Kind.MUNICIPAL: gettext_lazy("For municipal bonds"),
    Kind.CORPORATE: gettext_lazy("For corporate bonds"),
}


def explain_buying_power(account: Account) -> Explanation:
    """What equity allows, less what is held. Where borrowing is switched off, it is just the cash."""
    valuation = account.valuation
    explanation = _room_to_borrow(account) if valuation.rules.margin else _cash_only(account)

    table = explanation.tables[-1]
    if valuation.buying_power == 0 and table.so_far < 0:
        table.add(_("Back up to zero"), dollars(-table.so_far), _("Buying power is never below zero."))
    table.total(explanation.title, valuation.buying_power)
    return explanation


def _room_to_borrow(account: Account) -> Explanation:
    valuation = account.valuation
    leverage = number(valuation.rules.leverage)
    why = _("You may hold {amount} of stock for each $1 of equity. This is the room left.")
    explanation = Explanation(_("Buying power"), why.format(amount=dollars(leverage.value).text), rule="V5")

    table = explanation.add_table()
    table.add(_("What your equity allows"), leverage * money(valuation.equity))
    table.subtract(_("Stocks, funds and shorts held"), valuation.shares_value)
    for kind, margin in _bond_margins(account).items():
        table.subtract(str(SET_ASIDE_FOR[kind]), leverage * margin)
    return explanation


def _cash_only(account: Account) -> Explanation:
    why = _("With no borrowing, you can spend the cash that you have.")
    explanation = Explanation(_("Buying power"), why, rule="V5")
    explanation.add_table().add(_("Cash"), account.valuation.cash)
    return explanation


def explain_maintenance(account: Account) -> Explanation:
    """A percent of each kind of holding."""
    valuation = account.valuation
    why = _("The least equity that you must have at a close. With less, and anything held, a margin call starts.")
    explanation = Explanation(_("Minimum maintenance"), why, rule="V6")

    table = explanation.add_table()
    table.add(_("For stocks, funds and shorts"), percent(valuation.rules.maintenance) * money(valuation.shares_value))
    for kind, margin in _bond_margins(account).items():
        table.add(str(MAINTENANCE_FOR[kind]), margin)
    table.total(explanation.title, valuation.maintenance)
    return explanation


def _bond_margins(account: Account) -> dict[Kind, Calculation]:
    """For each kind of bond that is held, the equity that it needs."""
    margins = {}
    for kind, margin_percent in BOND_MARGIN_PERCENT.items():
        value = sum(holding.value for holding in account.holdings if holding.listing.kind is kind)
        if value:
            margins[kind] = percent(Fraction(margin_percent, 100)) * money(value)
    return margins
