"""What people do at one table: a player's move, and the facilitator's skip and call of time. See also `undoing`.

Each of these says what its sender was looking at. So one that is sent twice, or late, is refused.
"""

from games.engine.game import CALL_TIME, STOP, Game
from games.engine.moves import Illegal, Move
from games.engine.words import gettext as _
from games.lessons import screen
from games.lessons.locking import LockedTable, locked_table
from games.lessons.models import Logged, Table

MOST_IN_A_STEP = 100


class Stale(Illegal):
    """Sent twice, or meant for a board that has since changed."""


def stamp(table: Table, game: Game, seat: int) -> str:
    """Names the decision that a seat faces. Other seats' sealed moves leave it as it is."""
    return f"{table.pk}.{seat}.{table.undos}.{game.step}.{game.moves_in_step[seat]}"


def make_move(
    table_id: int,
    seat: int,
    move: Move,
    stamp_seen: str,
    by: Logged.By = Logged.By.PLAYER,
    player_id: int | None = None,
) -> None:
    """With no player, as on the shared screen, the move is credited to whoever is in the seat."""
    with locked_table(table_id) as locked:
        if player_id is not None and player_id not in locked.seated[seat]:
            raise Stale(_("You no longer sit here, so nothing was changed."))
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
        locked.play(seat, move, by, player_id)
        call_time_if_due(locked)


def _is_one_too_many(game: Game, seat: int, move: Move) -> bool:
    """A seat cannot fill the log with offers or votes. It can always make the move that takes the game on."""
    if game.moves_in_step[seat] < MOST_IN_A_STEP:
        return False
    is_waited_for = not game.over and seat in game.waiting()
    return not (is_waited_for and move.name == game.default(seat).name)


def skip(table_id: int, seat: int, stamp_seen: str) -> None:
    """Play what the timer would for one seat, without waiting for it."""
    with locked_table(table_id) as locked:
        game = locked.game
        if game.over or seat not in game.waiting() or stamp_seen != stamp(locked.table, game, seat):
            raise Stale(_("They had already moved, so nobody was skipped."))

        step = game.step
        while not game.over and game.step == step and seat in game.waiting():
            locked.play_default(seat)
        locked.table.undone = []
        locked.tell(Table.Notice.SKIPPED, seat)


def turn_stamp(table: Table, game: Game) -> str:
    """Names the turn that a whole class is deciding."""
    return f"{table.pk}.{table.undos}.{game.step}"


def go_on(table_id: int, turn_seen: str) -> None:
    """End a whole class's turn now, with the timer's move for everyone who has not decided."""
    with locked_table(table_id) as locked:
        game = locked.game
        if not game.about.whole_class:
            raise Illegal(_("In this game, skip students one at a time."))
        if game.over or turn_seen != turn_stamp(locked.table, game):
            raise Stale(_("That turn had already ended, so nothing was changed."))
        if not locked.lesson.running:
            raise Illegal(_("The game is paused."))
        locked.end_turn()


def call_time_if_due(locked: LockedTable) -> None:
    """A history that is played again ends where it did the first time."""
    game = locked.game
    if game.round == locked.lesson.last_round and not game.time_called and not game.over:
        locked.play(None, CALL_TIME, Logged.By.TIMER)


def call_time(table_id: int) -> None:
    """Make this round the last."""
    with locked_table(table_id) as locked:
        if not locked.game.over and not locked.game.time_called:
            locked.call_time(Logged.By.FACILITATOR)


def stop(table_id: int) -> None:
    """End the game at once, with the scores as they stand. Answers that were being typed are handed in first."""
    with locked_table(table_id) as locked:
        if not locked.game.about.whole_class:  # There, the last draft to come in would play the whole turn.
            for seat in locked.game.seats:
                _hand_in_draft(locked, seat)
        if not locked.game.over:
            locked.play(None, STOP, Logged.By.FACILITATOR)


def hand_in_draft(table_id: int, seat: int) -> None:
    """Hand in what was being typed in a seat that is about to change hands. That may end the game."""
    with locked_table(table_id) as locked:
        _hand_in_draft(locked, seat)


def _hand_in_draft(locked: LockedTable, seat: int) -> None:
    """Only where the game makes use of what was typed. Nobody else is moved for."""
    game = locked.game
    if game.over or seat not in game.waiting():
        return
    typed = locked.seats[seat].draft_for(game)
    if typed and game.timed_out(seat, typed) != game.default(seat):
        locked.play_default(seat)
