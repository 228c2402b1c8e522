"""The real `smg` command in other processes, on a data folder and database of their own."""

import http.client
import json
import os
import secrets
import socket
import subprocess
import time
import urllib.error
import urllib.request

from tests.support.databases import ROOT, SMG, PostgresServer, copy_migrated_sqlite

SHARED = ROOT.parent / "shared"
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
    return result


class Site:
    def __init__(self, folder):
        self.folder = folder
        self.port = free_port()
        self.process = None
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / "serve.log"
        self.env = os.environ | {"SMG_DATA_DIR": str(folder / "data"), "DATABASE_URL": ""}
        self.postgres = os.environ.get("TEST_DATABASE_URL")

    def __enter__(self):
        if self.postgres:
            self.server = PostgresServer(self.postgres)
            self.database = f"{self.server.prefix}_{secrets.token_hex(4)}"
            self.server.create(self.database)
            self.env["DATABASE_URL"] = self.server.url_of(self.database)
        return self

    def __exit__(self, *error):
        if self.process:
            self.process.terminate()
            self.process.wait()
        if self.postgres:
            self.server.drop(self.database)

    def migrated(self):
        """Gives a new site the database that `smg migrate` would, without the wait."""
        if self.env["DATABASE_URL"]:
            self.server.copy_migrated(self.database)
        else:
            (self.folder / "data").mkdir(mode=0o700, parents=True, exist_ok=True)
            copy_migrated_sqlite(self.folder / "data" / "smg.sqlite3")
        return self

    def run(self, *arguments, stdin=""):
        return subprocess.run(
            [*SMG, *arguments], env=self.env, input=stdin, capture_output=True, text=True, check=False
        )

    def python(self, code):
        """Run code inside the site's own Django, and return what it prints."""
        done = self.run("shell", "--no-imports", "-c", code)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def start(self, command="serve", *options):
        with self.log.open("a") as log:
            arguments = [*SMG, command, *options, "--port", str(self.port)]
            self.process = subprocess.Popen(arguments, env=self.env, stdout=log, stderr=log)
        wait_for(lambda: self.process.poll() is not None or self.is_up())
        assert self.process.poll() is None, self.log.read_text()
        return self

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)

    def is_up(self):
        try:
            return DIRECT.open(f"{self.url}/healthz", timeout=5).status == 200
        except OSError:
            return False

    def kill(self):
        self.process.kill()
        self.process.wait()
        wait_for(lambda: not self.is_up())

    def call(self, path, body=None, token=""):
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Token {token}"} if token else {})
        request = urllib.request.Request(f"{self.url}/api/v1/{path}", body and json.dumps(body).encode(), headers)
        try:
            reply = DIRECT.open(request, timeout=120)
        except urllib.error.HTTPError as error:
            reply = error
        with reply:
            return reply.status, json.load(reply)
