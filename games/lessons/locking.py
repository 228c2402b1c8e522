"""Every change to a lesson or a table is made under its lock, and then announced to the screens that show it.

A lesson's lock is always taken before its tables'.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import cached_property
from random import Random

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games.engine import simulation
from games.engine.game import CALL_TIME
from games.engine.moves import Illegal, Move
from games.engine.words import gettext as _
from games.lessons import absence, deadlines, replay, screen, updates
from games.lessons.models import Lesson, Logged, Player, Table

BOT_PAUSE = timedelta(seconds=0.5)
MOST_MOVES_AT_ONCE = 300


class LockedTable:
    """A table and its game, while nobody else can change them. `locked_table` saves whatever is played through it."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.lesson = table.lesson
        self.game = replay.state_of(table)
        self.now = timezone.now()
        # Only the shared screen's rules ask who sits in a seat.
        self.seats = list(table.seats.prefetch_related("players") if table.screen_is_open else table.seats.all())
        self.bots = {seat.index for seat in self.seats if seat.bot}
        self.new_moves: list[Logged] = []
        self.is_only_a_check = False  # If so, and no move is made, a class's boards are not redrawn.
        self._at_first = self._seen_by_all()

    @cached_property
    def seated(self) -> dict[int, list[int]]:
        """The ids of the players in each seat. Nobody is reseated while this lock is held."""
        seated: dict[int, list[int]] = {seat.index: [] for seat in self.seats}
        for player_id, seat in Player.objects.filter(seat__table=self.table).values_list("pk", "seat__index"):
            seated[seat].append(player_id)
        return seated

    @cached_property
    def _sharers(self) -> list[int]:
        return screen.sharers(self.table, self.seats)

    def play(self, seat: int | None, move: Move, by: Logged.By, player_id: int | None = None) -> None:
        """Make the move and add it to those to be stored, with who was in its seat. A new step restarts the timer."""
        step = self.game.step
        was_in_line = seat in self._sharers and seat in self.game.waiting()
        self.game.play(seat, move)

        self.table.moves += 1
        logged = Logged(
            table=self.table,
            number=self.table.moves,
            seat=seat,
            name=move.name,
            args=move.args,
            by=by,
            player_id=player_id,
            seated=[] if seat is None else self.seated[seat],
        )
        self.new_moves.append(logged)
        if logged.is_a_persons:
            self.table.undone = []
        if by != Logged.By.BOT:
            self.table.notice = ""

        if self.game.step != step:
            self.restart_timer()
        elif was_in_line and seat not in self.game.waiting():
            self.table.screen_turn_at = self.lesson.paused_at or self.now

    def tell(self, notice: Table.Notice, seat: int | None = None) -> None:
        """Tell the table what the facilitator has just done."""
        self.table.notice = notice
        self.table.notice_seat = seat

    def restart_timer(self) -> None:
        self.table.step_at = self.lesson.paused_at or self.now
        self.table.reprieved = False

    def play_default(self, seat: int) -> None:
        """Move for a seat whose time is up. The game may use what the seat had filled in."""
        typed = self.seats[seat].draft_for(self.game)
        self.play(seat, self.game.timed_out(seat, typed), Logged.By.TIMER)

    def end_turn(self) -> None:
        """End a whole class's turn, with the timer's move for everyone who has not decided."""
        step = self.game.step
        self.move_bots()
        while not self.game.over and self.game.step == step:
            self.play_default(self.game.waiting()[0])
        self.table.undone = []

    def call_time(self, by: Logged.By) -> None:
        """Make this round the last. A class that has already decided it gets one more, to choose knowing that."""
        wait = absence.wait_at(self.table, self.game)
        if wait and wait.all_away_at <= self.now:
            self.end_turn()
        if not self.game.over:
            self.play(None, CALL_TIME, by)

    def move_deadlines(self) -> dict[int, datetime]:
        return deadlines.move_deadlines(self.table, self.game, self.seats)

    def prompted_bots(self) -> list[int]:
        return [seat for seat in self.game.prompted() if seat in self.bots]

    def move_bots(self) -> None:
        """Make all the bots' moves if the lesson wants them quick. Otherwise make few enough for people to follow."""
        if self.lesson.quick_bots:
            while len(self.new_moves) < MOST_MOVES_AT_ONCE and self.prompted_bots():
                self._move_bot(self.prompted_bots()[0])
        else:
            self._move_each_bot_once()

    def _move_each_bot_once(self) -> None:
        """Stop early if the game goes on to another decision."""
        step = self.game.step
        moved = set()
        while self.game.step == step:
            ready = [seat for seat in self.prompted_bots() if seat not in moved]
            if not ready:
                return
            self._move_bot(ready[0])
            moved.add(ready[0])

    def _move_bot(self, seat: int) -> None:
        self.play(seat, simulation.bot(self.game, seat, Random()), Logged.By.BOT)

    def save(self) -> None:
        Logged.objects.bulk_create(self.new_moves)
        screen.follow_the_turn(self.table, self.game, self.seats)
        self.table.over = self.game.over
        self.table.due_at = self._next_due()
        if not self._is_sealed():
            self.table.version += 1
        self.table.save()

    def channels(self) -> list[str]:
        """Those that should hear of what has been done."""
        console = updates.console_channel(self.lesson.pk)
        if not self._is_sealed():
            return [updates.table_channel(self.table.pk), console]
        movers = [logged.seat for logged in self.new_moves if logged.seat is not None]
        return [*(updates.seat_channel(self.table.pk, seat) for seat in movers), console]

    def _is_sealed(self) -> bool:
        """Whether only the seats that moved can tell. A small table's boards show who has moved. A class's do not."""
        if not self.new_moves and not self.is_only_a_check:
            return False
        only_seats_moved = all(logged.seat is not None for logged in self.new_moves)
        return self.lesson.about.whole_class and only_seats_moved and self._seen_by_all() == self._at_first

    def _seen_by_all(self) -> tuple[object, ...]:
        game = self.game
        table = self.table
        return (game.step, game.over, len(game.news), table.undos, table.step_at, table.notice, table.notice_seat)

    def _next_due(self) -> datetime | None:
        """When a bot, the timer or the clock next has something to do here."""
        if self.game.over or not self.lesson.running:
            return None
        times = [
            *self.move_deadlines().values(),
            deadlines.last_round_at(self.table, self.game, self.now),
            absence.goes_on_at(self.table, self.game),
        ]
        if self.prompted_bots():
            times.append(self.now + BOT_PAUSE)
        return min((time for time in times if time is not None), default=None)


