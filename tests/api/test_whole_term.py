"""A teacher and a student who use nothing but the API, from an upload to the rankings."""

from typing import NamedTuple

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from rest_framework.test import APIClient

from smg.market.models import Market, Security
from tests.support.cast import api_of
from tests.support.markets import files, prices_csv

V1 = "/api/v1"


class Term(NamedTuple):
    teacher: APIClient
    student: APIClient
    competition: str
    team: str
    order: dict


def upload(api, **changed):
    sent = {name: SimpleUploadedFile(f"{name}.csv", data) for name, data in files(**changed).items()}
    return api.post(f"{V1}/markets/", {"name": "Mine", **sent}, format="multipart")


@pytest.fixture
def ordered(cast):
    """Before the open on October 5, a new student has ordered 10 RISE at $100 or less. The commission is $1."""
    teacher = api_of(cast.other_teacher)
    terms = {"name": "Term", "starts_on": "2026-10-01", "ends_on": "2026-10-30", "rules": {"commission": "1"}}
    made = teacher.post(f"{V1}/competitions/", terms | {"market": upload(teacher).data["id"]}).json()
    competition = f"{V1}/competitions/{made['id']}"
    team = teacher.post(f"{competition}/teams/", {"name": "Owls", "students": [{"first": "Dev", "last": "Sample"}]})

    student = api_of(None)
    token = student.post(f"{V1}/tokens/", team.json()["students"][0]).data["token"]
    student.credentials(HTTP_AUTHORIZATION=f"Token {token}")
    teacher.post(f"{competition}/advance/", {"to": "2026-10-05T12:00:00Z"})
    team_address = f"{V1}/teams/{team.data['id']}"
    ticket = {"side": "buy", "symbol": "rise", "quantity": 10, "limit_price": "100"}
    return Term(teacher, student, competition, team_address, student.post(f"{team_address}/orders/", ticket).json())


@pytest.fixture
def term(ordered):
    """The next morning."""
    assert (
        ordered.teacher.post(f"{ordered.competition}/advance/", {"to": "2026-10-06T10:00:00-04:00"}).status_code == 200
    )
    return ordered


def test_the_order_waits_for_the_open(ordered):
    assert (ordered.order["status"], ordered.order["reason"], ordered.order["price"]) == ("pending", None, None)


def test_it_fills_at_the_open_and_is_then_too_late_to_cancel(term):
    address = f"{V1}/orders/{term.order['id']}/"
    assert term.student.get(address).data["price"] == "100.0000"
    assert term.student.post(f"{address}cancel/").status_code == 409


def test_the_portfolio_and_the_ledger_show_the_purchase(term):
    portfolio = term.student.get(f"{term.team}/portfolio/").json()
    assert (portfolio["cash"], portfolio["equity"]) == ("98999.00", "100199.00")
    assert portfolio["positions"][0]["quantity"] == 10
    assert term.student.get(f"{term.team}/transactions/").data["results"][0]["cash"] == "-1001.00"


def test_the_price_is_todays_open_and_the_history_ends_yesterday(term):
    security = term.student.get(f"{term.competition}/securities/RISE/").json()
    assert (security["price"], security["history"][-1]) == ("120.0000", {"date": "2026-10-05", "close": "110.0000"})


def test_the_team_is_ranked_at_yesterdays_close(term):
    (row,) = term.student.get(f"{term.competition}/rankings/").json()["results"]
    assert (row["rank"], row["equity"]) == (1, "100099.00")
    assert (row["percent_return"], row["vs_benchmark"]) == ("0.0990", "-0.9010")


def test_a_bad_market_file_is_refused_whole(cast):
    before = (Market.objects.count(), Security.objects.count())
    prices = prices_csv().replace("2026-10-01,CALM,50,50", "2026-10-01,CALM,50,fifty")
    reply = upload(api_of(cast.teacher), prices=prices)
    assert reply.status_code == 400
    assert reply.data["prices"][0].startswith("Line 17: The close “fifty” is not a number")
    assert (Market.objects.count(), Security.objects.count()) == before
