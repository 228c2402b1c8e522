from smg.trading.models import Competition
from tests.support.cast import api_of

V1 = "/api/v1"


def listed(user):
    return [row["id"] for row in api_of(user).get(f"{V1}/competitions/").data["results"]]


def test_the_newest_comes_first(cast):
    first = cast.competition
    second = cast.start()
    assert listed(cast.teacher) == listed(cast.ada) == [second.pk, first.pk]


def test_other_peoples_competitions_are_left_out(cast):
    assert listed(cast.other_teacher) == listed(cast.outsider) == []


def test_a_setting_that_is_newer_than_the_competition_has_its_default(cast):
    older = {name: value for name, value in cast.competition.settings.items() if name != "cboe_etfs"}
    Competition.objects.update(settings=older)
    assert api_of(cast.ada).get(f"{V1}/competitions/{cast.competition.pk}/").data["rules"]["cboe_etfs"] is False