@contextmanager
def locked_table(table_id: int) -> Iterator[LockedTable]:
    """Hold a table's lock. Afterwards let quick bots answer, save, and redraw the table's screens."""
    with transaction.atomic():
        # The lesson is read after the lock is won, since a pause changes both.
        table = Table.objects.select_for_update(no_key=True).get(pk=table_id)
        if not table.size:
            raise Illegal(_("That table has not started."))
        locked = LockedTable(table)

        yield locked

        if table.lesson.quick_bots and table.lesson.running:
            locked.move_bots()
        locked.save()
        transaction.on_commit(lambda: replay.remember(table, locked.game))
        updates.announce(*locked.channels())


def reschedule(table_id: int) -> None:
    """Work out again what is next due at a table, after a change to its bots or its lesson's timers."""
    with locked_table(table_id):
        pass


@contextmanager
def locked_lesson(lesson: Lesson) -> Iterator[None]:
    """Hold a lesson's lock and its tables', and read the lesson afresh. Afterwards redraw every screen in the room."""
    with transaction.atomic():
        lesson.refresh_from_db(from_queryset=Lesson.objects.select_for_update(no_key=True))
        lesson.tables.update(version=F("version") + 1)
        yield
        updates.announce(updates.room_channel(lesson.pk), updates.console_channel(lesson.pk))
