"""Ranks as of the last close."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from django.db.models import OuterRef, QuerySet, Subquery
from django.utils.translation import gettext as _

from smg.reports.rankings.order import RankOrder, rank_order
from smg.reports.rankings.selection import Among, last_close
from smg.trading.models import Competition, Rank, Team


class Place(NamedTuple):
    """A team's place in one ranking, such as 3rd of 40 in the North."""

    among: str
    rank: int
    teams: int


class LastRank(NamedTuple):
    """A team's rank at the last close."""

    overall: int
    in_class: int
    teams: int  # how many were ranked


def official_ranks(competition: Competition) -> QuerySet[Rank]:
    """The stored ranks of the last close, best first."""
    ranks = competition.ranks.filter(day=last_close(competition) or date.min)
    return ranks.select_related("team__classroom").order_by("overall", "team_id")


def rank_column(competition: Competition, team_field: str) -> Subquery:
    """For `annotate`: the rank of the team that a row names in this field."""
    return Subquery(_ranks_at_last_close(competition).filter(team=OuterRef(team_field)).values("overall"))


def order_at_last_close(competition: Competition) -> RankOrder:
    return rank_order(competition, last_close(competition), "overall", Among())


def ranked_count(competition: Competition) -> int:
    return len(order_at_last_close(competition).teams)


def best_first(competition: Competition, teams: Iterable[int]) -> list[int]:
    """The same ids in the order of their ranks. Those that have no rank yet come at the end."""
    ids = set(teams)
    ranked = [team for team in order_at_last_close(competition).teams if team in ids]
    unranked = sorted(ids.difference(ranked))
    return ranked + unranked


def rank_of(team: Team) -> LastRank | None:
    rank = _last_rank(team)
    if rank is None:
        return None
    return LastRank(rank.overall, rank.in_class, ranked_count(team.competition))


def own_places(team: Team) -> list[Place]:
    """The team's place overall, and then in its region, division, school and class."""
    rank = _last_rank(team)
    if rank is None:
        return []

    places = []
    for title, among in _rankings_of(team).items():
        order = rank_order(team.competition, rank.day, "overall", among)
        places.append(Place(title, order.place_of(rank.overall), len(order.teams)))
    return places


def _rankings_of(team: Team) -> dict[str, Among]:
    """By title. A title says what kind of group it is only if an earlier group has the same name."""
    groups = [
        (team.region, Among(region=team.region), _("{name} (region)")),
        (team.division, Among(division=team.division), _("{name} (division)")),
        (team.school, Among(school=team.school), _("{name} (school)")),
        (team.classroom, Among(classroom=team.classroom), _("{name} (classroom)")),
    ]
    found = {_("Overall"): Among()}
    for group, among, longer_title in groups:
        if group:
            title = longer_title.format(name=group) if str(group) in found else str(group)
            found[title] = among
    return found


def _ranks_at_last_close(competition: Competition) -> QuerySet[Rank]:
    return Rank.objects.filter(day=last_close(competition) or date.min)


def _last_rank(team: Team) -> Rank | None:
    # Not `first`, which would sort for nothing on the Summary page.
    return next(iter(_ranks_at_last_close(team.competition).filter(team=team.pk)), None)
