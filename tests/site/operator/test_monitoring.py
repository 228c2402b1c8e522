import logging
import re
from datetime import timedelta

import pytest
import time_machine
from django.core import mail
from django.db import OperationalError
from django.test import Client

from accounts.models import User
from smg.pages.teams import summary
from smg.site.logs import Formatter
from smg.trading.models import Team
from tasks import jobs, nightly_audit
from tests.support.cast import api_of, browser_of
from tests.support.markets import at


def metrics(token="made-up"):
    text = Client().get("/metrics", headers={"Authorization": f"Bearer {token}"}).text
    return {name: float(value) for name, value in re.findall(r"^(smg_.*) (\S+)$", text, re.MULTILINE)}


@pytest.fixture(autouse=True)
def with_a_token(settings):
    settings.METRICS_TOKEN = "made-up"


def test_metrics_need_the_token_and_count_by_route(cast, settings):
    name = 'smg_requests_total{method="GET",route="/teams/<int:pk>/",status="200"}'
    before = metrics().get(name, 0)
    browser_of(cast.ada).get(f"/teams/{cast.otters.pk}/")
    assert (metrics()[name], metrics("wrong")) == (before + 1, {})
    settings.METRICS_TOKEN = ""
    assert metrics("") == {}


def test_a_site_without_redis_is_healthy_but_not_ready(db, settings):
    assert Client().get("/readyz").status_code == 200
    settings.REDIS_URL = "redis://127.0.0.1:1"
    reply = Client().get("/readyz")
    assert (reply.status_code, reply.text, Client().get("/healthz").status_code) == (503, "Redis is not answering", 200)


def failing_with(error, monkeypatch):
    def fail(*arguments):
        raise error

    monkeypatch.setattr(summary, "account_of", fail)
    monkeypatch.setattr("smg.api.portfolios.views.account_of", fail)


def test_logs_hold_no_address_and_no_error_message(cast, monkeypatch, caplog):
    error = ExceptionGroup("Ada", [ValueError(f"{cast.ada} failed")])
    error.__cause__ = KeyError(cast.ada.username)
    failing_with(error, monkeypatch)
    (client := browser_of(cast.ada)).raise_request_exception = False
    caplog.handler.setFormatter(Formatter())
    with caplog.at_level(logging.INFO, "smg.requests"):
        assert client.get(f"/teams/{cast.otters.pk}/?q=Ada").status_code == 500
        client.get("/Ada/")
        client.get(f"/competitions/{cast.competition.pk}/market/Ada/")
    assert "GET /teams/<int:pk>/ failed" in caplog.text
    assert re.findall(r"^\w+(?:Error|Group)$", caplog.text, re.MULTILINE) == [
        "KeyError",
        "ExceptionGroup",
        "ValueError",
    ]
    assert not re.search(r"(?i)\bada", caplog.text)


def test_a_database_that_is_away_gives_503(cast, monkeypatch):
    failing_with(OperationalError("the server closed the connection"), monkeypatch)
    for client, path in ((browser_of(cast.ada), "/teams/{}/"), (api_of(cast.ada), "/api/v1/teams/{}/portfolio/")):
        client.raise_request_exception = False
        reply = client.get(path.format(cast.otters.pk))
        assert (reply.status_code, reply["Retry-After"]) == (503, "5")


def test_the_audit_runs_once_a_night_and_tells_the_operator(cast, settings, monkeypatch, caplog):
    settings.MAIL_IS_SET_UP = True
    monkeypatch.setattr(nightly_audit, "TEAMS_AT_ONCE", 1)
    operator = User.objects.create(username="host", role="teacher", is_operator=True, email="host@example.org")
    cast.go("10-05 10:00").order("buy", 10, "CALM", by=cast.cleo)
    with time_machine.travel(at("10-05 20:00")) as clock:
        jobs.run_job("audit")
        assert "All agree" in browser_of(operator).get("/site/").text
        Team.objects.filter(pk=cast.foxes.pk).update(cash=cast.foxes.cash + 1)
        clock.move_to(at("10-06 01:59"))
        jobs.run_job("audit")
        assert (mail.outbox, metrics()["smg_audit_differences"]) == ([], 0)
        clock.shift(timedelta(minutes=2))
        for _ in range(2):
            jobs.run_job("audit")
        [message] = mail.outbox
        assert (message.to, metrics()["smg_audit_differences"]) == (["host@example.org"], 1)
        assert f"team {cast.foxes.pk}: cash is $99,495.01, but the ledger gives $99,495.00" in message.body
        assert "nightly audit found" in caplog.text
        assert "nightly audit found" in browser_of(operator).get("/").text
        assert "off by $0.01" in browser_of(operator).get("/site/").text
        assert "nightly audit" not in browser_of(cast.teacher).get("/").text


def test_an_audit_that_is_cut_short_goes_on_from_where_it_was(cast, monkeypatch):
    checked = []

    def audit_teams(competition, ids):
        checked.append(ids)
        if len(checked) == 2:
            raise OperationalError
        return []

    monkeypatch.setattr(nightly_audit, "TEAMS_AT_ONCE", 1)
    monkeypatch.setattr(nightly_audit, "audit_teams", audit_teams)
    for _ in range(2):
        jobs.run_job("audit")
    assert checked == [[cast.otters.pk], [cast.foxes.pk], [cast.foxes.pk]]
    assert nightly_audit.last_finished().teams == 2
