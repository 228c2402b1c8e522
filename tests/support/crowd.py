"""How much work one class's pages and changes give SQLite, among more and more strangers. Runs inside a site."""

import json
from functools import partial

from django.conf import settings
from django.db import connection, transaction

from accounts.models import Classroom, Role, School, User
from smg.coursework import erasure
from smg.trading import teams
from smg.trading.models import Membership, Team
from tests.support.cast import Cast, api_of, browser_of, make_class
from tests.support.routes import ROUTES
from tests.support.subjects import subjects_of, url_of


def add_strangers(cast, count):
    competition = cast.competition
    first = Team.objects.count()
    rooms = Classroom.objects.bulk_create(Classroom(name="Far", teacher=cast.other_teacher) for _ in range(count // 10))
    competition.classrooms.add(*rooms)
    same = {"competition": competition, "joined_at": competition.now, "done_through": competition.now, "cash": 0}
    schools = School.objects.bulk_create(
        School(program=cast.program, name=f"S{first + n}", key=f"s{first + n}") for n in range(count)
    )
    added = Team.objects.bulk_create(Team(classroom=rooms[n // 10], school=schools[n], **same) for n in range(count))
    students = User.objects.bulk_create(
        User(username=f"far{first + n}", role=Role.STUDENT, classroom=team.classroom) for n, team in enumerate(added)
    )
    Membership.objects.bulk_create(
        Membership(competition=competition, team=team, user=user) for team, user in zip(added, students, strict=True)
    )
    connection.cursor().execute("ANALYZE")


def work_of(call):
    """In hundreds of SQLite's own instructions, which do not vary from run to run as times do."""
    for _ in range(2):  # The first fills the caches.
        ticks = []
        with transaction.atomic():
            connection.connection.set_progress_handler(partial(ticks.append, 1), 100)
            call()
            transaction.set_rollback(True)
    return len(ticks)


def measure():
    """Prints the work of each among 300 strangers' teams, and among 3,000."""
    settings.ALLOWED_HOSTS.append("testserver")
    subjects = subjects_of(cast := Cast())
    cast.join_program(owner=cast.coordinator)
    calls = {
        "enter a class": lambda: teams.enter_class(cast.competition, make_class(cast.teacher, "New", Newts=["Eli"])),
        "change a class": lambda: teams.follow_class(cast.classroom),
        "erase a student": lambda: erasure.erase(User.objects.get(pk=cast.ben.pk), cast.teacher),
        "erase a class": lambda: erasure.erase(Classroom.objects.get(pk=cast.classroom.pk), cast.teacher),
        "place an order": lambda: cast.order("buy", 10, "RISE"),
    }
    for user in (cast.teacher, cast.ada):
        browser = browser_of(user)
        api = api_of(user)
        for row in (row for row in ROUTES if row.startswith("GET") and "api:schema" not in row):
            calls[f"{user.role}: {row}"] = partial((api if "api:" in row else browser).get, url_of(row, subjects))
    found = {name: [] for name in calls}
    for count in (300, 2700):
        add_strangers(cast, count)
        for name, call in calls.items():
            found[name].append(work_of(call))
    print(json.dumps(found))
