"""When a decision's time is up, and when a table must play its last round."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.utils import timezone

from games.engine.game import Game
from games.lessons import screen
from games.lessons.models import Seat, Table

TIME_FOR_DEBRIEF = timedelta(minutes=10)
TIME_TO_PASS_THE_SCREEN = timedelta(seconds=30)


def move_deadlines(table: Table, game: Game, seats: Sequence[Seat]) -> dict[int, datetime]:
    """When the timer will move for each seat that play is waiting for, if there is a timer.

    Seats that share a screen wait in line. Only the first has a deadline, and the next one's time starts after it.
    """
    allowed = timedelta(seconds=game.seconds(table.lesson.move_seconds))
    if game.over or not allowed or table.step_at is None:
        return {}

    waiting = game.waiting()
    sharers = screen.sharers(table, seats)
    deadlines = {seat: table.step_at + allowed for seat in waiting if seat not in sharers}

    in_line = [seat for seat in waiting if seat in sharers]
    if in_line:
        first = table.screen_seat if table.screen_seat in in_line else in_line[0]
        began_at = max(table.step_at, table.screen_turn_at or table.step_at)
        to_get_the_screen = timedelta() if first == screen.holder(table) else TIME_TO_PASS_THE_SCREEN
        deadlines[first] = began_at + to_get_the_screen + allowed
    return deadlines


def seconds_left(table: Table, game: Game, seats: Sequence[Seat], seat: int | None) -> int | None:
    """For this seat's own move, or else until the timer next moves for anyone."""
    deadlines = move_deadlines(table, game, seats)
    if not deadlines:
        return None
    deadline = deadlines[seat] if seat is not None and seat in deadlines else min(deadlines.values())
    left = deadline - table.lesson.timer_now()
    return max(round(left.total_seconds()), 0)


def last_round_at(table: Table, game: Game, now: datetime) -> datetime | None:
    """When time should be called: as the game's own minutes run out or, if that is sooner, in time for the bell."""
    if game.time_called or table.started_at is None:
        return None
    lesson = table.lesson
    limits = []

    minutes = game.options.get("minutes")
    if minutes and not game.options.get("rounds") and not lesson.practice:
        limits.append(table.started_at + timedelta(minutes=minutes))

    if lesson.bell_at:
        usual_round = (now - table.started_at) / game.round
        limits.append(lesson.bell_at - TIME_FOR_DEBRIEF - usual_round)

    return min(limits, default=None)


def leaves_time_to_play(bell_at: datetime) -> bool:
    return bell_at - TIME_FOR_DEBRIEF > timezone.now()
