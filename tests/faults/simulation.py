"""Plays a term on a real server, Celery worker, PostgreSQL and Redis: once in peace, and once under faults.

The seed fixes the term and the traps that are set. Just where each strikes also depends on how processes interleave.
"""

import http.client
import json
import time
from collections import Counter
from contextlib import suppress
from datetime import timedelta
from itertools import count
from random import Random

import psycopg
import redis
from celery import Celery

from tests.faults.term import STEPPED, Term, at
from tests.support.fake_yahoo import variables
from tests.support.server import SMG, Site, wait_for
from tests.support.services import Postgres, Services, kill

STRIKES = {"process killed": 10, "service killed": 1, "Redis flushed": 3, "PostgreSQL crashed": 2}
BOOKS = {
    "orders": 'SELECT key, team_id, side, symbol, quantity, "limit", status, reason, price, settled_at '
    "FROM trading_order",
    "ledger": "SELECT e.team_id, key, kind, rule, at, day, e.security_id, cash, e.quantity, basis, mark, fees, gain, "
    "e.price, inputs::text FROM trading_ledgerentry e LEFT JOIN trading_order o ON o.id = order_id",
    "teams": "SELECT id, cash, first_fill_on, margin_call_since, frozen FROM trading_team",
    "positions": "SELECT * FROM trading_position",
    "statements": "SELECT * FROM trading_statement",
    "ranks": "SELECT * FROM trading_rank",
}
OUTCOMES = """
SELECT key, o.id, status, (SELECT count(*) FROM trading_ledgerentry WHERE order_id = o.id) FROM trading_order o
"""


