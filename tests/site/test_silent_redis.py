"""A Redis that takes connections and never answers, and Redis's other failures."""

import json

import pytest
import redis
from kombu.exceptions import OperationalError as BrokerError

from tests.support.cast import api_of, browser_of
from tests.support.services import Services
from tests.support.streams import SET_UP, Screen

A_TEAM_WITH_A_RESULT = """
from tests.support.cast import *
cast = Cast().go("10-05 10:00")
cast.order("buy", 10, "CALM")
cast.go("10-09 16:00")
print(cast.otters.pk, browser_of(cast.ada).cookies["sessionid"].value)
"""
SEND_A_TASK = """
from tasks.celery import app
app.conf.task_publish_retry = False
try:
    app.send_task("run_job", ["tidy"])
except Exception as error:
    print(error)
"""


@pytest.fixture(scope="module")
def site():
    with Services() as services:
        site = services.site("site").migrated()
        site.env["REDIS_URL"] = services.silent_redis()
        yield site.start()


def get(site, path, session=""):
    connection = site.connect()
    connection.request("GET", path, headers={"Cookie": f"sessionid={session}"})
    return connection.getresponse()


def ask_for_a_reset_link(site):
    """The cache remembers who has just been mailed one."""
    token = "x" * 32
    headers = {"Cookie": f"csrftoken={token}", "Content-Type": "application/x-www-form-urlencoded"}
    connection = site.connect()
    connection.request("POST", "/password/forgot/", f"who=teacher&csrfmiddlewaretoken={token}", headers)
    return connection.getresponse()


def test_a_page_that_needs_the_cache_gets_503_and_others_are_served(site):
    team, session = site.python(A_TEAM_WITH_A_RESULT).split()
    reply = ask_for_a_reset_link(site)
    assert (reply.status, reply.headers["Retry-After"]) == (503, "5")
    assert get(site, f"/teams/{team}/", session).status == 200
    assert get(site, f"/teams/{team}/luck/", session).status == 200
    assert "redis.exceptions.TimeoutError: Timeout reading" in site.log.read_text()


def test_the_site_is_healthy_but_not_ready(site):
    assert get(site, "/healthz").status == 200
    assert get(site, "/readyz").status == 503


def test_a_lessons_streams_open_and_its_moves_are_made(site):
    lesson, [sessions] = json.loads(site.python(SET_UP.format(game="rate-board", students=4)))
    screens = [Screen(site.connect, lesson, session).refresh() for session in sessions]
    mover = next(screen for screen in screens if "status mine" in screen.page)
    mover.listen().close()
    before = mover.version
    assert mover.move(mover.main_move()).version != before


def test_queueing_a_task_gives_up(site):
    assert "Timeout reading" in site.python(SEND_A_TASK)


@pytest.mark.parametrize(
    "error", [redis.TimeoutError, redis.ConnectionError, redis.ReadOnlyError, redis.OutOfMemoryError, BrokerError]
)
def test_any_failure_of_redis_gives_503_on_pages_and_in_the_api(cast, monkeypatch, error):
    def fail(*arguments):
        raise error("made up")

    monkeypatch.setattr("smg.pages.teams.summary.account_of", fail)
    monkeypatch.setattr("smg.api.portfolios.views.account_of", fail)
    for client, path in ((browser_of(cast.ada), "/teams/{}/"), (api_of(cast.ada), "/api/v1/teams/{}/portfolio/")):
        client.raise_request_exception = False
        reply = client.get(path.format(cast.otters.pk))
        assert (reply.status_code, reply["Retry-After"]) == (503, "5")
