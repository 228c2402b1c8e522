from smg.trading.models import Team
from tests.support.cast import api_of

V1 = "/api/v1"


def take_out(cast, **sent):
    address = f"{V1}/competitions/{cast.competition.pk}/classes/{cast.classroom.pk}/take-out/"
    return api_of(cast.teacher).post(address, sent)


def test_its_teams_are_withdrawn(cast):
    assert take_out(cast, reason="Wrong class").status_code == 204
    assert list(Team.objects.values_list("withdrawn", flat=True)) == [True, True]


def test_it_needs_a_reason(cast):
    assert take_out(cast).json() == {"reason": ["This field is required."]}


def test_a_second_call_is_a_conflict(cast):
    take_out(cast, reason="Wrong class")
    assert take_out(cast, reason="Again").status_code == 409
