"""Reading what one student did in their seat at a finished game."""

from django.urls import reverse

from games.engine.game import Game
from games.lessons import movers, replay
from games.lessons.models import Logged, Player, Seat
from games.rules.long_run.game import LongRun
from smg.teaching.long_run.bridge import FinishedGame


def finished_game(seat: Seat, student_id: int) -> FinishedGame:
    table = seat.table
    lesson = table.lesson
    player = lesson.players.get(user=student_id)
    first = _first_choice(seat, player)
    return FinishedGame(
        id=seat.pk,
        game=lesson.pk,
        is_alone=lesson.practice,
        ended_at=table.step_at or lesson.created_at,
        years=_years_played(replay.shared_state_of(table)),
        first_choice_after=_years_played(replay.state_after(table, first.number - 1)) if first else None,
        debrief=debrief_page(seat, player),
    )


def debrief_page(seat: Seat, player: Player) -> str:
    """Someone who has left a class cannot open its games."""
    return "" if player.gone else reverse("table_debrief", args=[player.lesson_id, seat.table.number])


def _first_choice(seat: Seat, player: Player) -> Logged | None:
    """A teammate's move counts too, but not for someone who never opened the board, who was probably absent."""
    log = list(seat.table.log.filter(seat=seat.index))
    by_a_bot = sum(logged.by == Logged.By.BOT for logged in log)
    if by_a_bot > len(log) / 2:
        return None

    whose = movers.in_seat_for if player.seen_at else movers.credited_with
    return next((logged for logged in log if logged.is_a_persons and player.pk in whose(logged, seat)), None)


def _years_played(game: Game) -> int:
    assert isinstance(game, LongRun)
    return len(game.books.past)
