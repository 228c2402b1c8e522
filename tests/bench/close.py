"""A national close on two Celery workers, how the database grows, and students' pages in the same competition."""

import json
from datetime import date, timedelta
from statistics import median, quantiles

import psycopg
from celery import Celery

from smg.market import calendar
from tests.bench.common import WITH_FLOORS, Client, children, megabytes, report, timed
from tests.support.fake_yahoo import World, variables
from tests.support.server import wait_for
from tests.support.services import kill

NATION = 200_000
STATE = 20_000
STUDENTS = 300
SESSIONS = calendar.sessions_between(date(2026, 10, 30), date(2026, 11, 17))
ORDERS = """
INSERT INTO trading_order (team_id, side, symbol, security_id, quantity, entered_at, due_at, status,
  key, note, reason, forced, created_at)
SELECT DISTINCT ON (team_id) team_id, CASE WHEN team_id %% 40 < 20 THEN 'buy' ELSE 'sell' END, 'S', security_id, 10,
  %(entered)s, %(due)s, 'pending', '', '', '', false, now()
FROM trading_position WHERE team_id %% 20 = %(turn)s AND quantity > 0
"""
# Both write to empty copies of the product's tables. The first stores the rows that a close does; the second, less.
FLOORS = {
    "one statement": """
WITH valued AS (
  SELECT team.id, classroom_id, cash, sum((greatest(quantity, 0) * close + 50) / 100)::bigint AS longs,
    sum((greatest(-quantity, 0) * close + 50) / 100)::bigint AS shorts, sum(mark)::bigint AS marks
  FROM trading_team team JOIN trading_position ON team_id = team.id JOIN market_dailyprice USING (security_id)
  WHERE competition_id = 1 AND day = %(day)s GROUP BY team.id
), stored AS (
  INSERT INTO floor_statement (day, team_id, cash, long_value, short_value, equity)
  SELECT %(day)s, id, cash, longs, shorts, cash + longs + marks - shorts FROM valued
)
INSERT INTO floor_rank (competition_id, day, team_id, equity, overall, in_class, by_other_measure)
SELECT 1, %(day)s, id, equity, rank() OVER (ORDER BY equity DESC),
  rank() OVER (PARTITION BY classroom_id ORDER BY equity DESC), 0
FROM (SELECT id, classroom_id, cash + longs + marks - shorts AS equity FROM valued) equities
""",
    "one that stores only equity and the overall rank": """
INSERT INTO floor_bare (competition_id, day, team_id, equity, overall, in_class, by_other_measure)
SELECT 1, %(day)s, id, equity, rank() OVER (ORDER BY equity DESC), 0, 0 FROM (
  SELECT team.id, cash + sum((quantity * close + 50) / 100 + mark) AS equity
  FROM trading_team team JOIN trading_position ON team_id = team.id JOIN market_dailyprice USING (security_id)
  WHERE competition_id = 1 AND day = %(day)s GROUP BY team.id
) valued
""",
}
SIZE = "SELECT sum(pg_total_relation_size(oid))::bigint FROM pg_class WHERE relname = ANY(%s)"
GROWING = {
    "statements": ["trading_statement"],
    "ranks": ["trading_rank"],
    "ledger": ["trading_ledgerentry"],
    "the rest": ["trading_order", "trading_team", "trading_position"],
}


