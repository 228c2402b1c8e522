"""The arithmetic behind one line of a team's History."""

from django.utils.translation import gettext as _

from smg.reports.explanations.actions import explain_action
from smg.reports.explanations.interest import explain_interest
from smg.reports.explanations.tables import Explanation
from smg.reports.explanations.trades import explain_trade
from smg.reports.history import Line
from smg.rules.portfolio import EntryKind
from smg.trading.models import Team


def explain_entry(team: Team, line: Line) -> Explanation:
    """Whatever kind of line it is, the last table ends in the change in cash."""
    if line.is_trade:
        explanation = explain_trade(team, line)
    elif line.entry.kind == EntryKind.INTEREST:
        explanation = explain_interest(team, line)
    else:
        explanation = explain_action(line)

    explanation.tables[-1].total(_("Change in cash"), line.cash)
    return explanation
