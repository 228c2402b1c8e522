"""What the benchmarks share. Memory is read from /proc, so they need Linux."""

import json
import re
import time
from pathlib import Path

PASSWORD = "not a stock password"
WITH_FLOORS = ("serve", "--settings", "tests.bench.settings")


def report(what, ours, theirs, ratio, target):
    print(f"{what}: {ours}, against {theirs}: {ratio:.2f}x (target: {target})", flush=True)


def timed(call, *arguments):
    started = time.perf_counter()
    call(*arguments)
    return time.perf_counter() - started


def children(process):
    return Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()


def megabytes(pid, which):
    """`which` is VmRSS for now, or VmHWM for the most so far."""
    return int(re.search(rf"{which}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) * 1024 / 1e6


class Client:
    """One connection, kept open."""

    def __init__(self, site, **headers):
        self.connection = site.connect()
        self.headers = {"Content-Type": "application/json"} | headers

    def send(self, path, body=None, expect=200, **headers):
        self.connection.request("POST" if body else "GET", path, body, self.headers | headers)
        reply = self.connection.getresponse()
        content = reply.read()
        assert reply.status == expect, (path, reply.status, content[:300])
        return content

    def post(self, path, body, expect=201):
        return json.loads(self.send(f"/api/v1/{path}", json.dumps(body).encode(), expect))


def signed_in(site, card):
    return Client(site, Authorization=f"Token {Client(site).post('tokens/', card)['token']}")


def teacher_with_market(site, securities, first, last):
    """Starts the site. The market's id is 1."""
    site.run("adduser", "teacher", "--password-stdin", stdin=PASSWORD)
    site.python(
        "import datetime; from tests.bench.nation import *;"
        f"save_market('Bench', 'replay', User.objects.get(), made_up_market({securities}, {first!r}, {last!r}))"
    )
    return signed_in(site.start(*WITH_FLOORS), {"username": "teacher", "password": PASSWORD})


def add_teams(site, teacher, competition, count):
    """Each team's id, and a client for its one student."""
    for number in range(count):
        team = teacher.post(f"{competition}teams/", {"name": f"Team {number}", "students": [{"first": "Kid"}]})
        yield team["id"], signed_in(site, team["students"][0])
