"""Schools that were stored as text, and awards published before they kept their own copies."""

import json

import pytest

MIGRATE = """
import json
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

released = [
    ("accounts", "0001_initial"), ("trading", "0003_large_corrections"), ("oversight", "0002_large_corrections")
]
old = MigrationExecutor(connection).migrate(released).apps

def make(label, **values):
    return old.get_model(label).objects.create(**values)

now = timezone.now()
program = make("accounts.Program", name="Example State", code="ABC")
regions = {name: make("accounts.Region", program=program, name=name) for name in ("North", "South")}
teachers = [make("accounts.User", username=f"t{n}", first=f"Mx. {n}", email=f"t{n}@school.example") for n in range(3)]
for teacher, school in zip(teachers, ("adams middle", "", "Only A Teacher")):
    make("accounts.Participant", program=program, teacher=teacher, school=school)
room = make("accounts.Classroom", name="Period 1", teacher=teachers[0])
market = make("market.Market", name="M", source="replay", first_day=now.date(), last_day=now.date())
same = dict(owner=teachers[0], market=market, starts_on=now, ends_on=now, ends_at=now, now=now, target=now, settings={})
state = make("trading.Competition", name="State", program=program, **same)
own = make("trading.Competition", name="Own", **same)
teams = [
    make("trading.Team", competition=competition, school=school, region=regions.get(region), classroom=room,
         joined_at=now, done_through=now, cash=0)
    for competition, school, region in [
        (state, "Adams Middle", "North"), (state, "ADAMS MIDDLE", "North"),
        (state, "Lincoln High", "North"), (state, "Lincoln High", "South"),
        (state, "", "South"), (own, "Adams Middle", None),
    ]
]
for figure in ("$121,850.05", "−$12.30", "+21.85%", "-0.07%", "1.50"):
    make("oversight.Award", competition=state, title="Overall", place=1, team=teams[0], figure=figure)
make("oversight.Award", competition=own, title="Region: {North}", place=1, team=teams[0], figure="1.50")

executor = MigrationExecutor(connection)
executor.migrate(executor.loader.graph.leaf_nodes())

from accounts.models import Participant, School
from smg.oversight.models import Award
from smg.trading.models import Team

print(json.dumps({
    "schools": School.objects.count(),
    "teams": [[team.school and team.school.full_name, str(team.region)] for team in Team.objects.order_by("pk")],
    "teachers": [row.school and row.school.full_name for row in Participant.objects.order_by("pk")],
    "figures": [award.figure for award in Award.objects.filter(competition=state.pk)],
    "titles": sorted({award.title for award in Award.objects.all()}),
    "origins": list(Award.objects.order_by().values_list("school", "region", "teacher", "email").distinct()),
}))
"""


@pytest.mark.database
def test_text_schools_become_records_and_awards_keep_what_they_showed(empty_site):
    assert json.loads(empty_site.python(MIGRATE)) == {
        "schools": 5,
        "teams": [
            ["Adams Middle (North)", "North"],
            ["Adams Middle (North)", "North"],
            ["Lincoln High (North)", "North"],
            ["Lincoln High (South)", "South"],
            [None, "South"],
            ["Adams Middle", "None"],
        ],
        "teachers": ["Adams Middle (North)", None, "Only A Teacher"],
        "figures": ["$121,850.05", "−$12.30", "+21.85%", "-0.07%", "1.50"],
        "titles": ["Overall", "Region: {North}"],
        "origins": [["Adams Middle", "North", "Mx. 0", "t0@school.example"]],
    }
