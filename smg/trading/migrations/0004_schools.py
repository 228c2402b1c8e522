"""Teachers' and teams' schools were text. Each name becomes one record for each region that it was used in."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import django.db.models.deletion
from django.db import migrations, models

from accounts.models import name_key

ROWS_AT_ONCE = 500


class Row(NamedTuple):
    model: Any
    pk: int
    typed: str
    region: int | None
    program: int | None
    own_competition: int | None  # which keeps its schools to itself, having no program


def rows_with_a_school(apps: Any) -> Iterator[Row]:
    participants = apps.get_model("accounts", "Participant")
    teams = apps.get_model("trading", "Team")
    found = participants.objects.exclude(typed_school="").order_by("pk")
    for pk, typed, region, program in found.values_list("pk", "typed_school", "region", "program"):
        yield Row(participants, pk, typed, region, program, None)
    found = teams.objects.exclude(typed_school="").order_by("pk")
    columns = ("pk", "typed_school", "region", "competition__program", "competition")
    for pk, typed, region, program, competition in found.values_list(*columns):
        yield Row(teams, pk, typed, region, program, None if program else competition)


def by_region(namesakes: list[Row]) -> dict[int | None, list[Row]]:
    """Those with no region yet go with the others, if all of those are in one."""
    regions = {row.region for row in namesakes if row.region}
    if len(regions) == 1:
        return {regions.pop(): namesakes}
    groups = defaultdict(list)
    for row in namesakes:
        groups[row.region].append(row)
    return groups


def best_spelling(rows: list[Row]) -> str:
    """The commonest of those with both capitals and small letters, or else of all."""
    counts = Counter(row.typed for row in rows)
    return max(counts, key=lambda typed: (not typed.islower() and not typed.isupper(), counts[typed]))


def put_in_school(rows: list[Row], school: Any) -> None:
    for model in {row.model for row in rows}:
        ids = [row.pk for row in rows if row.model is model]
        for start in range(0, len(ids), ROWS_AT_ONCE):
            model.objects.filter(pk__in=ids[start : start + ROWS_AT_ONCE]).update(school=school)


def make_schools(apps: Any, editor: Any) -> None:
    schools = apps.get_model("accounts", "School").objects
    by_name = defaultdict(list)
    for row in rows_with_a_school(apps):
        by_name[row.program, row.own_competition, name_key(row.typed)].append(row)
    for (program, _, key), namesakes in by_name.items():
        for region, rows in by_region(namesakes).items():
            school = schools.create(program_id=program, region_id=region, key=key, name=best_spelling(rows))
            put_in_school(rows, school)
    if editor.connection.vendor == "postgresql":
        editor.connection.check_constraints()  # It alters no table that has checks waiting.


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_schools"), ("trading", "0003_large_corrections")]

    operations = [
        migrations.RemoveIndex(model_name="team", name="team_by_school"),
        migrations.RenameField(model_name="team", old_name="school", new_name="typed_school"),
        migrations.AddField(
            model_name="team",
            name="school",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="accounts.school"
            ),
        ),
        migrations.RunPython(make_schools),
        migrations.RemoveField(model_name="team", name="typed_school"),
        migrations.AddIndex(
            model_name="team", index=models.Index(fields=["competition", "school"], name="team_by_school")
        ),
    ]
