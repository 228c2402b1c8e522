"""Corrections, which post nothing unless they are confirmed."""

from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from smg.oversight import corrections
from smg.trading import audit
from tests.support.cast import api_of
from tests.support.programs import competition_url

DIVIDEND = {"symbol": "CALM", "day": "2026-10-06", "kind": "dividend", "value": "2"}


@pytest.fixture
def order(cast):
    """Otters bought 100 CALM at $50, and it is the next day."""
    bought = cast.go("10-05 10:00").order("buy", 100, "CALM")
    cast.go("10-06 10:00")
    return bought


def correct(cast, path, **sent):
    return api_of(cast.teacher).post(competition_url(cast, f"corrections/{path}"), {"reason": "Why"} | sent)


def change_trade(cast, order, **sent):
    return api_of(cast.teacher).post(f"/api/v1/orders/{order.pk}/void/", {"reason": "Why", "confirmed": True} | sent)


def entered(cast):
    return api_of(cast.teacher).get(competition_url(cast, "corrections/actions/")).json()["results"]


def test_a_preview_says_who_changes_and_posts_nothing(cast, order):
    cash = cast.otters.cash
    [change] = correct(cast, "actions/", **DIVIDEND).json()["changes"]
    assert (change["team"], change["cut"], change["index"]) == (cast.otters.pk, [], None)
    assert (cast.otters.cash, entered(cast)) == (cash, [])


def test_an_action_is_entered_listed_and_removed(cast, order):
    cash = cast.otters.cash
    correct(cast, "actions/", confirmed=True, **DIVIDEND)
    [action] = entered(cast)
    assert (action["symbol"], action["kind"], cast.otters.cash) == ("CALM", "dividend", cash + 200_00)
    correct(cast, f"actions/{action['id']}/remove/", confirmed=True)
    assert (cast.otters.cash, entered(cast)) == (cash, [])


def test_the_open_and_the_close_are_not_mixed_up(cast, order):
    correct(cast, "price/", symbol="CALM", day="2026-10-05", open="49", close="51", confirmed=True)
    order.refresh_from_db()
    assert order.price == 49_0000


def test_only_the_markets_owner_changes_it_everywhere(statewide):
    sent = {"symbol": "CALM", "day": "2026-10-01", "close": "49", "everywhere": True, "reason": "Why"}
    reply = api_of(statewide.coordinator).post(competition_url(statewide, "corrections/price/"), sent)
    assert reply.status_code == 403


def test_a_trade_is_voided_and_restored(cast, order):
    change_trade(cast, order)
    assert not cast.otters.positions.exists()
    change_trade(cast, order, restore=True)
    assert cast.otters.positions.get().quantity == 100


def test_a_trade_is_given_another_price(cast, order):
    change_trade(cast, order, price="49.5")
    order.refresh_from_db()
    assert (order.status, order.price) == ("filled", 49_5000)


def test_a_forced_sale_is_called_off(cast, order):
    correct(cast, "sale/", symbol="CALM")
    assert correct(cast, "sale/call-off/", symbol="CALM").json() == {"changed": 1}
    assert cast.go("10-07 10:00").otters.positions.exists()


def test_a_security_is_added_with_its_prices(cast):
    prices = SimpleUploadedFile("prices.csv", b"date,open,close\n2026-10-02,10,10\n2026-10-05,12,13\n")
    sent = {"symbol": "NEWCO", "name": "New Company", "prices": prices, "reason": "Listed late"}
    reply = api_of(cast.teacher).post(competition_url(cast, "corrections/security/"), sent, format="multipart")
    assert reply.status_code == 204
    assert cast.go("10-05 10:00").order("buy", 10, "NEWCO").price == 12_0000


def test_a_forced_sale_closes_longs_and_shorts_and_blocks_the_security(statewide):
    statewide.go("10-05 10:00").order("buy", 100, "RISE")
    statewide.order("short", 50, "RISE", by=statewide.cleo)
    url = f"/api/v1/competitions/{statewide.competition.pk}/corrections/sale/"
    assert api_of(statewide.coordinator).post(url, {"symbol": "rise", "reason": "Unfit"}).json() == {"changed": 2}
    statewide.go("10-06 10:00")
    assert [team.positions.count() for team in (statewide.otters, statewide.foxes)] == [0, 0]
    assert statewide.order("buy", 10, "RISE").reason == "blocked"
    assert list(audit.audit()) == []


def test_an_added_security_trades_in_that_competition_alone(statewide):
    prices = BytesIO(b"\xef\xbb\xbfDate,Open,Close\r\n2026-10-02,10,10\r\n2026-10-05,12,13\r\n")
    corrections.add_security(
        statewide.competition, statewide.coordinator, "newco", "Listed late", "New Company", prices
    )
    assert statewide.go("10-05 10:00").order("buy", 10, "NEWCO").price == 120_000
    statewide.start()
    assert statewide.go("10-05 10:00").order("buy", 10, "NEWCO").reason == "unknown_security"
