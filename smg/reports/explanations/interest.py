"""The arithmetic behind a week's interest."""

from datetime import date, timedelta

from django.utils import dateformat
from django.utils.translation import gettext as _

from smg.reports.calculation import money, number, percent
from smg.reports.explanations.tables import PARTS_OF_A_CENT, Explanation
from smg.reports.history import Line
from smg.rules.day import SATURDAY
from smg.rules.money import Cents
from smg.rules.schedule import day_of
from smg.trading.models import LedgerEntry, Team


def explain_interest(team: Team, line: Line) -> Explanation:
    """A step for each day: its cash, times the yearly rate, divided by 365."""
    rules = team.competition.rules
    why = _("Each day counts the cash at its end: above zero it earns interest, and below zero it costs interest.")
    explanation = Explanation(line.title, why, rule=line.entry.rule)

    table = explanation.add_table(_("Day"), PARTS_OF_A_CENT)
    for day, cash in _cash_by_day(team, line.entry).items():
        rate = rules.credit_rate if cash >= 0 else rules.debit_rate
        weekday = dateformat.format(day, "l")
        table.add(weekday, money(cash) * percent(rate) / number(365))
    return explanation


def _cash_by_day(team: Team, interest: LedgerEntry) -> dict[date, Cents]:
    """The cash at the end of each day that the interest is for: from Saturday, or from the team's first trade."""
    last_day = interest.day
    saturday = last_day - timedelta(days=(last_day.weekday() - SATURDAY) % 7)
    day = max(saturday, team.first_fill_on or last_day)
    earlier = team.entries.exclude(pk=interest.pk).filter(at__lte=interest.at).values_list("at", "cash", named=True)

    cash_by_day = {}
    while day <= last_day:
        change = sum(entry.cash for entry in earlier if day_of(entry.at) <= day)
        cash_by_day[day] = team.competition.starting_cash + change
        day += timedelta(days=1)
    return cash_by_day
