"""Taking back a move, a last round or a stop, and putting a move back. Only these rewrite a table's log."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.forms.models import model_to_dict

from games.engine.game import CALL_TIME, JOIN, STOP
from games.engine.moves import Illegal
from games.engine.words import gettext as _
from games.lessons import deadlines, replay
from games.lessons.locking import LockedTable, locked_table
from games.lessons.models import FinalLineup, Lesson, Logged, Table
from games.lessons.play import Stale, turn_stamp

KEPT_FOR_REDO = ["number", "seat", "name", "args", "by", "player", "seated"]


class Reversible(NamedTuple):
    """What the facilitator could now take back, or put back, at one table."""

    to_undo: Logged | None = None
    to_redo: Logged | None = None
    last_round: bool = False
    stop: bool = False


def reversible_in(lesson: Lesson, tables: Sequence[Table]) -> dict[int, Reversible]:
    """By each table's id. It takes one query, however many tables there are."""
    latest = _undoable(Logged.objects.filter(table=OuterRef("pk"))).reverse().values("pk")[:1]
    latest_ids = lesson.tables.annotate(latest=Subquery(latest)).values("latest")
    found = list(Logged.objects.filter(Q(pk__in=latest_ids) | Q(seat=None), table__lesson=lesson))
    to_undo = {logged.table_id: logged for logged in found if logged.seat is not None}
    endings = {(logged.table_id, logged.name) for logged in found if logged.seat is None}

    reversible = {}
    for table in tables:
        if (table.pk, STOP.name) in endings:
            reversible[table.pk] = Reversible(stop=True)
        else:
            to_redo = _last_undone(table)[0] if table.undone else None
            last_round = (table.pk, CALL_TIME.name) in endings
            reversible[table.pk] = Reversible(to_undo.get(table.pk), to_redo, last_round)
    return reversible


def undo(table_id: int, move_seen: int, undos_seen: int) -> None:
    """Take back the last move that was not a bot's, with the bots' moves after it. A call of time stands."""
    with locked_table(table_id) as locked:
        table = locked.table
        last = _undoable(table.log.all()).last()
        if locked.game.about.whole_class:
            raise Illegal(_("In this game, only a whole turn can be undone."))
        if undos_seen != table.undos:
            raise Stale(_("This table's moves had already been changed, so nothing was undone."))
        if last is None:
            raise Illegal(_("There is no move to undo."))
        if last.number != move_seen:
            raise Stale(_("Move {number} is no longer the last, so nothing was undone.", number=move_seen))

        _take_back_from(locked, last.number)
        locked.tell(Table.Notice.UNDID, last.seat)


def undo_turn(table_id: int, turn_seen: str) -> None:
    """Have a whole class decide its last finished turn again. Those who have joined since keep their seats."""
    with locked_table(table_id) as locked:
        if not locked.game.about.whole_class:
            raise Illegal(_("In this game, moves are undone one at a time."))
        if turn_seen != turn_stamp(locked.table, locked.game):
            raise Stale(_("The game had moved on, so nothing was undone."))
        _refuse_if_stopped(locked.table)

        _take_back_from(locked, _first_move_of_last_turn(locked.table))
        locked.tell(Table.Notice.UNDID)


def _first_move_of_last_turn(table: Table) -> int:
    """Its number in the log."""
    turns = [(game.round, game.over) for game in replay.states(table)]
    finished = [turn for turn in turns if turn != turns[-1]]
    if not finished:
        raise Illegal(_("There is no turn to undo."))
    return turns.index(finished[-1]) + 1


def _take_back_from(locked: LockedTable, first: int) -> None:
    taken = _replace_moves(locked, first, [])
    locked.table.undone.append([model_to_dict(logged, KEPT_FOR_REDO) for logged in taken])


def redo(table_id: int, undos_seen: int) -> None:
    """Put back what the last Undo took, in place of whatever bots and the timer have played since."""
    with locked_table(table_id) as locked:
        table = locked.table
        if undos_seen != table.undos:
            raise Stale(_("This table's moves had already been changed, so nothing was put back."))
        if not table.undone:
            raise Stale(_("A new move has been made, so the old one cannot be put back."))

        moves = _last_undone(table)
        _replace_moves(locked, moves[0].number, moves)
        table.undone.pop()
        locked.tell(Table.Notice.REDID, moves[0].seat)


def take_back_last_round(table_id: int) -> None:
    """Play on as if time had not been called. The moves made since then stand."""
    with locked_table(table_id) as locked:
        table = locked.table
        call = table.log.filter(seat=None, name=CALL_TIME.name).first()
        if call is None:
            return
        _refuse_if_stopped(table)

        _rewrite(locked, call.number, list(table.log.filter(number__gt=call.number)))
        now = locked.lesson.timer_now()
        due_at = deadlines.last_round_at(table, locked.game, now)
        if due_at and due_at <= now:
            raise Illegal(_("The clock would call time again at once. The bell is near, or the game's minutes are up."))
        table.undone = []
        locked.tell(Table.Notice.PLAY_ON)


def take_back_stop(table_id: int) -> None:
    """Go on from where the game was stopped."""
    with locked_table(table_id) as locked:
        stop = locked.table.log.filter(seat=None, name=STOP.name).first()
        if stop:
            _rewrite(locked, stop.number, [])
            locked.tell(Table.Notice.REOPENED)


def _undoable(log: QuerySet[Logged]) -> QuerySet[Logged]:
    return log.filter(seat__isnull=False).exclude(by=Logged.By.BOT)


def _last_undone(table: Table) -> list[Logged]:
    moves = []
    for kept in table.undone[-1]:
        fields = {name: value for name, value in kept.items() if name != "player"}
        moves.append(Logged(table=table, player_id=kept["player"], **fields))
    return moves


def _refuse_if_stopped(table: Table) -> None:
    if table.log.filter(seat=None, name=STOP.name).exists():
        raise Stale(_("This game has been stopped. Take back the stop first."))


def _replace_moves(locked: LockedTable, first: int, moves: list[Logged]) -> list[Logged]:
    """Like `_rewrite`, but no late seat or call of time is lost. Returns what was taken off the log."""
    _refuse_if_stopped(locked.table)
    taken = list(locked.table.log.filter(number__gte=first))
    _rewrite(locked, first, moves)

    while len(locked.game.seats) < locked.table.size:
        locked.play(None, JOIN, Logged.By.FACILITATOR)

    call = next((logged for logged in taken if logged.seat is None and logged.name == CALL_TIME.name), None)
    if call and not locked.game.time_called and not locked.game.over:
        locked.play(None, CALL_TIME, Logged.By(call.by))
    return taken


def _rewrite(locked: LockedTable, first: int, moves: list[Logged]) -> None:
    """Put these moves in place of the log from number `first` on."""
    table = locked.table
    if FinalLineup.objects.filter(seat__table=table).exists():
        raise Illegal(_("Someone has left this table since its game ended, so its result stands."))
    try:
        locked.game = replay.state_from(table, [*table.log.filter(number__lt=first), *moves])
    except Illegal:
        raise Illegal(_("Later moves depend on that. Undo them first.")) from None

    table.log.filter(number__gte=first).delete()
    for number, logged in enumerate(moves, start=first):
        logged.pk = None
        logged.number = number
    Logged.objects.bulk_create(moves)
    table.moves = first - 1 + len(moves)
    table.undos += 1
    locked.restart_timer()
