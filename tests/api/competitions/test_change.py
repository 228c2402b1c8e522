import pytest

from smg.trading.models import Competition
from tests.support.cast import api_of

V1 = "/api/v1"


def change(cast, **sent):
    return api_of(cast.teacher).patch(f"{V1}/competitions/{cast.competition.pk}/", sent)


def test_the_reply_has_the_new_values(cast):
    changed = change(cast, name="Winter", ends_on="2026-11-20", min_trades=3).data
    assert (changed["name"], changed["ends_on"], changed["min_trades"]) == ("Winter", "2026-11-20", 3)


def test_a_list_of_blocked_symbols_replaces_the_one_before(cast):
    change(cast, blocked=["CALM", "rise"])
    assert change(cast, blocked=["RISE", "FALL"]).data["blocked"] == ["FALL", "RISE"]


def test_an_empty_list_unblocks_everything(cast):
    change(cast, blocked=["CALM"])
    assert change(cast, blocked=[]).data["blocked"] == []


def test_a_field_that_is_left_out_stays_as_it_is(cast):
    change(cast, blocked=["CALM"], public=True)
    changed = change(cast, name="Winter").data
    assert (changed["blocked"], changed["public"]) == (["CALM"], True)


@pytest.mark.parametrize(
    "bad",
    [{"blocked": ["NOPE"]}, {"ends_on": "2027-03-01"}, {"award_places": 0}, {"max_team_size": 51}, {"rules": {}}],
    ids=str,
)
def test_with_one_bad_field_nothing_is_saved(cast, bad):
    reply = change(cast, name="Winter", **bad)
    assert (reply.status_code, reply.data.keys()) == (400, bad.keys())
    assert Competition.objects.get().name == "Autumn"
