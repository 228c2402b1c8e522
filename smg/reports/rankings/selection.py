"""Which ranking is wanted: of which close, by which measure, and among which teams."""

from datetime import date
from typing import NamedTuple

from django.db.models import Model
from django.utils import dateformat
from django.utils.translation import gettext as _

from accounts.models import Classroom, Division, Region, School, name_key
from smg.rules.settings import Ranking
from smg.trading.models import Competition


def close_on_or_before(competition: Competition, day: date | None) -> date | None:
    """The latest close that has been played by that day, or by now if no day is given."""
    for session in reversed(competition.schedule.closed_by(competition.now)):
        if day is None or session.day <= day:
            return session.day
    return None


def last_close(competition: Competition) -> date | None:
    return close_on_or_before(competition, None)


class Among(NamedTuple):
    """The teams to rank against each other. With nothing given, it is all of them.

    A number is an id that matched no record, and so selects no team. A school's name selects every school of that name.
    """

    classroom: Classroom | None = None
    school: School | int | str | None = None
    region: Region | int | None = None
    division: Division | int | None = None

    @property
    def is_everyone(self) -> bool:
        return not any(self)

    def team_filter(self) -> dict[str, int | str]:
        """As arguments for `Team.objects.filter`."""
        lookups: dict[str, int | str] = {}
        for field, value in self._asdict().items():
            if isinstance(value, Model):
                lookups[field] = value.pk
            elif isinstance(value, str):
                lookups["school__key"] = name_key(value)
            elif value:
                lookups[field] = value
        return lookups

    def in_words(self, class_name: str = "") -> dict[str, str]:
        """The label and the name of each group that is given. `class_name` is a fuller name for the class."""
        school = self.school.full_name if isinstance(self.school, School) else self.school
        groups = {
            _("Class"): class_name or self.classroom,
            _("School"): school,
            _("Region"): self.region,
            _("Division"): self.division,
        }
        return {label: str(group) for label, group in groups.items() if group}


class Selection(NamedTuple):
    """With nothing given, it is every team at the last close, by the competition's own measure."""

    day: date | None = None
    measure: Ranking | None = None
    among: Among = Among()
    search: str = ""

    def uses_other_measure(self, competition: Competition) -> bool:
        return self.measure not in (None, competition.rules.ranking)

    def in_words(self, competition: Competition, class_name: str = "") -> dict[str, str]:
        """The label and the value of each filter that is in force, for a heading or a file's name."""
        words = self.among.in_words(class_name)
        if self.day:
            close = close_on_or_before(competition, self.day)
            words[_("Day")] = dateformat.format(close or self.day, "M j, Y")
        if self.uses_other_measure(competition):
            words[_("Measure")] = _("Equity") if self.measure == Ranking.EQUITY else _("Against the index")
        if self.search:
            words[_("Search")] = self.search
        return words
