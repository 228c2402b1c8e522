"""Making moves at a table: a player's, a bot's, the timer's and the facilitator's."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from random import Random

from django.db import transaction
from django.utils import timezone

from games.engine import simulation
from games.engine.game import CALL_TIME, STOP, Game
from games.engine.moves import Illegal, Move
from games.lessons import replay, updates
from games.lessons.models import Logged, Table

logger = logging.getLogger(__name__)
DEBRIEF = timedelta(minutes=10)
BOT_PAUSE = timedelta(seconds=0.5)
OUTAGE = timedelta(seconds=5)
RETRY = timedelta(seconds=30)
MOST_AT_ONCE = 300
MOST_IN_A_STEP = 100


class Stale(Illegal):
    """Sent twice, or meant for a board that has since changed."""


def stamp(table: Table, game: Game, seat: int) -> str:
    """Names the decision that a seat faces. Other seats' sealed moves leave it as it is."""
    return f"{table.undos}.{game.step}.{game.moves_in_step[seat]}"


def deadline(table: Table, game: Game) -> datetime | None:
    seconds = game.seconds(table.lesson.move_seconds)
    return table.step_at + timedelta(seconds=seconds) if table.step_at and seconds and not game.over else None


def last_round_at(table: Table, game: Game, now: datetime) -> datetime | None:
    """When its own clock runs out, or in time to finish a round of its usual length before the debrief."""
    if game.time_called or table.started_at is None:
        return None
    limits = []
    minutes = 0 if game.options.get("rounds") else game.options.get("minutes")
    if minutes and not table.lesson.practice:
        limits.append(table.started_at + timedelta(minutes=minutes))
    if bell := table.lesson.bell_at:
        limits.append(bell - DEBRIEF - (now - table.started_at) / game.round)
    return min(limits, default=None)


class Sitting:
    """A locked table and its game. `sitting` stores whatever is played through it."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.game = replay.state_of(table)
        self.now = timezone.now()
        self.bots = set(table.seats.filter(bot=True).values_list("index", flat=True))
        self.played: list[Logged] = []

    def play(self, seat: int | None, move: Move, by: str) -> None:
        table = self.table
        step = self.game.step
        self.game.play(seat, move)
        table.moves += 1
        self.played.append(Logged(table=table, number=table.moves, seat=seat, name=move.name, args=move.args, by=by))
        if self.game.step != step:
            self.restart_timer()

    def restart_timer(self) -> None:
        self.table.step_at = self.table.lesson.paused_at or self.now
        self.table.reprieved = False

    def prompted_bots(self) -> list[int]:
        prompted = [] if self.game.over else [*self.game.invited(), *self.game.waiting()]
        return [seat for seat in dict.fromkeys(prompted) if seat in self.bots]

    def move_bots(self) -> None:
        """A move each, so that people can follow them; or all their moves, if the lesson wants them quick."""
        moved = set()
        while len(self.played) < MOST_AT_ONCE and (ready := [s for s in self.prompted_bots() if s not in moved]):
            step = self.game.step
            self.play(ready[0], simulation.bot(self.game, ready[0], Random()), Logged.By.BOT)
            if not self.table.lesson.quick_bots:
                moved |= {ready[0]} if self.game.step == step else self.bots

    def play_defaults(self, by: str) -> None:
        game = self.game
        step = self.game.step
        while not game.over and game.step == step:
            self.play(game.waiting()[0], game.default(game.waiting()[0]), by)

    def next_due(self) -> datetime | None:
        if self.game.over or not self.table.lesson.running:
            return None
        times = [deadline(self.table, self.game), last_round_at(self.table, self.game, self.now)]
        return min(filter(None, [*times, self.now + BOT_PAUSE if self.prompted_bots() else None]), default=None)


@contextmanager
def sitting(table_id: int) -> Iterator[Sitting]:
    with transaction.atomic():
        # The lesson is read after the lock is won, since a pause changes both.
        table = Table.objects.select_for_update(no_key=True).get(pk=table_id)
        if not table.size:
            raise Illegal("The lesson has not started.")
        yield (sat := Sitting(table))
        if table.lesson.quick_bots and table.lesson.running:
            sat.move_bots()
        Logged.objects.bulk_create(sat.played)
        table.over = sat.game.over
        table.due_at = sat.next_due()
        table.version = table.version + 1
        table.save()
        transaction.on_commit(lambda: replay.remember(table, sat.game))
        updates.announce(updates.table_channel(table.pk), updates.console_channel(table.lesson_id))


def make_move(table_id: int, seat: int, move: Move, seen: str, by: str = Logged.By.PLAYER) -> None:
    with sitting(table_id) as sat:
        if seen != stamp(sat.table, sat.game, seat):
            raise Stale("The board had already moved on, so nothing was changed.")
        if not sat.table.lesson.running:
            raise Illegal("The game is paused.")
        if seat in sat.bots:
            raise Illegal("A bot is playing this seat.")
        if sat.game.moves_in_step[seat] >= MOST_IN_A_STEP and not _is_default(sat.game, seat, move):
            raise Illegal("That is enough moves for one turn.")
        sat.play(seat, move, by)


def _is_default(game: Game, seat: int, move: Move) -> bool:
    return not game.over and seat in game.waiting() and move.name == game.default(seat).name


def run_timers() -> None:
    for pk in Table.objects.filter(due_at__lte=timezone.now()).values_list("pk", flat=True):
        try:
            with sitting(pk) as sat:
                _tick(sat)
        except Exception:
            logger.exception("Table %s could not be played on", pk)  # and holds up no other
            Table.objects.filter(pk=pk).update(due_at=timezone.now() + RETRY)


def _tick(sat: Sitting) -> None:
    table = sat.table
    game = sat.game
    if game.over or not table.lesson.running:
        return
    if (last := last_round_at(table, game, sat.now)) and last <= sat.now:
        sat.play(None, CALL_TIME, Logged.By.TIMER)
    sat.move_bots()
    if (limit := deadline(table, game)) and limit <= sat.now:
        if sat.now - limit > OUTAGE and not table.reprieved:
            # The server was away, so the player could not have moved.
            table.step_at = sat.now
            table.reprieved = True
        else:
            sat.play_defaults(Logged.By.TIMER)


def skip(table_id: int, step: str) -> None:
    with sitting(table_id) as sat:
        if step != str(sat.game.step):
            raise Stale("That turn had already been played.")
        sat.play_defaults(Logged.By.TIMER)


def call_time(table_id: int, *, at_once: bool = False) -> None:
    with sitting(table_id) as sat:
        if not sat.game.over and (at_once or not sat.game.time_called):
            sat.play(None, STOP if at_once else CALL_TIME, Logged.By.FACILITATOR)


def undo(table_id: int, undos: str) -> None:
    """Take back the last move that was not a bot's, with the bots' moves after it."""
    with sitting(table_id) as sat:
        table = sat.table
        if undos != str(table.undos):
            raise Stale("That move had already been undone.")
        if (last := table.log.exclude(by=Logged.By.BOT).exclude(by=Logged.By.TIMER, seat=None).last()) is None:
            raise Illegal("There is no move to undo.")
        table.log.filter(number__gte=last.number).delete()
        table.moves = last.number - 1
        table.undos = table.undos + 1
        table.save()
        sat.game = replay.state_of(table)
        sat.restart_timer()
