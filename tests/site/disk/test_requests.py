"""What people are told while the disk is full, and what is left once it is not."""

import itertools
from datetime import timedelta

import time_machine
from django.utils import timezone

from accounts.models import Group
from accounts.signin import check_sign_in
from smg.trading.audit import audit
from smg.trading.models import Competition, Order
from tasks import jobs
from tests.support.cast import api_of, browser_of
from tests.support.markets import at
from tests.support.tabs import open_tab

BUY = {"side": "buy", "symbol": "CALM", "quantity": 10}


def post(client, *arguments, **options):
    client.raise_request_exception = False
    return client.post(*arguments, **options)


def new_competition(cast, name):
    tab = open_tab(cast.teacher, "new_competition", query=f"market={cast.market.pk}")
    tab.client.raise_request_exception = False
    return tab.fill_in("Start the competition", name=name)


def test_a_form_names_the_disk(cast, disk):
    form = new_competition(cast, "Spring")
    with disk.full():
        page = form.send()
    assert page.response.status_code == 503
    assert "The server's disk is full" in page.text
    assert "Wait a moment" not in page.text


def test_the_api_names_the_disk_and_the_same_order_then_goes_through(cast, disk):
    client = api_of(cast.ada)
    address = f"/api/v1/teams/{cast.otters.pk}/orders/"
    with disk.full():
        reply = post(client, address, BUY, headers={"Idempotency-Key": "one"})
    assert (reply.status_code, reply["Retry-After"]) == (503, "5")
    assert "disk is full" in reply.json()["detail"]
    assert post(client, address, BUY, headers={"Idempotency-Key": "one"}).status_code == 201
    assert Order.objects.count() == 1


def test_a_form_sent_again_is_carried_out_once_wherever_the_disk_filled(cast, disk):
    statuses = set()
    for writes in itertools.count():
        made = Competition.objects.filter(name=f"Term {writes}")
        form = new_competition(cast, f"Term {writes}")
        with disk.full(after_writes=writes):
            status = post(form.client, form.address, form.values).status_code
        if not disk.refused:
            break
        statuses.add(status)
        assert (status, made.count()) in [(503, 0), (302, 1)]
        assert form.send().path == f"/competitions/{made.get().pk}/"
    assert statuses == {503, 302}


def test_a_call_sent_again_is_carried_out_once_wherever_the_disk_filled(cast, disk):
    client = api_of(cast.teacher)
    address = f"/api/v1/competitions/{cast.competition.pk}/teams/"
    statuses = set()
    for writes in itertools.count():
        team = {"name": f"Yaks {writes}", "students": [{"first": "Zed"}]}
        made = Group.objects.filter(name=team["name"])
        key = {"Idempotency-Key": str(writes)}
        with disk.full(after_writes=writes):
            status = post(client, address, team, headers=key).status_code
        if not disk.refused:
            break
        statuses.add(status)
        assert (status, made.count()) in [(503, 0), (201, 1)]
        assert post(client, address, team, headers=key).status_code == 201
        assert made.count() == 1
    assert statuses == {503, 201}


def test_new_passwords_are_shown_even_if_their_page_cannot_be_kept(cast, disk):
    for writes in itertools.count():
        tab = open_tab(cast.teacher, "class", cast.classroom)
        tab.client.raise_request_exception = False
        with disk.full(after_writes=writes):
            cards = tab.press("Make 3 cards")
        if cards.response.status_code != 503:
            break
    assert disk.refused
    assert check_sign_in(cast.ada.username, cards.page.select_one("[data-password]").text) == cast.ada


def test_a_student_still_reads_pages_though_the_session_cannot_be_renewed(cast, disk):
    tab = open_tab(cast.ada, "summary", cast.otters)
    with time_machine.travel(timezone.now() + timedelta(minutes=5)), disk.full():
        page = tab.reload()
    assert disk.refused
    assert "$100,000.00" in page.text


def test_signing_out_still_leaves_the_computer_signed_out(cast, disk):
    tab = open_tab(cast.ada, "summary", cast.otters)
    tab.client.raise_request_exception = False
    with disk.full():
        tab.press("Not you?")
    assert tab.reload().path == "/sign-in/"


def test_the_site_stays_healthy_and_ready_since_pages_can_be_read(cast, disk):
    with disk.full():
        assert browser_of(None).get("/healthz").status_code == 200
        assert browser_of(None).get("/readyz").status_code == 200


def test_a_day_that_is_cut_short_again_and_again_ends_with_the_right_books(cast, disk):
    cast.order("buy", 10, "CALM")
    cast.order("buy", 10, "CALM", limit="1")
    Competition.objects.update(target=at("10-09 16:00"))
    for writes in itertools.count():
        with disk.full(after_writes=writes):
            jobs.run_job("clocks")
        if not disk.refused:
            break
    assert writes > 2
    assert Competition.objects.get().now == at("10-09 16:00")
    assert not cast.otters.frozen
    assert cast.otters.cash == 9_949_500
    assert list(audit()) == []
