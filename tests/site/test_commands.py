"""The `smg` command, in real processes."""

import http.client
import re
import socket
import threading
from contextlib import suppress

import pytest

from tests.support.server import wait_for

pytestmark = pytest.mark.database
PASSWORD = "not a stock password"

TWO_BIG_COMPETITIONS = """
from datetime import date, timedelta
from accounts.models import User
from smg.market import practice
from smg.market.store import save_market
from smg.rules.settings import Rules
from smg.trading.competitions import create_competition
from smg.trading.models import Order, Team
teacher, term = User.objects.get(), (date(2026, 1, 5), date(2026, 12, 18))
market = save_market("Made up", "replay", teacher, practice.generate(1, *term))
stocks = list(market.securities.order_by("pk")[:40])
for _ in range(2):
    c = create_competition(teacher, "Big", market, *term, Rules())
    teams = Team.objects.bulk_create(
        Team(competition=c, name=n, joined_at=c.now, done_through=c.now, cash=c.starting_cash) for n in range(100)
    )
    Order.objects.bulk_create(
        Order(team=team, side=side, security=stocks[(n + k) % 40], quantity=100, entered_at=c.now,
              due_at=c.schedule.next_open(c.now))
        for n, team in enumerate(teams) for k, side in enumerate(["buy", "short"])
    )
"""
COMPARE_THEM = """
from smg.trading.models import LedgerEntry, Rank
for model, fields in ((LedgerEntry, ("at", "kind", "security", "cash")), (Rank, ("day", "overall", "equity"))):
    rows = model.objects.values_list("team__name", *fields)
    one, two = (sorted(rows.filter(team__competition=c), key=repr) for c in (1, 2))
    print(len(one) > 10000 and one == two)
"""


def test_killing_the_server_in_mid_advance_loses_and_repeats_nothing(site):
    assert (
        site.run("adduser", "Teacher", "--role", "teacher", "--password-stdin", stdin=PASSWORD + "\n").returncode == 0
    )
    site.python(TWO_BIG_COMPETITIONS)
    token = site.start().call("tokens/", {"username": "teacher", "password": PASSWORD})[1]["token"]
    end = {"to": "2027-01-01T00:00:00-05:00"}

    def now():
        return site.call("competitions/2/", token=token)[1]["now"]

    def advance_until_killed():
        with suppress(OSError, http.client.HTTPException):
            site.call("competitions/2/advance/", end, token)

    assert site.call("competitions/1/advance/", end, token)[0] == 200
    start = now()
    threading.Thread(target=advance_until_killed).start()
    wait_for(lambda: now() != start)
    site.kill()
    assert (
        site.python("from smg.trading.models import Competition as C; print(C.objects.get(pk=2).advancing)") == "True"
    )
    site.start()
    wait_for(lambda: now() == end["to"])
    assert site.python(COMPARE_THEM).split() == ["True", "True"]
    assert site.run("audit").returncode == 0


def test_adduser_refuses_a_weak_password_and_a_taken_name(empty_site):
    def add(password):
        return empty_site.run("adduser", "pat", "--role", "coordinator", "--password-stdin", stdin=password)

    assert "too common" in add("password").stderr
    assert add(PASSWORD).returncode == 0
    assert "taken" in add(PASSWORD).stderr


def test_a_busy_port_is_reported(site):
    with socket.create_server(("127.0.0.1", site.port)):
        done = site.run("serve", "--port", str(site.port))
    assert done.returncode == 1
    assert "Try another --port" in done.stderr


def test_the_demo_keeps_to_itself_and_its_sign_ins_work(empty_site):
    empty_site.env |= {"DATABASE_URL": "postgres://127.0.0.1:1/nothing", "REDIS_URL": "redis://127.0.0.1:1"}
    sign_ins = re.findall(r"(\S+) +(\w+-\w+-\d+)$", empty_site.start("demo").log.read_text(), re.MULTILINE)
    assert len(sign_ins) >= 2
    for username, password in sign_ins:
        token = empty_site.call("tokens/", {"username": username, "password": password})[1]["token"]
        competition = empty_site.call("competitions/", token=token)[1]["results"][0]["id"]
        assert empty_site.call(f"competitions/{competition}/rankings/", token=token)[1]["results"]
    assert not (empty_site.folder / "data").exists()
    oversized = http.client.HTTPConnection("127.0.0.1", empty_site.port)
    oversized.request("POST", "/api/v1/markets/", headers={"Content-Length": "99000000"})
    assert oversized.getresponse().status == 413
