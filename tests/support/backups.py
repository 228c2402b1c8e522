"""A class to back up, ways to look inside a backup, and a way to cut a command short."""

import json
import secrets
import subprocess
from contextlib import contextmanager
from zipfile import ZipFile

from knox.models import AuthToken

from tests.support.cast import Cast, make_class
from tests.support.markets import at
from tests.support.server import SMG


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


def contents_of(site):
    """Every row that the site holds just now."""
    path = site.folder / f"{secrets.token_hex(4)}.zip"
    assert site.run("backup", str(path)).stderr == ""
    return rows_in(path)


PAUSE_AFTER = """
import sys
from django.core.management import call_command
import {module} as module
carry_out = module.{function}
def carry_out_and_pause(*arguments):
    carry_out(*arguments)
    print("paused", flush=True)
    sys.stdin.read()
module.{function} = carry_out_and_pause
call_command(*{arguments!r})
"""


@contextmanager
def killed_after(site, step, *arguments):
    """Runs a command as far as the end of a function, holds it there for this block, and then kills it."""
    module, _, function = step.rpartition(".")
    code = PAUSE_AFTER.format(module=module, function=function, arguments=[str(argument) for argument in arguments])
    command = [*SMG, "shell", "--no-imports", "-c", code]
    with subprocess.Popen(command, env=site.env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert "paused\n" in process.stdout
            yield
        finally:
            process.kill()
