"""Who is eligible (D4), and the award lists cut from one ranking."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from typing import Any, NamedTuple

from django.db.models import Count, QuerySet

from accounts.models import Division, Region
from smg.oversight import sharpe
from smg.oversight.models import Award
from smg.reports import rankings
from smg.reports.gradebook import most_held_at_once
from smg.rules.money import percent_decimal
from smg.rules.settings import Ranking
from smg.trading.models import Competition, LedgerEntry, Team

SHARPE = "Return for the risk taken (Sharpe ratio)"
CHECKED_AT_ONCE = 500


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
    entries = LedgerEntry.objects.filter(team__in=teams)
    today = competition.schedule.point(competition.now).day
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


class Entrant(NamedTuple):
    team: int
    score: float
    school: int | None
    region: int | None
    division: int | None


def _eligible(competition: Competition, entrants: Sequence[Entrant]) -> Iterator[Entrant]:
    """Checked in batches, since only the first few are ever wanted."""
    for start in range(0, len(entrants), CHECKED_AT_ONCE):
        some = entrants[start : start + CHECKED_AT_ONCE]
        needs = conditions(competition, Team.objects.filter(pk__in=[entrant.team for entrant in some]))
        yield from (entrant for entrant in some if not any(need.missed for need in needs[entrant.team]))


def _one_per_school(ordered: Iterable[Entrant]) -> Iterator[Entrant]:
    """Where two of a school's teams tie, the one that was entered first stands for it."""
    seen = set()
    for entrant in ordered:
        if entrant.school not in seen:
            seen.add(entrant.school)
            yield entrant


def _top(ordered: Iterable[Entrant], places: int) -> Iterator[tuple[int, Entrant]]:
    """Teams that tie for the last place all get it."""
    place = 0
    last = None
    for count, entrant in enumerate(ordered, start=1):
        place = place if entrant.score == last else count
        last = entrant.score
        if place > places:
            return
        yield place, entrant


def _contests(competition: Competition) -> Iterator[tuple[str, Iterable[Entrant]]]:
    """Each award's title, and those who can win it, best first."""
    ranked = rankings.order_at_last_close(competition)
    where = {row[0]: row[1:] for row in competition.teams.values_list("pk", "school", "region", "division")}
    everyone = [Entrant(team, place, *where[team]) for team, place in zip(ranked.teams, ranked.overall, strict=True)]
    yield "Overall", _eligible(competition, everyone)
    for kind, labels in (("division", Division), ("region", Region)):
        groups = defaultdict(list)
        for entrant in everyone:
            groups[getattr(entrant, kind)].append(entrant)
        for label in labels.objects.filter(pk__in=groups):
            yield f"{kind.title()}: {label}", _eligible(competition, groups[label.pk])
    yield "One per school", _one_per_school(_eligible(competition, [one for one in everyone if one.school]))
    ratios = sharpe.ratios(competition)
    steady = [one._replace(score=ratios[one.team]) for one in everyone if one.team in ratios]
    yield SHARPE, _eligible(competition, sorted(steady, key=lambda one: -one.score))


def award_lists(competition: Competition) -> list[Award]:
    """As published, or else as things stand. A team that can still meet its conditions is counted until the end."""
    if competition.published_at:
        return list(competition.awards.select_related("team__classroom"))
    won = []
    for title, order in _contests(competition):
        for place, entrant in _top(order, competition.award_places):
            won.append((title, place, entrant))
    ids = [entrant.team for _, _, entrant in won]
    figures = rankings.standings_of(competition, ids)
    teams = Team.objects.select_related("classroom__teacher", "school", "region", "division").in_bulk(ids)
    awards = []
    for title, place, entrant in won:
        award = Award(competition=competition, title=title, place=place, team=teams[entrant.team])
        if title == SHARPE:
            award.measure = Award.Measure.SHARPE
            award.hundredths = round(entrant.score * 100)
        elif competition.rules.ranking is Ranking.EQUITY:
            award.measure = Award.Measure.EQUITY
            award.hundredths = figures[entrant.team].equity
        else:
            award.measure = Award.Measure.VS_BENCHMARK
            award.hundredths = int(percent_decimal(figures[entrant.team].vs_benchmark, 2) * 100)
        _copy_origin(award)
        awards.append(award)
    return awards


def _copy_origin(award: Award) -> None:
    team = award.team
    award.school = team.school_name
    award.town = team.town
    award.region = str(team.region or "")
    award.division = str(team.division or "")
    if team.classroom:
        award.teacher = str(team.classroom.teacher)
        award.email = team.classroom.teacher.email


def winner_rows(awards: Iterable[Award]) -> Iterator[list[Any]]:
    yield [
        *("Award", "Place", "Team", "Result", "School", "Region", "Division", "Teacher", "Email"),
        *("Class", "Town", "Result is", "Team ID"),
    ]
    for award in awards:
        yield [
            award.title,
            award.place,
            award.team.name,
            award.result,
            award.school,
            award.region,
            award.division,
            award.teacher,
            award.email,
            str(award.team.classroom or ""),
            award.town,
            award.get_measure_display(),
            award.team_id,
        ]