class Country:
    def __init__(self, services, postgres, teams, bought=SESSIONS[0].day):
        self.teams = teams
        self.site = services.site(f"teams-{teams}", postgres)
        self.site.env |= {"REDIS_URL": services.redis(), **variables(self.site.folder)}
        World(SESSIONS[0].opens_at).save(self.site.folder)
        self.site.run("migrate")
        self.site.python(f"import datetime; from tests.bench import nation; nation.build({teams}, {bought!r})")
        self.sql = services.enter_context(psycopg.connect(self.site.env["DATABASE_URL"], autocommit=True))
        for copy, table in (("statement", "statement"), ("rank", "rank"), ("bare", "rank")):
            self.sql.execute(f"CREATE TABLE floor_{copy} (LIKE trading_{table} INCLUDING ALL)")
        self.broker = Celery(broker=self.site.env["REDIS_URL"], set_as_current=False)
        self.worker = services.celery(self.site, "worker", "--concurrency", "2")

    def play_through(self, instant):
        World(instant + timedelta(minutes=30)).save(self.site.folder)
        self.broker.send_task("run_job", ["days"], queue="jobs")
        wait_for(lambda: self.sql.execute("SELECT now >= %s FROM trading_competition", [instant]).fetchone()[0], 900)

    def close(self, number):
        """Seconds from the last close through this one, with any weekend and the open, then the floors' seconds."""
        session = SESSIONS[number]
        self.sql.execute(ORDERS, {"entered": session.opens_at, "due": session.closes_at, "turn": number + 2})
        self.sql.execute("VACUUM ANALYZE")  # as autovacuum would have, overnight
        self.sql.execute("CHECKPOINT")
        floors = [timed(self.sql.execute, floor, {"day": session.day}) for floor in FLOORS.values()]
        return timed(self.play_through, session.closes_at), *floors

    def sizes(self):
        return {name: self.sql.execute(SIZE, [tables]).fetchone()[0] for name, tables in GROWING.items()}

    def play_two_weeks(self):
        """Medians for the three Mondays, which also post the week's interest, and for the other days."""
        self.close(0)
        times = {1: self.close(1)}
        before = self.sizes()
        times |= {number: self.close(number) for number in range(2, 12)}
        self.growth = {name: (size - before[name]) / self.teams / 10 for name, size in self.sizes().items()}
        self.memory = max(megabytes(pid, "VmHWM") for pid in children(self.worker))
        mondays = [pair for number, pair in times.items() if SESSIONS[number].day.weekday() == 0]
        others = [pair for pair in times.values() if pair not in mondays]
        return [[median(column) for column in zip(*pairs, strict=True)] for pairs in (mondays, others)]

    def check_the_work(self):
        kinds = dict(self.sql.execute("SELECT kind || rule, count(*) FROM trading_ledgerentry GROUP BY 1"))
        assert {"dividendA1", "markV3", "interestF3", "sellO3", "sellM2"} <= kinds.keys(), kinds
        assert self.sql.execute("SELECT count(*) FROM trading_rank").fetchone()[0] == 12 * self.teams
        audit = "from smg.trading.audit import *; print(audit_teams(Competition.objects.get(), list(range(1, 2001))))"
        assert self.site.python(audit) == "[]"


def pages(country):
    """While the market is open. No student asks twice, so nothing is gained by remembering a team's page."""
    country.play_through(SESSIONS[12].opens_at)
    country.sql.execute("UPDATE market_tracking SET quote = open, quoted_at = %s FROM market_dailyprice p "
                        "WHERE p.security_id = market_tracking.security_id AND day = %s",
                        [SESSIONS[12].opens_at, SESSIONS[12].day])  # fmt: skip
    students = json.loads(
        country.site.python(f"from tests.bench import nation; nation.sign_in_students({3 * STUDENTS})")
    )
    client = Client(country.site.start(*WITH_FLOORS))
    times = {}
    for number, (team, session) in enumerate(students):
        paths = {"floor": f"/floor/{team}/", "Summary": f"/teams/{team}/", "Rankings": "/competitions/1/rankings/"}
        client.headers["Cookie"] = f"sessionid={session}; csrftoken={'x' * 32}"
        client.send(paths["floor"])  # A session's first request also notes the time in it.
        for name, path in paths.items():
            seconds = timed(client.send, path)
            if number >= 2 * STUDENTS:  # The rest warm the server up, as the first minutes of a school day would.
                times.setdefault(name, []).append(1000 * seconds)
    floor = median(times.pop("floor"))
    for name, spent in times.items():
        ours = f"median {median(spent):.1f} ms (p95 {quantiles(spent, n=20)[-1]:.1f})"
        report(f"{name} page", ours, f"{floor:.1f} ms for a bare page", median(spent) / floor, "at most 4")


def run(services, postgres):
    state = Country(services, postgres, STATE)
    (small, *_), _ = state.play_two_weeks()
    kill(state.worker)
    nation = Country(services, postgres, NATION)
    mondays, others = nation.play_two_weeks()
    nation.check_the_work()
    for name, (ours, floor, bare) in (("Close with the week's interest", mondays), ("Close on other days", others)):
        report(name, f"{ours:.1f} s", f"{floor:.1f} s for one statement", ours / floor, "at most 5")
        print(f"  and against {bare:.1f} s for {list(FLOORS)[1]}: {ours / bare:.2f}x")
    report("Close of 200,000", f"{mondays[0]:.1f} s", f"{small:.2f} s for 20,000", mondays[0] / small, "at most 12")
    print(f"Peak memory of a worker: {nation.memory:.0f} MB (target: under 300)")
    parts = ", ".join(f"{name} {size:.0f}" for name, size in nation.growth.items())
    print(f"Growth per team and trading day: {sum(nation.growth.values()):.0f} bytes ({parts})", flush=True)
    pages(nation)
    kill(nation.worker)
