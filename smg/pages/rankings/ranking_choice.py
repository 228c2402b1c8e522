"""The ranking that an address asks for, as this user may see it. The page, its files and the projector share it."""

from collections.abc import Iterable
from datetime import date
from functools import cached_property
from typing import NamedTuple

from django import forms

from accounts.ids import as_id
from accounts.models import Classroom
from smg.oversight import placing
from smg.pages.programs.lists import PlaceFilter
from smg.pages.rankings.ranking_rows import Row, as_rows
from smg.pages.shared.requests import Request
from smg.reports import namesakes, rankings
from smg.reports.ranking_export import sees_every_class
from smg.reports.selections import Line, Selection, Standings, UnofficialStandings
from smg.rules.settings import Ranking
from smg.trading import access
from smg.trading.models import Competition, Team


class RankingFilter(PlaceFilter):
    school = forms.CharField(max_length=100, required=False)
    day = forms.DateField(required=False)
    measure = forms.TypedChoiceField(
        choices=[(measure, measure) for measure in Ranking], coerce=Ranking, required=False
    )


class Tab(NamedTuple):
    label: str
    query: str
    current: bool


class RankingChoice:
    def __init__(self, request: Request, competition: Competition, mine: Team | None = None) -> None:
        self.request = request
        self.competition = competition
        self.mine = mine
        self.runs = access.runs(request.user, competition)
        self.classroom = self._chosen_class()
        form = RankingFilter(request.GET, competition.program_id, placing.schools_of(competition))
        asked = form.filled_in("day", "measure", "q")
        among = form.filled_in("school") | form.places()
        if self.classroom:
            among["classroom"] = self.classroom
        measure = None if asked.get("measure") == competition.rules.ranking else asked.get("measure")
        self.selection = Selection(asked.get("day"), measure, among, asked.get("q", ""))
        self.by_equity = (measure or competition.rules.ranking) is Ranking.EQUITY
        self.lost_a_filter = not form.is_valid() or bool(request.GET.get("class") and not self.classroom)

    def _chosen_class(self) -> Classroom | None:
        pk = as_id(self.request.GET.get("class"))
        if not pk:
            return None
        team = access.teams_for(self.request.user).filter(competition=self.competition, classroom=pk).first()
        return team.classroom if team else None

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
        first = list(self.own_classes)[:1]
        return self.competition.teams.filter(ranked=True).exclude(classroom__in=first).exists()

    @cached_property
    def filters(self) -> dict[str, str]:
        """Each one that is in force, in words."""
        words = self.selection.in_words(self.competition)
        if room := self.classroom:
            words["Class"] = self.own_classes.get(room.pk) or f"{room} ({room.teacher})"
        return words

    @property
    def close(self) -> date | None:
        return rankings.close_on_or_before(self.competition, self.selection.day)

    @cached_property
    def official(self) -> Standings:
        return Standings(self.competition, self.selection)

    @cached_property
    def unofficial(self) -> UnofficialStandings | None:
        """There are standings at current prices only for the whole competition, or for one class."""
        if self.filters.keys() - {"Class"}:
            return None
        found = rankings.unofficial_standings(self.competition, self.classroom.pk if self.classroom else None)
        return UnofficialStandings(found) if found else None

    @property
    def live(self) -> bool:
        return bool(self.unofficial) and "official" not in self.request.GET

    @property
    def standings(self) -> Standings | UnofficialStandings:
        return self.unofficial if self.unofficial and self.live else self.official

    def tabs(self) -> list[Tab]:
        """The rankings that this user's own team or classes are in."""
        among = self.selection.among
        tabs = []
        for name, parameter in (("region", "region"), ("division", "division"), ("school", "school_id")):
            if place := getattr(self.mine, name, None):
                tabs.append(Tab(str(place), f"{parameter}={place.pk}", among.get(name) == place))
        for pk, label in self.own_classes.items():
            tabs.append(Tab(label, f"class={pk}", bool(self.classroom and self.classroom.pk == pk)))
        return tabs

    def rows(self, lines: Iterable[Line], *, with_classes: bool) -> list[Row]:
        sees_all = sees_every_class(self.competition, self.runs)
        lines = list(lines)
        classes = {line.classroom_id for line in lines if line.classroom_id}
        own = classes & self.own_classes.keys()
        named = classes if sees_all else own
        if self.classroom or not with_classes:
            named = set()
        return as_rows(lines, named, linked=classes if self.runs else own)
