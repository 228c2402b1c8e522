"""A team's weekly statement. It runs from Saturday to Friday, as interest does (F3)."""

from dataclasses import dataclass
from datetime import date, timedelta

from django.db.models import Q

from smg.reports import history
from smg.reports.account import Account
from smg.reports.past import Change, account_after, change_from
from smg.rules.day import SATURDAY
from smg.rules.money import Cents
from smg.rules.schedule import midnight
from smg.trading.models import Team


@dataclass
class WeeklyStatement:
    """What one week did to a team's equity and cash."""

    change: Change
    lines: list[history.Line]
    interest_to_come: bool  # the week's last close is over, but Saturday has not begun

    @property
    def listed_cash(self) -> Cents:
        return sum(line.cash for line in self.lines)

    @property
    def settled_at_closes(self) -> Cents:
        """The gains and losses on shorts that went into cash with no line of their own (V3)."""
        return self.change.after.valuation.cash - self.change.before.valuation.cash - self.listed_cash


def statement_for(team: Team, trading_day: date) -> WeeklyStatement:
    """For the week of that day. Entries go by the date that they bear, since Friday's interest is posted after it."""
    next_saturday = trading_day + timedelta(days=SATURDAY - trading_day.weekday())
    saturday = next_saturday - timedelta(weeks=1)
    that_week = Q(day__gte=saturday, day__lt=next_saturday)

    before = _account_before(team, saturday)
    after = _account_before(team, next_saturday)
    change = change_from(team.entries.filter(that_week), before, after)
    lines = history.as_lines(team, history.transactions(team).filter(that_week).reverse())

    interest_due_at = min(midnight(next_saturday), team.competition.ends_at)
    interest_to_come = team.first_fill_on is not None and team.done_through < interest_due_at
    return WeeklyStatement(change, lines, interest_to_come)


def _account_before(team: Team, day: date) -> Account:
    """At the prices of the night before, or of the nearest instant that the team has played."""
    night_before = midnight(day) - timedelta.resolution
    priced_at = max(min(night_before, team.done_through), team.competition.schedule.begins_at)
    return account_after(team, team.entries.filter(day__lt=day), priced_at)
