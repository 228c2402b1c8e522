"""A fortnight of 2020 on a real Celery worker, Redis and PostgreSQL, with a feed that misbehaves."""

from datetime import date, datetime, timedelta

import psycopg
import pytest
from celery import Celery

from smg.market import calendar
from smg.market.replay.files import read_market
from smg.rules.schedule import EASTERN
from tests.support.fake_yahoo import World, variables
from tests.support.server import wait_for
from tests.support.services import MISSING, Postgres, Services, kill

PASSWORD = "not a stock password"
TERM = {"starts_on": "2020-08-24", "ends_on": "2020-09-04"}
JOB_TIMES = ("09:33", "10:06", "10:50", "16:21", "17:05", "22:00")
# Each is entered while the market is closed, or is for a fund, so it is priced at an open or a close.
ORDERS = [
    ("08-24 08:00", "A", "buy", 150, "AAPL"),
    ("08-24 08:00", "A", "buy", 31, "TSLA"),
    ("08-24 08:00", "B", "short", 25, "TSLA"),
    ("08-24 08:00", "B", "buy", 1500, "BAC"),
    ("08-25 12:00", "B", "buy", 400, "FXNAX"),
    ("08-26 20:00", "A", "buy", 900, "MSFT"),
    ("08-26 20:00", "B", "short", 40, "AAPL"),
    ("08-29 12:00", "A", "sell", 50, "AAPL"),
    ("08-29 12:00", "B", "cover", 11, "TSLA"),
    ("08-31 20:00", "A", "sell", 100, "TSLA"),
    ("09-01 20:00", "B", "buy", 50, "MSFT"),
    ("09-03 20:00", "A", "buy", 100, "SPY"),
]
WEATHER = {
    "08-25 09:00": {"delay": timedelta(minutes=10)},
    "08-26 16:15": {"status": 429},
    "08-26 17:00": {"status": 200},
    "08-31 06:00": {"status": 503},  # all through the day of both splits
    "09-01 09:00": {"status": 200},
}
KILLED_AT = "09-02 16:21"


def at(text):
    return datetime.fromisoformat(f"2020-{text}").replace(tzinfo=EASTERN)


class Deployment:
    def __init__(self, site, world, services):
        self.site = site
        self.world = world
        self.services = services
        self.broker = Celery(broker=site.env["REDIS_URL"], set_as_current=False)
        self.sql = services.enter_context(psycopg.connect(site.env["DATABASE_URL"], autocommit=True))

    def start_worker(self):
        self.worker = self.services.celery(self.site, "worker", "--concurrency", "2")

    def set(self, **changes):
        vars(self.world).update(changes)
        self.world.save(self.site.folder)

    def send(self, job):
        self.sql.execute("DELETE FROM tasks_jobrun")
        self.broker.send_task("run_job", [job], queue="jobs")

    def finish(self, job):
        query = "SELECT error FROM tasks_jobrun WHERE name = %s"
        assert wait_for(lambda: self.sql.execute(query, [job]).fetchone()) == ("",), self.site.log.read_text()

    def run(self, job):
        self.send(job)
        self.finish(job)

    def kill_in_mid_close(self):
        """The worker has written the day's entries, and is stopped just as it writes the statements."""
        with psycopg.connect(self.site.env["DATABASE_URL"]) as blocker:
            blocker.execute("LOCK TABLE trading_statement")
            self.send("days")
            query = "SELECT 1 FROM pg_locks WHERE relation = 'trading_statement'::regclass AND NOT granted"
            wait_for(lambda: self.sql.execute(query).fetchone())
            kill(self.worker)
        self.start_worker()


