"""A class to back up, and ways to look inside a backup."""

import json
from zipfile import ZipFile

from knox.models import AuthToken

from tests.support.cast import Cast, make_class
from tests.support.markets import at


def set_up_a_class(school):
    """Runs inside a site's own Django, and prints its API tokens. The class plays in competition 2."""
    cast = Cast()
    teams = {f"Team {number}": [school] for number in range(20)}
    classroom = make_class(cast.teacher, school, **teams)
    classroom.students.update(accepted_rules_at=at("09-30 12:00"))
    cast.start(classrooms=[classroom])
    cast.go("10-05 10:00")
    tokens = {
        "teacher": AuthToken.objects.create(cast.teacher)[1],
        "teams": {
            cast.team_of(student).pk: AuthToken.objects.create(student)[1] for student in classroom.students.all()
        },
    }
    print(json.dumps(tokens))


def rows_in(path):
    with ZipFile(path) as archive:
        return {
            name: sorted(json.dumps(json.loads(line), sort_keys=True) for line in archive.open(name))
            for name in archive.namelist()
        }


def rewritten(backup, path, change):
    """A copy that is a sound zip. `change` is given each member's name and bytes, and returns bytes or None."""
    with ZipFile(backup) as whole, ZipFile(path, "w") as copy:
        for name in whole.namelist():
            contents = change(name, whole.read(name))
            if contents is not None:
                copy.writestr(name, contents)
    return path


def safety_backups(site):
    return sorted((site.folder / "data").glob("before-restore-*"))
