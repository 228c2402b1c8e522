from django.utils import timezone

from smg.trading.models import Competition
from tests.support.cast import api_of

V1 = "/api/v1"


def delete(cast, user):
    return api_of(user).delete(f"{V1}/competitions/{cast.competition.pk}/")


def test_it_goes_and_its_class_stays(cast):
    assert delete(cast, cast.teacher).status_code == 204
    assert (Competition.objects.count(), cast.classroom.students.count()) == (0, 3)


def test_a_second_call_finds_nothing(cast):
    delete(cast, cast.teacher)
    assert delete(cast, cast.teacher).status_code == 404


def test_a_published_competition_stays(cast):
    Competition.objects.update(published_at=timezone.now())
    reply = delete(cast, cast.teacher)
    assert (reply.status_code, reply.data["detail"]) == (
        409,
        "Its results are published, so it stays. You can archive it.",
    )
