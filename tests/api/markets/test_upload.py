from smg.market.models import Market
from tests.support.cast import api_of
from tests.support.markets import SECURITIES
from tests.support.uploads import is_made, made, three_files


def upload(cast, sent):
    return api_of(cast.teacher).post("/api/v1/markets/", sent, format="multipart")


def test_three_files_become_a_market(cast):
    reply = upload(cast, three_files())
    market = Market.objects.get(name="Mine", owner=cast.teacher, source="replay")
    assert reply.status_code == 201
    assert reply.json() == {"id": market.pk, "name": "Mine", "first_day": "2026-09-30", "last_day": "2026-11-30"}
    assert len(made().actions) == 3


def test_the_actions_file_can_be_left_out(cast):
    assert upload(cast, three_files(actions=None)).status_code == 201
    assert made().actions == []


def test_a_fault_is_given_under_its_files_field(cast):
    reply = upload(cast, three_files(securities=SECURITIES + "CALM,Calm Again,stock\n"))
    assert (reply.status_code, reply.json()) == (400, {"securities": ["Line 16: CALM is listed twice."]})
    assert not is_made()


def test_each_missing_field_is_named(cast):
    assert set(upload(cast, {"name": "Mine"}).json()) == {"securities", "prices"}


def test_a_name_of_101_letters_is_refused(cast):
    assert list(upload(cast, three_files() | {"name": "x" * 101}).json()) == ["name"]


def test_json_is_not_accepted(cast):
    assert api_of(cast.teacher).post("/api/v1/markets/", {"name": "Mine"}).status_code == 415