@pytest.fixture
def deployment(shared):
    if MISSING:
        pytest.skip(f"needs {MISSING}")
    files = [shared / f"markets/2020/{name}.csv" for name in ("securities", "prices", "actions")]
    with Services() as services:
        world = World(at("08-23 12:00")).add_market(
            read_market(*(services.enter_context(path.open("rb")) for path in files))
        )
        site = services.site("fortnight", Postgres(services))
        site.env |= {"REDIS_URL": services.redis(), **variables(site.folder)}
        world.save(site.folder)
        assert site.run("adduser", "teacher", "--password-stdin", stdin=PASSWORD).returncode == 0
        site.python(
            "from accounts.models import User; from smg.market import store; from smg.market.replay import files;"
            f"data = files.read_market(*(open(path, 'rb') for path in {list(map(str, files))}));"
            "store.save_market('2020', 'replay', User.objects.get(), data)"
        )
        yield Deployment(site.start(), world, services)


class Game:
    def __init__(self, site, market):
        self.site = site
        self.token = site.call("tokens/", {"username": "teacher", "password": PASSWORD})[1]["token"]
        self.path = f"competitions/{self.call('competitions/', {'name': 'Fortnight', 'market': market} | TERM)['id']}/"
        self.teams = {}
        for name in "AB":
            team = self.call(f"{self.path}teams/", {"name": name, "students": [{"first": "Student"}]})
            self.teams[name] = (f"teams/{team['id']}/", site.call("tokens/", team["students"][0])[1]["token"])

    def call(self, path, body=None, token=None):
        status, reply = self.site.call(path, body, token or self.token)
        assert status < 300, reply
        return reply

    def order(self, team, side, quantity, symbol):
        path, token = self.teams[team]
        self.call(f"{path}orders/", {"side": side, "symbol": symbol, "quantity": quantity}, token)

    def results(self):
        found = {"rankings": [row | {"team": None} for row in self.call(f"{self.path}rankings/")["results"]]}
        for name, (path, _) in self.teams.items():
            orders = [
                (row["status"], row["reason"], row["quantity"], row["price"])
                for row in self.call(f"{path}orders/")["results"]
            ]
            history = sorted(
                self.call(f"{path}transactions/")["results"], key=lambda row: (row["date"], row["description"])
            )
            found[name] = (self.call(f"{path}portfolio/"), orders, history)
        return found


def test_a_live_fortnight_equals_its_replay(deployment):
    site = deployment.site
    deployment.start_worker()
    live = Game(site, "live")
    replay = Game(site, 1)
    days = [session.day for session in calendar.sessions_between(date(2020, 8, 24), date(2020, 9, 4))]
    job_times = {f"{day:%m-%d} {time}" for day in days for time in JOB_TIMES}
    for when in sorted({*job_times, *WEATHER, *(order[0] for order in ORDERS)}):
        deployment.set(now=at(when), **WEATHER.get(when, {}))
        for _, *order in (order for order in ORDERS if order[0] == when):
            replay.call(f"{replay.path}advance/", {"to": at(when).isoformat()})
            live.order(*order)
            replay.order(*order)
        if when in job_times:
            deployment.run("prices")
            if when == KILLED_AT:
                deployment.kill_in_mid_close()
                assert datetime.fromisoformat(live.call(live.path)["now"]) == at("09-02 09:30")
            if when != "09-04 22:00":
                deployment.run("days")
        if when == "08-31 22:00":
            assert datetime.fromisoformat(live.call(live.path)["now"]) == at("08-31 00:00")

    # The last close, which has been waiting for a fund's price, is left to beat.
    assert not live.call(live.path)["finished"]
    deployment.services.celery(site, "beat")
    wait_for(lambda: live.call(live.path)["finished"])

    replay.call(f"{replay.path}advance/", {"to": at("09-05 00:00").isoformat()})
    results = live.results()
    for name, expected in replay.results().items():
        assert results[name] == expected
    assert {row["symbol"]: row["quantity"] for row in results["A"][0]["positions"]} == {
        "AAPL": 400,
        "TSLA": 55,
        "SPY": 100,
    }
    assert {row["kind"] for row in results["B"][2]} >= {"split", "dividend", "interest", "short", "cover"}
    assert site.run("audit").returncode == 0
