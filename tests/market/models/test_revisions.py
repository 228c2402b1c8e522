"""Every way of writing what a quote rests on gives that security a new revision, and leaves the others theirs."""

from contextlib import contextmanager, suppress
from datetime import date

import pytest
from django.db import transaction

from smg.market.data import MarketData
from smg.market.models import Exemption, PriceCorrection, Security, Settlement
from smg.market.store import add_days
from smg.rules.securities import Bar
from smg.wording.settlements import RESUME
from tests.support.markets import at

DAY = date(2026, 12, 1)


def suspension_of(security):
    return security.suspensions.create(cause="by_hand", starts_at=at("10-05 12:00"), day=DAY)


def action_of(security):
    return security.actions.create(day=DAY, kind="dividend", amount=1)


# For each kind of row: one that is not saved yet, and a change to it.
ROWS = {
    "price": (lambda calm: calm.prices.model(security=calm, day=DAY, close=1), {"close": 2}),
    "correction": (lambda calm: PriceCorrection(scope=1, security=calm, day=DAY, close=1), {"close": 2}),
    "action": (lambda calm: calm.actions.model(security=calm, day=DAY, kind="split", new=2), {"new": 3}),
    "exemption": (lambda calm: Exemption(action=action_of(calm), scope=1), {"scope": 2}),
    "suspension": (
        lambda calm: calm.suspensions.model(security=calm, cause="jump", starts_at=at("10-05 12:00"), day=DAY),
        {"starts_at": at("10-06 12:00")},
    ),
    "settlement": (
        lambda calm: Settlement(suspension=suspension_of(calm), takes_effect_at=at("10-06 09:30"), fact=RESUME()),
        {"takes_effect_at": at("10-07 09:30")},
    ),
}


@pytest.fixture
def calm(cast):
    return cast.market.securities.get(symbol="CALM")


@pytest.fixture(params=ROWS)
def row_and_change(request, calm):
    make, change = ROWS[request.param]
    return make(calm), change


@pytest.fixture
def row(row_and_change):
    return row_and_change[0]


@contextmanager
def renewing(*symbols):
    before = set(Security.objects.values_list("symbol", "revision"))
    yield
    after = set(Security.objects.values_list("symbol", "revision"))
    assert {symbol for symbol, _ in after - before} == set(symbols)


def stored(row):
    row.save()
    return type(row).objects.filter(pk=row.pk)


def test_saving_a_row(row):
    with renewing("CALM"):
        row.save()


def test_creating_rows_in_bulk(row):
    with renewing("CALM"):
        type(row).objects.bulk_create(iter([row]))
    assert type(row).objects.filter(pk=row.pk).exists()


def test_updating_rows(row_and_change):
    row, change = row_and_change
    rows = stored(row)
    with renewing("CALM"):
        rows.update(**change)


def test_deleting_a_row(row):
    row.save()
    with renewing("CALM"):
        row.delete()


def test_deleting_rows(row):
    rows = stored(row)
    with renewing("CALM"):
        rows.delete()


def test_an_update_that_takes_rows_out_of_its_own_filter(calm):
    with renewing("CALM"):
        calm.prices.filter(close=500000).update(close=1)


def test_an_update_that_finds_no_rows(calm):
    with renewing():
        calm.prices.filter(day=DAY).update(close=1)


def test_adding_days_by_plain_sql(cast, calm):
    with renewing(*cast.market.securities.values_list("symbol", flat=True)):
        add_days(cast.market, MarketData([], {0: [Bar(DAY, 1, 1)]}), {0: calm.pk})


def test_a_write_that_is_rolled_back(calm):
    with renewing(), suppress(ZeroDivisionError), transaction.atomic():
        action_of(calm)
        raise ZeroDivisionError


def test_changing_a_securitys_name(calm):
    with renewing("CALM"):
        Security.objects.filter(pk=calm.pk).update(name="Calmer Cereal")


def test_saving_one_field_of_a_security(calm):
    calm.name = "Calmer Cereal"
    with renewing("CALM"):
        calm.save(update_fields=["name"])


def test_what_every_live_quote_can_change_needs_no_new_revision(calm):
    with renewing():
        Security.objects.filter(pk=calm.pk).update(market_cap=1, barred="thin")


def test_a_remembered_price_gives_way_to_a_new_one(cast, calm):
    cast.go("10-05 16:00")
    assert cast.competition.view().find("CALM").price == 500000
    calm.prices.filter(day=date(2026, 10, 5)).update(close=510000)
    assert cast.competition.view().find("CALM").price == 510000
