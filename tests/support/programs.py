"""Shortcuts for tests of programs and their oversight."""

from accounts.models import Role, User
from smg.oversight.programs import membership
from tests.support.reading import rows

END = "11-30 16:00"


def asks_to_join(cast, username, school="New High", town=""):
    """A new teacher, who waits for approval."""
    teacher = User.objects.create(username=username, role=Role.TEACHER)
    return membership.join(teacher, cast.program.code, school, town)


def region(cast, name):
    return cast.program.regions.get(name=name)


def region_names(cast):
    return [region.name for region in cast.program.regions.all()]


def listed(tab, within="main"):
    """The words in each row of the page's first table."""
    return rows(tab.page.select_one(f"{within} table"))


def buttons(tab):
    return [" ".join(button.text.split()) for button in tab.page.select("main button:not([hidden], .term)")]


def program_url(cast, path=""):
    return f"/api/v1/programs/{cast.program.pk}/{path}"


def competition_url(cast, path=""):
    return f"/api/v1/competitions/{cast.competition.pk}/{path}"
