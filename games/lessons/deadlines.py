"""When a decision's time is up, and when a table must play its last round."""

from datetime import datetime, timedelta

from django.utils import timezone

from games.engine.game import Game
from games.lessons.models import Table

TIME_FOR_DEBRIEF = timedelta(minutes=10)


def move_deadline(table: Table, game: Game) -> datetime | None:
    """When the timer will move for the seats that play is waiting for, if there is a timer."""
    seconds = game.seconds(table.lesson.move_seconds)
    if game.over or not seconds or table.step_at is None:
        return None
    return table.step_at + timedelta(seconds=seconds)


def seconds_left(table: Table, game: Game) -> int | None:
    deadline = move_deadline(table, game)
    if deadline is None:
        return None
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
