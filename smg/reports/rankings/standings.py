"""One official ranking, as a list to page through or export."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from fractions import Fraction
from typing import NamedTuple

from django.db.models import Q, QuerySet

from smg.common import bulk
from smg.common.cache import RevisionCache
from smg.reports.rankings.order import Column, rank_order
from smg.reports.rankings.selection import Selection, close_on_or_before
from smg.reports.rankings.standing import Standing, TeamNames, index_start, names_of
from smg.rules.money import Cents
from smg.rules.ranking import growth
from smg.trading.models import Competition, Rank, Team

PAGES_REMEMBERED = 500
ROWS_AT_ONCE = 2000

_pages: RevisionCache[list[Standing]] = RevisionCache(PAGES_REMEMBERED)


class _StoredRank(NamedTuple):
    team: int
    place: int
    overall: int
    in_class: int
    equity: Cents


def standings_of(competition: Competition, teams: Sequence[int]) -> dict[int, Standing]:
    """The standings of some teams at the last close, by id. A team that has no rank is left out."""
    found = Standings(competition, Selection()).read(names_of(teams))
    return {standing.team.pk: standing for standing in found}


class Standings:
    """The selected teams, best first. Rows are read only as they are asked for, so a paginator can take it whole."""

    def __init__(self, competition: Competition, selection: Selection) -> None:
        self.competition = competition
        self.among = selection.among
        self.column: Column = "by_other_measure" if selection.uses_other_measure(competition) else "overall"
        self.day = close_on_or_before(competition, selection.day)
        self.teams = rank_order(competition, self.day, self.column, self.among).teams
        if selection.search:
            self.teams = self._matching(selection.search)

    def __len__(self) -> int:
        return len(self.teams)

    def __getitem__(self, part: slice) -> list[Standing]:
        """One page. Names can change at any time, so they are read afresh, and are part of the page's revision."""
        teams = tuple(names_of(self.teams[part]))
        key = (self.competition.pk, self.day, self.column, frozenset(self.among.team_filter().items()))
        revision = (self.competition.ranks_revision, teams)
        return list(_pages.get(key, revision, lambda: self.read(teams)))

    def __iter__(self) -> Iterator[Standing]:
        """Every row, for a file. These are not remembered, since they would crowd out the pages."""
        for start in range(0, len(self.teams), ROWS_AT_ONCE):
            yield from self.read(names_of(self.teams[start : start + ROWS_AT_ONCE]))

    def queryset(self) -> QuerySet[Team]:
        """The same teams, in no order."""
        return Team.objects.filter(pk__in=bulk.among(self.teams))

    def read(self, teams: Sequence[TeamNames]) -> list[Standing]:
        """The rows of these teams, in the order given. A team that has no rank is left out."""
        if not teams or self.day is None:
            return []

        ids = [team.pk for team in teams]
        ranks = self._ranks_on(self.day, ids)
        week_before = self._ranks_on(close_on_or_before(self.competition, self.day - timedelta(weeks=1)), ids)
        index_returns = self._index_returns(self.day, ids)
        starting_cash = self.competition.starting_cash

        standings = []
        for team in teams:
            rank = ranks.get(team.pk)
            if rank is None:
                continue
            earlier = week_before.get(team.pk)
            earned = growth(starting_cash, rank.equity)
            standing = Standing(
                team=team,
                place=rank.place,
                overall=rank.overall,
                in_class=rank.in_class,
                equity=rank.equity,
                percent_return=earned,
                vs_benchmark=earned - index_returns[team.pk],
                moved=earlier.place - rank.place if earlier else None,
            )
            standings.append(standing)
        return standings

    def _matching(self, text: str) -> list[int]:
        """A search hides the other teams, but those that it finds keep their places."""
        named = Q(name__icontains=text) | Q(school__name__icontains=text) | Q(school__town__icontains=text)
        found = set(self.competition.teams.filter(named).values_list("pk", flat=True))
        return [team for team in self.teams if team in found]

    def _ranks_on(self, day: date | None, teams: list[int]) -> dict[int, _StoredRank]:
        """By team, each with its place among the teams selected."""
        if day is None:
            return {}
        stored = Rank.objects.filter(day=day, team__in=bulk.among(teams))
        rows = stored.values_list("team", self.column, "overall", "in_class", "equity")
        ranks = map(_StoredRank._make, rows)
        if self.among.is_everyone:
            return {rank.team: rank for rank in ranks}

        order = rank_order(self.competition, day, self.column, self.among)
        return {rank.team: rank._replace(place=order.place_of(rank.place)) for rank in ranks}

    def _index_returns(self, day: date, teams: list[int]) -> dict[int, Fraction]:
        """By team, since each is compared with the index from when it joined."""
        view = self.competition.view(self.competition.now)
        level = view.benchmark.on(day)
        joined = dict(Team.objects.filter(pk__in=bulk.among(teams)).values_list("pk", "joined_at"))
        return_since = {instant: growth(index_start(view, instant), level) for instant in set(joined.values())}
        return {team: return_since[instant] for team, instant in joined.items()}
