"""What people do at one table: a player's move, and the facilitator's skip, undo and call of time.

Each of these says what its sender was looking at. So one that is sent twice, or late, is refused.
"""

from games.engine.game import CALL_TIME, STOP, Game
from games.engine.moves import Illegal, Move
from games.engine.words import gettext as _
from games.lessons import replay, screen
from games.lessons.locking import locked_table
from games.lessons.models import Logged, Table

MOST_IN_A_STEP = 100


class Stale(Illegal):
    """Sent twice, or meant for a board that has since changed."""


def stamp(table: Table, game: Game, seat: int) -> str:
    """Names the decision that a seat faces. Other seats' sealed moves leave it as it is."""
    return f"{table.pk}.{seat}.{table.undos}.{game.step}.{game.moves_in_step[seat]}"


def make_move(table_id: int, seat: int, move: Move, stamp_seen: str, by: Logged.By = Logged.By.PLAYER) -> None:
    with locked_table(table_id) as locked:
        if stamp_seen != stamp(locked.table, locked.game, seat):
            raise Stale(_("The board had already moved on, so nothing was changed."))
        if by == Logged.By.FACILITATOR and seat != screen.holder(locked.table):
            raise Stale(_("The screen has gone on to someone else."))
        if not locked.lesson.running:
            raise Illegal(_("The game is paused."))
        if seat in locked.bots:
            raise Illegal(_("A bot is playing this seat."))
        if _is_one_too_many(locked.game, seat, move):
            raise Illegal(_("That is enough moves for one turn."))
        locked.play(seat, move, by)


def _is_one_too_many(game: Game, seat: int, move: Move) -> bool:
    """A seat cannot fill the log with offers or votes. It can always make the move that takes the game on."""
    if game.moves_in_step[seat] < MOST_IN_A_STEP:
        return False
    is_waited_for = not game.over and seat in game.waiting()
    return not (is_waited_for and move.name == game.default(seat).name)


def skip(table_id: int, step_seen: int) -> None:
    """Play what the timer would, without waiting for it."""
    with locked_table(table_id) as locked:
        if step_seen != locked.game.step:
            raise Stale(_("That turn had already been played."))
        locked.play_defaults()


def call_time(table_id: int) -> None:
    """Make this round the last."""
    with locked_table(table_id) as locked:
        if not locked.game.over and not locked.game.time_called:
            locked.play(None, CALL_TIME, Logged.By.FACILITATOR)


def stop(table_id: int) -> None:
    """End the game at once, with the scores as they stand."""
    with locked_table(table_id) as locked:
        if not locked.game.over:
            locked.play(None, STOP, Logged.By.FACILITATOR)


def undo(table_id: int, undos_seen: int) -> None:
    """Take back the last move that was not a bot's, with the bots' moves after it."""
    with locked_table(table_id) as locked:
        table = locked.table
        if undos_seen != table.undos:
            raise Stale(_("That move had already been undone."))

        # The clock's call of time is passed over too, since the clock would only make it again.
        last = table.log.exclude(by=Logged.By.BOT).exclude(by=Logged.By.TIMER, seat=None).last()
        if last is None:
            raise Illegal(_("There is no move to undo."))

        table.log.filter(number__gte=last.number).delete()
        table.moves = last.number - 1
        table.undos += 1
        table.save()
        locked.game = replay.state_of(table)
        locked.restart_timer()
