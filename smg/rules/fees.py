"""Commission and the SEC fee (F1, F2)."""

from datetime import date
from decimal import Decimal
from math import ceil
from typing import NamedTuple

from smg.rules.money import Cents, rounded, to_cents
from smg.rules.settings import Rules, exact

# Dollars per million sold, from each date on. Earlier trades use the first row.
SEC_FEE_RATES = (
    (date(2017, 7, 4), Decimal("23.10")),
    (date(2018, 5, 22), Decimal("13.00")),
    (date(2019, 4, 16), Decimal("20.70")),
    (date(2020, 2, 18), Decimal("22.10")),
    (date(2021, 2, 25), Decimal("5.10")),
    (date(2022, 5, 14), Decimal("22.90")),
    (date(2023, 2, 27), Decimal("8.00")),
    (date(2024, 5, 22), Decimal("27.80")),
    (date(2025, 5, 14), Decimal("0.00")),
    (date(2026, 4, 4), Decimal("20.60")),
)


class Fees(NamedTuple):
    commission: Cents
    sec_fee: Cents

    @property
    def total(self) -> Cents:
        return self.commission + self.sec_fee


NO_FEES = Fees(0, 0)


def sec_fee_rate(day: date, rules: Rules) -> Decimal:
    """Dollars per million sold: the competition's own rate, or else the real one on that day."""
    if rules.sec_fee_rate is not None:
        return rules.sec_fee_rate
    for since, rate in reversed(SEC_FEE_RATES):
        if since <= day:
            return rate
    _since, earliest_rate = SEC_FEE_RATES[0]
    return earliest_rate


def fees_for(gross: Cents, day: date, rules: Rules, *, selling: bool) -> Fees:
    """The fees on a trade of this value. Only a seller pays the SEC fee, which is rounded up."""
    commission = to_cents(rules.commission) + rounded(exact(rules.commission_rate) * gross)
    if not selling:
        return Fees(commission, sec_fee=0)
    return Fees(commission, sec_fee=ceil(exact(sec_fee_rate(day, rules)) * gross / 1_000_000))
