"""One year (LR-6), for any number of seats in any number of lives. The game itself is the case of one life."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from games.rules.long_run import investments
from games.rules.long_run.cents import CEILING, DOLLAR, PERCENT, WHOLE, Numbers, divide, scale
from games.rules.long_run.investments import BONDS, INDEX, SAVINGS, STAR
from games.rules.long_run.plans import NOTHING, Plans
from games.rules.long_run.purses import CARD_INTEREST, FEES, MATCH, OFFERS, PAY, RETURNS, SURPRISES, Purses

# In first-year money
YEARLY_PAY = 4_000 * DOLLAR
RIVALS_CUSHION = 6_000 * DOLLAR

CARD_RATE = 2200
MATCH_RATE = 5000
MATCHED_SHARE = 5000  # of the year's pay

_FUNDS = slice(INDEX, STAR + 1)
_FUND_FEES = np.array(investments.FEES[_FUNDS], dtype=np.int64)[:, np.newaxis, np.newaxis]


class Year(NamedTuple):
    """What a year brings in each life. Rates are in basis points."""

    returns: Numbers  # by investment and life, before fees
    inflation: Numbers
    surprise: int = 0  # in first-year cents, below zero for a bill
    payback: Numbers | int = 0  # how much of a stake in this year's offer comes back


def live(purses: Purses, years: Iterable[Year], rows_by_year: np.ndarray) -> Purses:
    """Live these years, given each seat's `Plan.row` for each of them."""
    for year, rows in zip(years, rows_by_year, strict=True):
        live_year(purses, year, Plans.from_rows(rows))
    return purses


def live_year(purses: Purses, year: Year, plans: Plans) -> Numbers:
    """The seats' moves, new money, returns, fees, and then any surprise. Returns the part of a bill put on the card."""
    stake = _make_moves(purses, plans)
    _charge_card_interest(purses)
    _add_new_money(purses, plans)
    _earn_and_pay_fees(purses, year)
    if stake is not None:
        _settle_offer(purses, stake, year, plans)
    purses.prices = scale(purses.prices, WHOLE + year.inflation)
    return _meet_surprise(purses, year.surprise)


def _make_moves(purses: Purses, plans: Plans) -> Numbers | None:
    """Returns the stakes in the offer, if there are any. A step that nobody asks for is skipped only for speed."""
    if plans.withdraw.any():
        purses.withdraw(plans)
    if plans.clear.any():
        purses.clear_card(plans)
    stake = purses.stake(plans) if plans.offer.any() else None
    if (plans.sell != NOTHING).any():
        purses.move_into_split(plans)
    return stake


def _charge_card_interest(purses: Purses) -> None:
    interest = scale(purses.debt, CARD_RATE)
    purses.debt += interest
    purses.ledger[CARD_INTEREST] -= interest


def _add_new_money(purses: Purses, plans: Plans) -> None:
    pay = purses.at_todays_prices(YEARLY_PAY)
    purses.ledger[PAY] += pay
    cash = purses.repay_card(pay)

    if plans.cushion.any():
        # Below zero when Savings hold more than the cushion, so the extra is invested.
        shortfall = purses.at_todays_prices(RIVALS_CUSHION) - purses.held[SAVINGS]
        top_up = np.minimum(shortfall, cash) * plans.cushion
        purses.held[SAVINGS] += top_up
        cash -= top_up

    if plans.retire.any():
        put_by = scale(cash, plans.retire, PERCENT)
        match = scale(np.minimum(put_by, scale(pay, MATCHED_SHARE)), MATCH_RATE)
        purses.ledger[MATCH] += match
        purses.retirement += divide(put_by + match, plans.split)
        cash -= put_by

    purses.held += divide(cash, plans.split)


def _earn_and_pay_fees(purses: Purses, year: Year) -> None:
    rates = year.returns[:, np.newaxis]
    at_ceiling = purses.assets() >= CEILING
    if at_ceiling.any():
        rates = np.where(at_ceiling, np.minimum(rates, 0), rates)

    gained = _grow(purses, purses.held, rates)
    if purses.full:
        _grow(purses, purses.retirement, rates)
        _tax_interest(purses, gained)
        # A company that has failed leaves no loss to set against a later sale.
        purses.gains *= rates > -WHOLE


def _grow(purses: Purses, account: Numbers, rates: Numbers) -> Numbers:
    """Add an account's returns, and then take its fees. Returns what each holding gained after both."""
    gained = scale(account, rates)
    account += gained
    purses.ledger[RETURNS] += gained.sum(axis=0)

    fees = scale(account[_FUNDS], _FUND_FEES)
    account[_FUNDS] -= fees
    purses.ledger[FEES] -= fees.sum(axis=0)
    gained[_FUNDS] -= fees
    return gained


def _tax_interest(purses: Purses, gained: Numbers) -> None:
    """What Savings and the bond fund gain is interest, which is taxed at once. Any other gain waits for a sale."""
    purses.gains += gained
    for lender in (SAVINGS, BONDS):
        interest = np.maximum(gained[lender], 0)
        purses.held[lender] -= purses.charge_tax(interest)
        purses.gains[lender] -= interest


def _settle_offer(purses: Purses, stake: Numbers, year: Year, plans: Plans) -> None:
    """Whatever comes back follows the split."""
    back = scale(stake, year.payback)
    purses.ledger[OFFERS] += back - stake
    back -= purses.charge_tax(back - stake)
    purses.held += divide(back, plans.split)


def _meet_surprise(purses: Purses, first_year_cents: int) -> Numbers:
    """A bill comes out of Savings, and the rest goes on the card. A gift repays the card, and the rest is saved."""
    amount = purses.at_todays_prices(abs(first_year_cents))
    on_card = np.zeros_like(purses.debt)
    if first_year_cents > 0:
        purses.ledger[SURPRISES] += amount
        purses.held[SAVINGS] += purses.repay_card(amount)
    elif first_year_cents < 0:
        purses.ledger[SURPRISES] -= amount
        from_savings = np.minimum(amount, purses.held[SAVINGS])
        purses.held[SAVINGS] -= from_savings
        on_card = amount - from_savings
        purses.debt += on_card
    return on_card