class Run:
    def __init__(self, services, term, fault_rate):
        self.services = services
        self.term = term
        self.fault_rate = fault_rate
        self.folder = services.folder
        self.random = Random(term.seed)
        self.trap_numbers = count()
        self.faults = Counter()
        self.accepted = {}
        self.postgres, self.site, self.world = Postgres(services), Site(self.folder), term.world()
        self.site.env |= {"DATABASE_URL": self.postgres.url, "REDIS_URL": services.redis(), **variables(self.folder)}
        self.redis = redis.Redis.from_url(self.site.env["REDIS_URL"])
        self.broker = Celery(broker=self.site.env["REDIS_URL"], set_as_current=False)
        self.world.save(self.folder)
        self.site.run("migrate")
        made = self.site.python(f"from tests.faults.term import Term; Term({term.seed}, {term.length}).set_up()")
        self.teacher, self.teams = json.loads(made)
        self.web = self.worker = self.sql = None
        self.revive()

    def revive(self):
        """What systemd or Docker would do."""
        if self.postgres.process.poll() is not None:
            self.postgres.start()
        if not self.worker or self.worker.poll() is not None:
            self.worker = self.services.celery(self.site, "worker", "--concurrency", "2", app="tests.faults.worker")
        if not self.web or self.web.poll() is not None:
            command = [*SMG, "serve", "--settings", "tests.faults.settings", "--port", str(self.site.port)]
            self.web = self.services.spawn(command, self.site.log, env=self.site.env)

    def until(self, attempt):
        def attempted():
            self.revive()
            with suppress(OSError, http.client.HTTPException, psycopg.OperationalError):
                return attempt()

        return wait_for(attempted, 180)

    def query(self, sql, *values):
        if not self.sql or self.sql.closed:
            self.sql = self.services.enter_context(psycopg.connect(self.postgres.url, autocommit=True))
        return self.sql.execute(sql, values).fetchall()

    def call(self, path, body, token, expected, key=""):
        """Sent again until it is answered, as a careful client would."""

        def attempt():
            connection = self.site.connect()
            headers = {"Authorization": f"Token {token}", "Content-Type": "application/json", "Idempotency-Key": key}
            connection.request("POST", f"/api/v1/{path}", json.dumps(body).encode(), headers)
            reply = connection.getresponse()
            assert reply.status in (*expected, 503), (
                path,
                reply.status,
                reply.read(),
                self.site.log.read_text()[-3000:],
            )
            return reply.status != 503 and json.load(reply)

        return self.until(attempt)

    def chance(self, share=1.0):
        return self.random.random() < share * self.fault_rate

    def set_trap(self, role, within):
        if self.chance():
            [strike] = self.random.choices(list(STRIKES), STRIKES.values())
            (self.folder / "trap").write_text(f"{next(self.trap_numbers)},{strike},{self.random.randint(1, within)}")
            (self.folder / "trap").replace(self.folder / f"trap-{role}")

    def set_time(self, when):
        self.world.now = when
        self.world.save(self.folder)

    def send(self, task, *arguments, twice=False):
        for _ in range(1 + twice):
            self.broker.send_task(task, arguments, queue="jobs" if task == "run_job" else "teams")
        self.faults["task delivered twice"] += twice

    def enter_orders(self, when):
        self.set_time(when)
        self.set_trap("web", 12)
        if self.chance(0.3):  # The scheduled job races the request.
            self.send("run_job", "clocks", twice=True)
        self.call(f"competitions/{STEPPED}/advance/", {"to": when.isoformat()}, self.teacher, [200])
        for ticket in self.term.tickets(when):
            team, token = self.teams[str(ticket.competition)][ticket.team]
            if self.chance(0.3):
                self.set_trap("web", 2)
            order = self.call(f"teams/{team}/orders/", ticket.order, token, [201], ticket.key)
            self.accepted[ticket.key] = order["id"]
            if ticket.cancelled:
                self.call(f"orders/{order['id']}/cancel/", {}, token, [200, 409])

    def run_jobs(self, bell, last=False):
        """Play beat's part, a simulated minute at a time, until the live competitions are through the bell."""
        self.set_time(bell + timedelta(minutes=40))
        dropped = not last and self.chance(0.3)
        self.world.status = self.random.choice([429, 503]) if dropped else 200
        twice = [self.chance(0.5) for _ in range(2)]
        latest = bell + timedelta(hours=2)
        self.set_trap("worker", 14)
        self.set_time(self.world.now)

        def turn():
            if not self.redis.llen("jobs"):
                self.set_time(min(self.world.now + timedelta(minutes=1), latest))
                for job in ("prices", "days"):
                    self.send("run_job", job, twice=bool(twice and twice.pop()))
            time.sleep(0.1)
            if dropped:
                return self.query("SELECT 1 FROM market_feedstate WHERE retry_at > %s", bell)
            return not self.query("SELECT 1 FROM trading_competition WHERE id != %s AND now < %s", STEPPED, bell)

        self.until(turn)
        self.faults["feed dropped"] += dropped
        if not dropped and self.chance(0.3):  # A task turns up again after its work is done.
            competition = self.random.choice([1, 2])
            sql = "SELECT ranks_revision FROM trading_competition WHERE id = %s"
            [(revision,)] = self.until(lambda: self.query(sql, competition))
            self.send("run_teams", competition, revision, 0, 10**9, bell.isoformat(), twice=True)

    def play(self):
        for session in self.term.sessions:
            self.enter_orders(at(session.day, 8))
            self.run_jobs(session.opens_at)
            self.enter_orders(at(session.day, 12))
            self.run_jobs(session.closes_at, last=session is self.term.sessions[-1])
            self.enter_orders(at(session.day, 20))
        for trap in self.folder.glob("trap-*"):
            trap.unlink(missing_ok=True)
        self.until(lambda: self.query("SELECT 1"))
        kill(self.worker)
        with suppress(FileNotFoundError):
            self.faults.update((self.folder / "sprung").read_text().splitlines())

    def books(self):
        outcomes = self.until(lambda: self.query(OUTCOMES))
        assert sorted(row[:2] for row in outcomes) == sorted(self.accepted.items()), "an order was lost or doubled"
        unsettled = [row for row in outcomes if row[2:] not in (("filled", 1), ("rejected", 0), ("cancelled", 0))]
        assert not unsettled, unsettled
        assert (audit := self.site.run("audit")).returncode == 0, audit.stdout + audit.stderr
        return {name: Counter(self.query(sql)) for name, sql in BOOKS.items()}


def simulate(seed, days, fault_rate=1.0):
    """Raises AssertionError if the faults left any trace. Returns how many there were of each kind, and the books."""
    term = Term(seed, days)
    books = []
    for rate in (0, fault_rate):
        with Services() as services:
            run = Run(services, term, rate)
            run.play()
            books.append(run.books())
    calm, stormy = books
    for name in BOOKS:
        lost = calm[name] - stormy[name]
        gained = stormy[name] - calm[name]
        assert not lost and not gained, f"Seed {seed}: the {name} lost {[*lost][:5]} and gained {[*gained][:5]}"  # noqa: PT018
    return +run.faults, stormy
