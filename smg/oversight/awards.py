"""Who is eligible (D4), the award lists cut from one ranking, and publishing them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from math import sqrt
from statistics import fmean
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Count, QuerySet
from django.utils import timezone

from accounts.models import User
from smg.oversight.models import Award
from smg.reports import luck, rankings
from smg.reports.gradebook import most_held_at_once
from smg.rules.money import money_text, percent_decimal
from smg.rules.settings import Ranking
from smg.trading.errors import Conflict
from smg.trading.interventions import lock_to_intervene, log
from smg.trading.models import Competition, LedgerEntry, Team

TRADING_DAYS = 252
FEWEST_DAYS_FOR_SHARPE = 10


class Condition(NamedTuple):
    text: str
    met: bool
    missed: bool  # its deadline has gone by


def _end_of_week(competition: Competition, week: int) -> date:
    first = competition.schedule.sessions[0].day
    return (
        min(first + timedelta(days=4 - first.weekday(), weeks=week - 1), competition.ends_on)
        if week
        else competition.ends_on
    )


def conditions(competition: Competition, teams: QuerySet[Team]) -> dict[int, list[Condition]]:
    """They decide who can win, and never stop a trade."""
    entries, today = LedgerEntry.objects.filter(team__in=teams), competition.schedule.point(competition.now).day
    first_by, held_by = (
        _end_of_week(competition, week) for week in (competition.first_trade_by_week, competition.holdings_by_week)
    )
    trades = (
        dict(entries.filter(order__forced=False).values_list("team").annotate(Count("pk")))
        if competition.min_trades
        else {}
    )
    held = most_held_at_once(entries.filter(day__lte=held_by)) if competition.min_holdings else {}

    def condition(text: str, met: bool, by: date) -> Condition:
        return Condition(f"{text} by {by:%b} {by.day}", met, not met and (competition.finished or today > by))

    found = {}
    for team, first_fill, out in teams.values_list("pk", "first_fill_on", "disqualified"):
        found[team] = listed = [Condition("Keep to the rules", False, True)] if out else []
        if competition.first_trade_by_week:
            listed.append(condition("Make a first trade", bool(first_fill and first_fill <= first_by), first_by))
        if need := competition.min_holdings:
            listed.append(condition(f"Hold {need} different securities at once", held.get(team, 0) >= need, held_by))
        if need := competition.min_trades:
            listed.append(
                condition(
                    f"Make {need} trades ({trades.get(team, 0)} so far)",
                    trades.get(team, 0) >= need,
                    competition.ends_on,
                )
            )
    return found


def conditions_of(team: Team) -> list[Condition]:
    competition = team.competition
    if team.disqualified or competition.first_trade_by_week or competition.min_trades or competition.min_holdings:
        return conditions(competition, Team.objects.filter(pk=team.pk))[team.pk]
    return []


def sharpe_ratios(competition: Competition) -> dict[int, float]:
    """Daily returns above the interest on cash, over their standard deviation, scaled to a year."""
    equities: dict[int, list[int]] = defaultdict(lambda: [competition.starting_cash])
    statements = competition.statements_of(competition.teams.all()).filter(
        day__lte=rankings.last_close(competition) or date.min
    )
    for team, equity in statements.order_by("day").values_list("team", "equity").iterator():
        equities[team].append(equity)
    free, ratios = float(competition.rules.credit_rate) / TRADING_DAYS, {}
    for team, series in equities.items():
        returns = luck.daily_returns(series)
        if len(returns) >= FEWEST_DAYS_FOR_SHARPE and min(series) > 0 and (spread := _spread(returns)):
            ratios[team] = (fmean(returns) - free) / spread * sqrt(TRADING_DAYS)
    return ratios


def _spread(returns: Sequence[float]) -> float:
    mean = fmean(returns)
    return sqrt(sum((value - mean) ** 2 for value in returns) / (len(returns) - 1))


def _top(title: str, ordered: Iterable[tuple[Any, Team, str]], places: int) -> Iterator[Award]:
    """From (score, team, figure), best first. Teams that tie for the last place all get it."""
    place, last = 0, None
    for count, (score, team, figure) in enumerate(ordered, start=1):
        place, last = place if score == last else count, score
        if place > places:
            return
        yield Award(competition_id=team.competition_id, title=title, place=place, team=team, figure=figure)


def award_lists(competition: Competition) -> list[Award]:
    """As published, or else as things stand. A team that can still meet its conditions is counted until the end."""
    if competition.published_at:
        return list(competition.awards.select_related("team__classroom__teacher", "team__region", "team__division"))
    needs = conditions(competition, competition.teams.all())
    by_equity = competition.rules.ranking is Ranking.EQUITY
    eligible = [
        (row.overall, row.team, money_text(row.equity) if by_equity else f"{percent_decimal(row.vs_benchmark, 2):+}%")
        for row in rankings.Standings(competition, rankings.Selection()).whole()
        if not any(condition.missed for condition in needs[row.team.pk])
    ]
    places, found = competition.award_places, list(_top("Overall", eligible, competition.award_places))
    for kind in ("division", "region"):
        groups = defaultdict(list)
        for entry in eligible:
            if label := getattr(entry[1], kind):
                groups[label].append(entry)
        for label in sorted(groups, key=lambda label: label.pk):
            found += _top(f"{kind.title()}: {label}", groups[label], places)
    best_of_school: dict[tuple[str, int | None], int] = {}
    champions = [
        e
        for e in eligible
        if e[1].school and best_of_school.setdefault((e[1].school.casefold(), e[1].region_id), e[0]) == e[0]
    ]
    found += _top("One per school", champions, places)
    ratios = sharpe_ratios(competition)
    steady = sorted(
        ((ratios[team.pk], team, f"{ratios[team.pk]:.2f}") for _, team, _ in eligible if team.pk in ratios),
        key=lambda e: -e[0],
    )
    return [*found, *_top("Return for the risk taken (Sharpe ratio)", steady, places)]


@transaction.atomic
def publish(competition: Competition, by: User, reason: str) -> None:
    competition = lock_to_intervene(competition)
    if not competition.finished:
        raise Conflict("Results can be published once the competition has ended.")
    Award.objects.bulk_create(award_lists(competition))
    Competition.objects.filter(pk=competition.pk).update(published_at=timezone.now())
    log(competition, by, "Published the results", reason)


def winner_rows(awards: Iterable[Award]) -> Iterator[list[Any]]:
    yield ["Award", "Place", "Team", "Result", "School", "Region", "Division", "Teacher", "Email"]
    for award in awards:
        team, teacher = award.team, award.team.classroom.teacher if award.team.classroom else None
        place = [team.school, str(team.region or ""), str(team.division or "")]
        yield [
            award.title,
            award.place,
            team.name,
            award.figure,
            *place,
            str(teacher or ""),
            teacher.email if teacher else "",
        ]
