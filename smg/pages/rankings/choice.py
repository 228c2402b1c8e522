"""The ranking that an address asks for, as this user may see it. The page, its files and the projector share it."""

from collections.abc import Iterable
from datetime import date
from functools import cached_property
from typing import NamedTuple

from accounts.ids import as_id
from accounts.models import Classroom
from smg.pages.rankings.forms import RankingFilter
from smg.pages.shared.requests import Request
from smg.reports import namesakes, rankings
from smg.reports.rankings import Among, Selection, Standing, Standings
from smg.reports.rankings.export import sees_every_class
from smg.rules.settings import Ranking
from smg.trading import access
from smg.trading.models import Competition, Team


class Tab(NamedTuple):
    label: str
    query: str
    is_current: bool


class RankingChoice:
    def __init__(self, request: Request, competition: Competition, mine: Team | None = None) -> None:
        """`mine` is the user's own team, if they have one."""
        self.request = request
        self.competition = competition
        self.mine = mine
        self.runs = access.runs(request.user, competition)
        self.form = RankingFilter(request.GET, competition)
        self.classroom = self._chosen_class()
        self.selection = self._selection()

    def _chosen_class(self) -> Classroom | None:
        pk = as_id(self.request.GET.get("class"))
        if not pk:
            return None
        team = access.teams_for(self.request.user).filter(competition=self.competition, classroom=pk).first()
        return team.classroom if team else None

    def _selection(self) -> Selection:
        """A filter that is not valid is left out, and the others still hold."""
        self.form.full_clean()
        valid = self.form.cleaned_data
        among = Among(
            classroom=self.classroom,
            school=valid.get("school_id") or valid.get("school") or None,
            region=valid.get("region"),
            division=valid.get("division"),
        )
        measure = valid.get("measure") or None
        if measure == self.competition.rules.ranking:
            measure = None
        return Selection(valid.get("day"), measure, among, valid.get("q", ""))

    @property
    def lost_a_filter(self) -> bool:
        """Part of the address was left out, such as a region that has been merged since."""
        lost_the_class = bool(self.request.GET.get("class")) and self.classroom is None
        return lost_the_class or not self.form.is_valid()

    @property
    def by_equity(self) -> bool:
        return (self.selection.measure or self.competition.rules.ranking) is Ranking.EQUITY

    @property
    def close(self) -> date | None:
        return rankings.close_on_or_before(self.competition, self.selection.day)

    @cached_property
    def filters(self) -> dict[str, str]:
        """The label and the value of each filter that is in force. Another teacher's class has that teacher's name."""
        room = self.classroom
        if room is None:
            return self.selection.in_words(self.competition)
        class_name = self.own_classes.get(room.pk) or f"{room} ({room.teacher})"
        return self.selection.in_words(self.competition, class_name)

    # Official and unofficial standings

    @cached_property
    def official(self) -> Standings:
        return Standings(self.competition, self.selection)

    @cached_property
    def unofficial(self) -> list[Standing] | None:
        """There are standings at current prices only for the whole competition, or for one whole class."""
        if self.selection != Selection(among=Among(classroom=self.classroom)):
            return None
        return rankings.unofficial_standings(self.competition, self.classroom.pk if self.classroom else None)

    @property
    def shows_unofficial(self) -> bool:
        return bool(self.unofficial) and "official" not in self.request.GET

    @property
    def standings(self) -> Standings | list[Standing]:
        if self.unofficial and self.shows_unofficial:
            return self.unofficial
        return self.official

    # The user's own classes, and other people's

    @cached_property
    def own_classes(self) -> dict[int, str]:
        """Their labels, by id."""
        if self.request.user.is_student:
            classroom = self.mine.classroom if self.mine else None
            return {classroom.pk: classroom.name} if classroom else {}
        taught = self.request.user.taught().filter(teams__competition=self.competition).select_related("teacher")
        return namesakes.qualified({room.pk: (room.name, str(room.teacher)) for room in taught.distinct()})

    @property
    def has_several_classes(self) -> bool:
        one_of_their_own = list(self.own_classes)[:1]
        return self.competition.teams.filter(ranked=True).exclude(classroom__in=one_of_their_own).exists()

    def classes_to_name(self, standings: Iterable[Standing]) -> frozenset[int]:
        """Those whose names this user may see. In one class's own ranking, the name would only repeat."""
        if self.classroom:
            return frozenset()
        classes = _classes_in(standings)
        if sees_every_class(self.competition, self.runs):
            return classes
        return classes.intersection(self.own_classes)

    def classes_to_link(self, standings: Iterable[Standing]) -> frozenset[int]:
        """Those whose own ranking this user can open."""
        classes = _classes_in(standings)
        return classes if self.runs else classes.intersection(self.own_classes)

    def tabs(self) -> list[Tab]:
        """The rankings that this user's own team or classes are in."""
        among = self.selection.among
        tabs = []
        if self.mine:
            for parameter, own, chosen in (
                ("region", self.mine.region, among.region),
                ("division", self.mine.division, among.division),
                ("school_id", self.mine.school, among.school),
            ):
                if own:
                    tabs.append(Tab(str(own), f"{parameter}={own.pk}", is_current=own == chosen))

        chosen_class = self.classroom.pk if self.classroom else None
        for pk, label in self.own_classes.items():
            tabs.append(Tab(label, f"class={pk}", is_current=pk == chosen_class))
        return tabs


def _classes_in(standings: Iterable[Standing]) -> frozenset[int]:
    return frozenset(standing.team.classroom_id for standing in standings if standing.team.classroom_id)
