import pytest

from accounts.models import User
from games.lessons import running, seating
from games.lessons.models import Seat
from tests.support.cast import make_class
from tests.support.lessons import seat_names


@pytest.fixture
def thirty(cast):
    classroom = make_class(cast.teacher, "Big", **{f"T{number}": ["A", "B", "C"] for number in range(10)})
    return running.create(cast.teacher, "rate-board", {}, classroom)


def table_sizes(lesson):
    return sorted(table.seats.exclude(players=None).count() for table in lesson.tables.all())


def test_thirty_students_are_spread_evenly(thirty):
    assert table_sizes(thirty) == [3, 3, 4, 4, 4, 4, 4, 4]


def test_ten_teams_are_spread_evenly_and_bots_fill_the_gaps(thirty):
    seating.seat_everyone(thirty, 4, by_team=True, fill=True)
    assert table_sizes(thirty) == [3, 3, 4]
    assert Seat.objects.filter(bot=True).count() == 2
    assert {seat.name for seat in Seat.objects.filter(bot=False)} == {f"T{number}" for number in range(10)}


def test_a_student_with_no_team_sits_alone(cast, ready):
    User.objects.filter(pk__in=[cast.ada.pk, cast.ben.pk]).update(group=None)
    seating.seat_everyone(ready, 4, by_team=True)
    assert sorted(seat_names(ready)) == ["Ada E", "Ben E", "Foxes", "Seat 4"]


def test_a_withdrawn_student_is_not_seated(cast):
    User.objects.filter(pk=cast.ben.pk).update(is_active=False)
    lesson = running.create(cast.teacher, "rate-board", {}, cast.classroom)
    assert sorted(seat_names(lesson)) == ["Ada E", "Cleo E", "Seat 3", "Seat 4"]


def test_a_seat_that_its_team_has_left_loses_the_teams_name(cast, ready):
    seating.seat_everyone(ready, 4, by_team=True)
    cleo = cast.cleo.plays.get()
    seating.move_player(ready, cleo, None)
    seating.move_player(ready, cast.ada.plays.get(), cleo.seat)
    assert sorted(seat_names(ready)) == ["Ada E", "Otters", "Seat 3", "Seat 4"]


def test_seats_close_up_when_play_starts(cast, ready):
    seating.move_player(ready, cast.ada.plays.get(), None)
    running.start(ready)
    assert [(seat.index, seat.name) for seat in Seat.objects.all()] == [(0, "Ben E"), (1, "Cleo E")]
