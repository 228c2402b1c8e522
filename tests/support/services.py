"""A PostgreSQL and a Redis of one's own, and other processes that end when the test does."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack, suppress
from glob import glob
from pathlib import Path

import psycopg
import redis

from tests.support.server import ROOT, Site, free_port, wait_for

# Debian keeps PostgreSQL's server programs off the PATH.
INITDB = shutil.which("initdb") or max(glob("/usr/lib/postgresql/*/bin/initdb"), default=None)
MISSING = [name for name, path in (("PostgreSQL", INITDB), ("Redis", shutil.which("redis-server"))) if not path]


class Services(ExitStack):
    def __init__(self):
        super().__init__()
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="smg-")))
        self.folder.chmod(0o711)

    def spawn(self, command, log=None, **options):
        """In a process group of its own, so that its children end with it."""
        output = self.enter_context((log or self.folder / "services.log").open("a"))
        options = {"cwd": ROOT, "stdout": output, "stderr": output} | options
        process = subprocess.Popen(command, start_new_session=True, **options)
        self.callback(kill, process)
        return process

    def site(self, name, postgres=None):
        """Not yet started. Without a PostgreSQL it is on SQLite."""
        (folder := self.folder / name).mkdir()
        site = Site(folder)
        site.postgres = postgres and postgres.url
        return self.enter_context(site)

    def celery(self, site, *arguments, app="tasks"):
        return self.spawn([sys.executable, "-m", "celery", "-A", app, *arguments], site.log, env=site.env)

    def redis(self):
        """Returns its URL."""
        port = free_port()
        self.spawn(["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""], cwd=self.folder)
        wait_for(lambda: _answers(redis.Redis("127.0.0.1", port).ping))
        return f"redis://127.0.0.1:{port}"

    def silent_redis(self):
        """The URL of a port that takes connections and never answers."""
        listener = self.enter_context(socket.create_server(("127.0.0.1", 0)))
        return f"redis://127.0.0.1:{listener.getsockname()[1]}"


def kill(process):
    if process.poll() is None:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def _answers(call):
    with suppress(redis.ConnectionError, psycopg.OperationalError):
        call()
        return True


class Postgres:
    def __init__(self, services, *settings):
        self.services = services
        self.data = services.folder / "postgres"
        port = free_port()
        self.url = f"postgres://smg@127.0.0.1:{port}/postgres"
        self.data.mkdir()
        self.user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
        shutil.chown(self.data, self.user or os.geteuid())
        options = ["--username=smg", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        subprocess.run([INITDB, self.data, *options], user=self.user, cwd="/", check=True, capture_output=True)
        self.command = [Path(INITDB).with_name("postgres"), "-D", self.data, "-h", "127.0.0.1", "-p", str(port)]
        self.command += [f"--{setting}" for setting in ("unix_socket_directories=", *settings)]
        self.start()

    def start(self):
        self.process = self.services.spawn(self.command, user=self.user, cwd="/")
        self.services.callback(self.crash)
        wait_for(lambda: _answers(lambda: psycopg.connect(self.url).close()))

    def crash(self):
        """An immediate shutdown: nothing is flushed, and the next start recovers from the log."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()
