"""The arithmetic behind how well a team has done: its return, the index's return and its rank."""

from fractions import Fraction

from django.utils.translation import gettext as _

from smg.reports import rankings
from smg.reports.account import Account
from smg.reports.calculation import Calculation, money, number
from smg.reports.explanations.tables import COUNT, POINTS, Explanation
from smg.rules.money import TICKS_PER_DOLLAR, money_text, percent_decimal
from smg.rules.settings import Ranking
from smg.trading.models import Team


def explain_return(account: Account) -> Explanation:
    """The gain or loss, and then the same as a percent of the starting cash."""
    starting_cash = account.team.competition.starting_cash
    explanation = Explanation(_("Return"), _("Your gain or loss, as a share of what you started with."), rule="D3")

    table = explanation.add_table()
    table.add(_("Equity now"), account.valuation.equity)
    table.subtract(_("Starting cash"), starting_cash)
    table.total(_("Loss") if account.gain < 0 else _("Gain"), account.gain)

    _add_as_a_percent(explanation, money(account.gain) / money(starting_cash))
    return explanation


def explain_benchmark_return(account: Account) -> Explanation:
    """How far the index has moved since the team began, in points and then as a percent."""
    index = account.view.benchmark
    start = POINTS.write(Fraction(index.on(account.benchmark_day), TICKS_PER_DOLLAR))
    now = POINTS.write(Fraction(index.on(account.view.point.day), TICKS_PER_DOLLAR))
    change = POINTS.write(now.value - start.value)
    why = _("How the whole market, measured by the {index}, has done since you began.").format(index=index.name)
    explanation = Explanation(_("The index's return"), why, rule="D3")

    table = explanation.add_table(unit=POINTS)
    table.add(_("At the last close"), now)
    table.subtract(_("At your start"), start)
    table.total(_("Change, in points"), change)

    _add_as_a_percent(explanation, change / start)
    return explanation


def _add_as_a_percent(explanation: Explanation, growth: Calculation) -> None:
    explanation.add_table(_("As a percent")).state(explanation.title, _percent_text(growth.value), growth)


def _percent_text(ratio: Fraction) -> str:
    return f"{percent_decimal(ratio, 2):+,}%".replace("-", "−")


def explain_rank(account: Account) -> Explanation:
    """The team's score at the last close and how many teams beat it, or else why it has no rank."""
    by_equity = account.valuation.rules.ranking is Ranking.EQUITY
    if by_equity:
        why = _("Teams are lined up by equity at each close. Ties share a rank.")
    else:
        why = _("Teams are lined up by return less the index's at each close. Ties share a rank.")
    explanation = Explanation(_("Rank"), why, rule="D3")

    team = account.team
    rank = rankings.rank_of(team)
    if rank is None:
        explanation.add_table().state(explanation.title, _("None"), note=_why_unranked(team))
        return explanation

    standing = rankings.standings_of(team.competition, [team.pk])[team.pk]
    score = explanation.add_table(_("What counts"))
    if by_equity:
        score.state(_("Your equity at the last close"), money_text(standing.equity))
    else:
        score.state(_("Your return less the index's at the last close"), _percent_text(standing.vs_benchmark))

    table = explanation.add_table(unit=COUNT)
    table.add(_("Teams ahead of you"), number(rank.overall - 1), _("Out of {count:,}.").format(count=rank.teams))
    table.add(_("Your team"), number(1))
    table.total(explanation.title, number(rank.overall))
    return explanation


def _why_unranked(team: Team) -> str:
    if team.disqualified:
        return _("A disqualified team has no rank.")
    if not team.ranked:
        return _("A teacher's own portfolio is never ranked.")
    return _("A rank comes at the first close after a trade.")
