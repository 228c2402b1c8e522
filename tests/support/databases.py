"""Copies of a database that was migrated once, since running every migration takes seconds.

The original outlasts the tests, and is made again when anything that shapes it changes.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from importlib.metadata import version
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
from filelock import FileLock

ROOT = Path(__file__).parents[2]
SMG = [sys.executable, str(ROOT / "manage.py")]
KEPT_IN = ROOT / ".test-databases"
PACKAGES = ("accounts", "games", "smg", "tasks")
ALSO_SHAPED_BY = ("smg/site/settings.py", "smg/trading/ledger_guard.py")
LIBRARIES_WITH_MIGRATIONS = ("django", "django-rest-knox")


@cache
def fingerprint():
    """Of everything that decides what a newly migrated database holds."""
    paths = [path for package in PACKAGES for path in (ROOT / package).glob("**/migrations/*.py")]
    paths += [ROOT / name for name in ALSO_SHAPED_BY]
    sources = [(str(path.relative_to(ROOT)), path.read_text()) for path in sorted(paths)]
    versions = [version(library) for library in LIBRARIES_WITH_MIGRATIONS]
    return hashlib.sha256(repr((sources, versions)).encode()).hexdigest()


def migrate(folder, database_url=""):
    env = os.environ | {"SMG_DATA_DIR": folder, "DATABASE_URL": database_url}
    done = subprocess.run([*SMG, "migrate"], env=env, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr


def copy_migrated_sqlite(path):
    original = KEPT_IN / f"{fingerprint()}.sqlite3"
    KEPT_IN.mkdir(exist_ok=True)
    with FileLock(KEPT_IN / "lock"):
        if not original.exists():
            for outdated in KEPT_IN.glob("*.sqlite3"):
                outdated.unlink()
            with tempfile.TemporaryDirectory(dir=KEPT_IN) as folder:
                migrate(folder)
                Path(folder, "smg.sqlite3").rename(original)
        shutil.copyfile(original, path)


class PostgresServer:
    """The tests' databases there are all named after the one in `url`."""

    def __init__(self, url):
        self.url = url
        self.prefix = f"test_{urlsplit(url).path.lstrip('/')}"
        self.original = f"{self.prefix}_migrated"

    def url_of(self, name):
        parts = urlsplit(self.url)
        return f"{parts.scheme}://{parts.netloc}/{name}"

    def create(self, name, template="template1"):
        with self._connect() as server:
            server.execute(f'CREATE DATABASE "{name}" TEMPLATE "{template}"')

    def drop(self, name):
        with self._connect() as server:
            server.execute(f'DROP DATABASE IF EXISTS "{name}" WITH (FORCE)')

    def copy_migrated(self, name):
        """Replaces any database of that name."""
        self.drop(name)
        with self._connect() as server:
            server.execute("SELECT pg_advisory_lock(hashtext(%s))", [self.original])  # until the connection closes
            comment = "SELECT shobj_description(oid, 'pg_database') FROM pg_database WHERE datname = %s"
            if server.execute(comment, [self.original]).fetchone() != (fingerprint(),):
                self._make_original()
                server.execute(f"COMMENT ON DATABASE \"{self.original}\" IS '{fingerprint()}'")
            self.create(name, template=self.original)

    def _make_original(self):
        self.drop(self.original)
        self.create(self.original)
        with tempfile.TemporaryDirectory() as folder:
            migrate(folder, self.url_of(self.original))

    def _connect(self):
        return psycopg.connect(self.url, autocommit=True)
