"""The heaviest things that a coordinator or teacher asks for, ten weeks into a national competition."""

import re
from datetime import date
from urllib.parse import urlencode

from smg.market import calendar
from tests.bench.close import FLOORS, NATION, Country
from tests.bench.common import Client, timed
from tests.support.services import kill

TERM = calendar.sessions_between(date(2026, 9, 28), date(2026, 12, 4))
CSRF = "x" * 32
PAGES = {
    "The list of teams": "",
    "The dashboard": "dashboard/",
    "Finding teams": "teams/",
    "Participation, as CSV": "participation/?export=csv",
    "The review queue, first after a close": "flags/",
    "The award lists, first after a close": "awards/",
    "The award lists again": "awards/",
    "Every team's rank, as CSV": "rankings/?export=csv",
    "The same for Excel": "rankings/?export=xlsx",
}
CORRECTION = {"symbol": "S5", "day": "2026-11-20", "close": "50", "reason": "A misprint"}
WORK_IT_OFF = """
from smg.oversight.corrections import posting
while posting.unfinished().exists():
    posting.work_on(1)
"""


def browser(site, username):
    session = site.python(f"from tests.bench import nation; print(nation.session_of({username!r}))")
    headers = {"Cookie": f"sessionid={session}; csrftoken={CSRF}", "X-CSRFToken": CSRF}
    return Client(site, **headers, **{"Content-Type": "application/x-www-form-urlencoded"})


def run(services, postgres):
    country = Country(services, postgres, NATION, TERM[0].day)
    for friday in (session for session in TERM if session.day.weekday() == 4):
        country.play_through(friday.closes_at)
        country.sql.execute("ANALYZE")
    kill(country.worker)
    country.sql.execute("VACUUM ANALYZE")
    floor = timed(country.sql.execute, FLOORS["one statement"], {"day": TERM[-1].day})
    print(f"One statement that values, ranks and stores every team: {floor:.1f} s")

    def report(what, *call):
        print(f"{what}: {(seconds := timed(*call)):.2f} s, {seconds / floor:.2f}x that statement", flush=True)

    site = country.site.start()
    coordinator = browser(site, "coordinator")
    teacher = browser(site, "teacher7")
    teacher.send("/classes/22/")
    report("A teacher saves a class", teacher.send, "/classes/22/save-teams/", urlencode({"name": "New"}), 302)
    for what, path in PAGES.items():
        report(what, coordinator.send, f"/competitions/1/{path}")
    path = "/competitions/1/corrections/price/"
    previews = []
    report("Previewing a correction", lambda: previews.append(coordinator.send(path, urlencode(CORRECTION))))
    shown = re.findall(r'name="confirmed" value="(\w+)"', previews[0].decode())[0]
    report("Posting it", coordinator.send, path, urlencode(CORRECTION | {"confirmed": shown}), 302)
    [(teams,)] = country.sql.execute("SELECT jsonb_array_length(teams) FROM oversight_backlog")
    report(f"Restating its {teams:,} teams, and ranking ten closes again", site.python, WORK_IT_OFF)
    told = [team for (team,) in country.sql.execute("SELECT team_id FROM trading_logentry WHERE team_id > 0")]
    audit = f"from smg.trading.audit import *; print(audit_teams(Competition.objects.get(), {told}))"
    assert (len(told), site.python(audit)) == (teams, "[]")
