"""The forms on a class's page."""

from collections import Counter, defaultdict
from typing import NamedTuple

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts import classes
from accounts.models import MAX_NAME, Classroom, Group, User
from smg.common.widgets import RememberedSelect
from smg.once.edits import EditForm

# The start of a field's name, before the id of its group or student.
GROUP = "group-"
STUDENT = "student-"


class TeamSizeForm(forms.Form):
    size = forms.IntegerField(label=gettext_lazy("Students to a team"), min_value=1, max_value=50, initial=4)


class Member(NamedTuple):
    student: User
    team_field: forms.BoundField


class Tile(NamedTuple):
    """One team on the page."""

    name_field: forms.BoundField | None  # None for the students who have no team
    members: list[Member]


class TeamsForm(EditForm):
    """The names of the class and its teams, and who is on which."""

    name = forms.CharField(label=gettext_lazy("Class name"), max_length=MAX_NAME)

    def __init__(self, data: QueryDict | None, classroom: Classroom) -> None:
        super().__init__(data, initial={"name": classroom.name})
        self.groups = list(classroom.groups.all())
        self.students = list(classroom.students.filter(is_active=True).order_by("first", "last", "pk"))
        classes.tell_apart(self.students)

        choices = [
            ("", _("No team")),
            *((str(group.pk), group.name) for group in self.groups),
            (classes.NEW_GROUP, _("A new team")),
        ]
        for group in self.groups:
            self.fields[f"{GROUP}{group.pk}"] = _name_field(group)
        for student in self.students:
            self.fields[f"{STUDENT}{student.pk}"] = _team_field(student, choices)

    def clean(self) -> None:
        """A team may not be renamed to what another is called. One whose name was cleared keeps its old one."""
        names = {group: self.cleaned_data.get(f"{GROUP}{group.pk}") or group.name for group in self.groups}
        uses = Counter(name.casefold() for name in names.values())
        for group, name in names.items():
            if name != group.name and uses[name.casefold()] > 1:
                self.add_error(f"{GROUP}{group.pk}", _("Another team in this class has that name."))

    def tiles(self) -> list[Tile]:
        """Each team's name and members, after those who have no team."""
        members = defaultdict(list)
        for student in self.students:
            members[student.group_id].append(Member(student, self[f"{STUDENT}{student.pk}"]))

        tiles = [Tile(self[f"{GROUP}{group.pk}"], members[group.pk]) for group in self.groups]
        if members[None]:
            tiles.insert(0, Tile(None, members[None]))
        return tiles

    def new_names(self) -> dict[int, str]:
        """By the id of the group."""
        return self._changes_to(GROUP)

    def moves(self) -> dict[int, str]:
        """The chosen team, by the id of the student."""
        return self._changes_to(STUDENT)

    def _changes_to(self, prefix: str) -> dict[int, str]:
        changes = self.changes().items()
        return {int(name.removeprefix(prefix)): value for name, value in changes if name.startswith(prefix)}


def _name_field(group: Group) -> forms.CharField:
    label = _("Name of team {team}").format(team=group.name)
    return forms.CharField(
        label=label,
        max_length=MAX_NAME,
        required=False,
        initial=group.name,
        widget=forms.TextInput({"aria-label": label}),
    )


def _team_field(student: User, choices: list[tuple[str, str]]) -> forms.ChoiceField:
    label = _("Team of {student}").format(student=student.label)
    return forms.ChoiceField(
        label=label,
        choices=choices,
        required=False,
        initial=student.group_id,
        widget=RememberedSelect({"aria-label": label}),
        error_messages={"invalid_choice": _("That team no longer exists. Choose another.")},
    )
