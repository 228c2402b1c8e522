"""A published award copies its team's school and teacher, and keeps its result as a number."""

import re
from typing import Any

from django.db import migrations, models


def measure_of(figure: str) -> str:
    if "$" in figure:
        return "equity"
    return "vs_benchmark" if "%" in figure else "sharpe"


def hundredths_in(figure: str) -> int:
    """Every figure was written with two decimals."""
    sign = -1 if figure.startswith(("-", "−")) else 1
    return sign * int(re.sub(r"\D", "", figure))


def copy_places(apps: Any, editor: Any) -> None:
    awards = apps.get_model("oversight", "Award").objects
    for award in awards.select_related("team__school", "team__region", "team__division", "team__classroom__teacher"):
        team = award.team
        award.measure = measure_of(award.figure)
        award.hundredths = hundredths_in(award.figure)
        award.school = team.school.name if team.school else ""
        award.region = team.region.name if team.region else ""
        award.division = team.division.name if team.division else ""
        if team.classroom:
            teacher = team.classroom.teacher
            award.teacher = f"{teacher.first} {teacher.last}".strip() or teacher.username
            award.email = teacher.email
        award.save()
    if editor.connection.vendor == "postgresql":
        editor.connection.check_constraints()  # It alters no table that has checks waiting.


class Migration(migrations.Migration):
    dependencies = [("oversight", "0002_large_corrections"), ("trading", "0004_schools")]

    operations = [
        migrations.AddField("award", "school", models.CharField(blank=True, max_length=100)),
        migrations.AddField("award", "town", models.CharField(blank=True, max_length=100)),
        migrations.AddField("award", "region", models.CharField(blank=True, max_length=100)),
        migrations.AddField("award", "division", models.CharField(blank=True, max_length=100)),
        migrations.AddField("award", "teacher", models.CharField(blank=True, max_length=201)),
        migrations.AddField("award", "email", models.EmailField(blank=True, max_length=254)),
        migrations.AddField("award", "hundredths", models.BigIntegerField(default=0), preserve_default=False),
        migrations.AddField(
            "award",
            "measure",
            models.CharField(
                choices=[
                    ("equity", "Equity ($)"),
                    ("vs_benchmark", "Against the index (%)"),
                    ("sharpe", "Sharpe ratio"),
                ],
                default="equity",
                max_length=12,
            ),
            preserve_default=False,
        ),
        migrations.RunPython(copy_places),
        migrations.RemoveField("award", "figure"),
    ]
