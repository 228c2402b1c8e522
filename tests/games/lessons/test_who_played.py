"""A lesson full of mishaps, beside a record of its own of who really moved. The export must always match that record.

The record never reads who the log says made a move. It reads only each new move's seat, and knows the rest itself.
"""

from collections import Counter
from contextlib import suppress
from random import Random
from typing import NamedTuple

import pytest

from accounts.models import User
from games.engine import simulation
from games.engine.moves import Illegal
from games.lessons import guests, locking, passing, play, replay, running, seating, timers, undoing
from games.lessons.models import Logged, Seat
from games.pages.export import result_rows
from smg.coursework import erasure, moves
from tests.support.cast import make_class
from tests.support.lessons import game_at, table_of

STUDENTS = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
COMPARED = ["Name", "Table", "Seat letter", "Moves", "Missed", "Moves by a bot", "Place", "Score"]


class Played(NamedTuple):
    seat: int
    kind: str  # person, bot or timer
    credited: frozenset
    present: frozenset


class Record:
    """People are known by their player's id, or by the name that was typed for them."""

    def __init__(self, lesson):
        self.names = {}
        self.students = set()
        self.gone = set()
        self.sitting = {}  # each person's table and seat
        self.typed = {}  # the name typed for a table and seat
        self.bots = set()
        self.played = {}  # each table's moves
        self.undone = {}  # for each table, what its moves were before each Undo
        self.finishers = {}  # who was in each seat of a finished table
        for player in lesson.players.all():
            self.names[player.pk] = f"{player.user.first} Example"
            self.students.add(player.pk)
            self.sitting[player.pk] = (player.seat.table.number, player.seat.index)

    def people_in(self, place):
        people = frozenset(person for person, seat in self.sitting.items() if seat == place)
        return people or frozenset([self.typed[place]] if place in self.typed else [])

    def stand_up(self, person):
        place = self.sitting.pop(person, None)
        if place and place not in self.sitting.values() and place not in self.finishers:
            if place in self.typed:
                self.bots.discard(place)
            else:
                self.bots.add(place)

    def sit(self, person, place):
        self.stand_up(person)
        self.sitting[person] = place
        self.bots.discard(place)

    def note_move(self, number, seat, kind, mover=None):
        present = self.people_in((number, seat))
        self.played[number].append(Played(seat, kind, frozenset([mover]) if mover else present, present))

    def rows(self, games):
        rows = []
        for number, game in games.items():
            for seat in game.seats:
                rows += self._rows_for(number, seat, game)
        listed = {row[0] for row in rows}
        for person, name in self.names.items():
            is_still_a_guest = isinstance(person, int) and person not in self.gone
            if name not in listed and (person in self.students or is_still_a_guest):
                rows.append((name, "", "", 0, 0, 0, "", ""))
        return rows

    def _rows_for(self, number, seat, game):
        played = [move for move in self.played[number] if move.seat == seat]
        at_end = self.finishers.get((number, seat), self.people_in((number, seat)))
        took_part = {person for move in played if move.kind == "person" for person in move.present}
        counts = Counter((move.kind, person) for move in played for person in move.credited)
        by_bot = sum(move.kind == "bot" for move in played)

        for person in at_end | took_part | {person for kind, person in counts if kind == "timer"}:
            if person in self.names:
                result = (game.places()[seat], game.wealth(seat)) if person in at_end & took_part else ("", "")
                tally = (counts["person", person], counts["timer", person], by_bot)
                yield (self.names[person], number, "ABCD"[seat], *tally, *result)


class Classroom:
    """Each mishap is done to the lesson and noted in the record. It returns True if there was anything to do."""

    def __init__(self, cast, clock, game, random):
        self.teacher = cast.teacher
        self.clock = clock
        self.random = random
        classroom = make_class(cast.teacher, "Mishaps", Team=STUDENTS)
        self.lesson = running.create(cast.teacher, game, {"move_seconds": 15}, classroom)
        seating.seat_everyone(self.lesson, 3)
        for table in self.lesson.tables.all():
            self.lesson.tables.filter(pk=table.pk).update(seed=f"table {table.number}")
        running.start(self.lesson)
        self.record = Record(self.lesson)
        self.record.played = {table.number: [] for table in self.lesson.tables.all()}

    def games(self):
        return {number: game_at(self.lesson, number) for number in self.record.played}

    def any_table(self):
        table = table_of(self.lesson, self.random.choice(list(self.record.played)))
        return table, replay.state_of(table)

    def any_of(self, people):
        people = sorted(person for person in people if isinstance(person, int))
        return self.lesson.players.get(pk=self.random.choice(people)) if people else None

    def any_player(self):
        return self.any_of(self.record.names.keys() - self.record.gone)

    def any_student(self):
        return self.any_of(self.record.students - self.record.gone)

    def any_guest(self):
        return self.any_of(self.record.names.keys() - self.record.students)

    def waiting_seat(self, table, game):
        waiting = [] if game.over else game.waiting()
        return next((seat for seat in waiting if (table.number, seat) not in self.record.bots), None)

    def note_what_happened_by_itself(self):
        """A move that nobody was seen to make is a bot's if the seat has one, and otherwise the timer's."""
        record = self.record
        for number, played in record.played.items():
            table = table_of(self.lesson, number)
            for seat in table.log.exclude(seat=None).values_list("seat", flat=True)[len(played) :]:
                record.note_move(number, seat, "bot" if (number, seat) in record.bots else "timer")
            for place in [(number, seat) for seat in range(table.size)]:
                if table.over:
                    record.finishers.setdefault(place, record.people_in(place))
                else:
                    record.finishers.pop(place, None)

    # The mishaps

    def move(self):
        table, game = self.any_table()
        seat = self.waiting_seat(table, game)
        if seat is None:
            return False
        chosen = simulation.bot(game, seat, self.random)
        stamp = play.stamp(table, game, seat)
        player = self.any_of(self.record.people_in((table.number, seat)))
        if player and self.random.random() < 0.8:
            play.make_move(table.pk, seat, chosen, stamp, player_id=player.pk)
            self.record.note_move(table.number, seat, "person", player.pk)
        else:
            passing.pass_to(table.pk, seat)
            passing.take(table.pk, seat)
            play.make_move(table.pk, seat, chosen, stamp, Logged.By.FACILITATOR)
            self.record.note_move(table.number, seat, "person")
        self.record.undone.pop(table.number, None)
        return True

    def wait(self):
        for _ in range(self.random.choice([1, 5])):
            self.clock.skip(3)
            timers.run_timers()
        return True

    def skip(self):
        table, game = self.any_table()
        seat = self.waiting_seat(table, game)
        if seat is None:
            return False
        play.skip(table.pk, seat, play.stamp(table, game, seat))
        self.record.undone.pop(table.number, None)
        return True

    def undo(self):
        table, _game = self.any_table()
        played = self.record.played[table.number]
        undoable = [index for index, move in enumerate(played) if move.kind != "bot"]
        if not undoable:
            return False
        undoing.undo(table.pk, table.log.exclude(seat=None)[undoable[-1]].number, table.undos)
        self.record.undone.setdefault(table.number, []).append(played)
        self.record.played[table.number] = played[: undoable[-1]]
        return True

    def redo(self):
        number = next((number for number, undone in self.record.undone.items() if undone), None)
        if number is None:
            return False
        table = table_of(self.lesson, number)
        undoing.redo(table.pk, table.undos)
        self.record.played[number] = self.record.undone[number].pop()
        return True

    def reseat(self):
        player = self.any_player()
        seat = self.random.choice([None, *Seat.objects.at(self.lesson).order_by("pk")])
        seating.move_player(self.lesson, player, seat)
        if seat:
            self.record.sit(player.pk, (seat.table.number, seat.index))
        else:
            self.record.stand_up(player.pk)
        return True

    def change_bot(self):
        seat = self.random.choice(Seat.objects.at(self.lesson).order_by("pk"))
        place = (seat.table.number, seat.index)
        seating.set_bot(self.lesson, seat, bot=place not in self.record.bots)
        self.record.bots ^= {place}
        return True

    def end_a_game(self):
        table, _game = self.any_table()
        self.random.choice([play.call_time, play.call_time, play.stop])(table.pk)
        return True

    def add_table(self):
        number = len(self.record.played) + 1
        if number > 4:
            return False
        names = [f"Red {number}", f"Blue {number}"]
        seating.add_table(self.lesson, names)
        self.lesson.tables.filter(number=number).update(seed=f"table {number}")
        running.start_table(self.lesson, number)
        self.record.played[number] = []
        for seat, name in enumerate(names):
            self.record.typed[number, seat] = name
            self.record.names[name] = name
        return True

    def admit_a_guest(self):
        guest = guests.ask_to_join(self.lesson, f"Guest {self.random.getrandbits(32)}")
        self.record.names[guest.pk] = guest.nickname
        self._admit(guest, guest)
        return True

    def let_a_guest_back(self):
        guest = self.any_guest()
        if guest:
            self._admit(guests.ask_to_join(self.lesson, guest.nickname.upper()), guest)
            self.record.gone.discard(guest.pk)
        return guest is not None

    def _admit(self, asking, guest):
        """The lesson chooses the seat. It must be their own, or one in which no other child has played."""
        guests.admit(self.lesson, asking.pk)
        seat = Seat.objects.filter(players=guest).first()
        place = seat and (seat.table.number, seat.index)
        if guest.pk in self.record.sitting:
            assert place == self.record.sitting[guest.pk]
        elif seat:
            by_people = [move for move in self.record.played[place[0]] if move[:2] == (seat.index, "person")]
            assert not self.record.people_in(place)
            assert not by_people or guest.pk in by_people[-1].present
        if seat and place not in self.record.finishers:
            self.record.sit(guest.pk, place)

    def rename_a_guest(self):
        guest = self.any_guest()
        if guest:
            self.record.names[guest.pk] = f"Renamed {self.random.getrandbits(32)}"
            guests.rename(self.lesson, guest.pk, self.record.names[guest.pk])
        return guest is not None

    def remove_a_guest(self):
        guest = self.any_guest()
        if guest:
            guests.remove(self.lesson, guest.pk)
            self._note_gone(guest)
        return guest is not None

    def withdraw(self):
        player = self.any_student()
        moves.withdraw(player.user, self.teacher)
        self._note_gone(player)
        return True

    def erase(self):
        player = self.any_of(self.record.students)
        erasure.erase(User.objects.get(pk=player.user_id), self.teacher)
        self._note_gone(player)
        self.record.students.remove(player.pk)
        del self.record.names[player.pk]
        return True

    def _note_gone(self, player):
        self.record.stand_up(player.pk)
        self.record.gone.add(player.pk)


# How many times each run of mishaps is shuffled into a lesson.
MIX = {
    "move": 36,
    "wait": 8,
    "undo": 3,
    "undo undo redo redo": 2,
    "undo wait redo": 2,
    "undo reseat wait redo": 2,
    "reseat": 6,
    "skip": 3,
    "change_bot": 3,
    "admit_a_guest": 3,
    "let_a_guest_back": 3,
    "rename_a_guest": 2,
    "remove_a_guest": 2,
    "add_table": 2,
    "end_a_game": 2,
    "withdraw": 1,
    "erase": 2,
}


def export_of(lesson):
    heading, *rows = result_rows(lesson)
    return [tuple(row[heading.index(column)] for column in COMPARED) for row in rows]


@pytest.mark.parametrize(("game", "seed"), [("commodity-ring", 1), ("rate-board", 2), ("holding", 3), ("venture", 4)])
def test_the_export_always_matches_who_really_moved(cast, clock, monkeypatch, game, seed):
    random = Random(seed)
    for module in (locking, seating):
        monkeypatch.setattr(module, "Random", lambda: random)
    classroom = Classroom(cast, clock, game, random)
    runs = Counter(MIX).elements()
    mishaps = " ".join(sorted(runs, key=lambda run: random.random())).split()

    done = Counter()
    for mishap in mishaps:
        with suppress(Illegal):  # A refusal must change nothing, which the comparison checks.
            done[mishap] += getattr(classroom, mishap)()
        classroom.note_what_happened_by_itself()
        assert Counter(export_of(classroom.lesson)) == Counter(classroom.record.rows(classroom.games())), mishap

    assert done["move"] >= 15, done
    assert all(done[name] for name in ("undo", "redo", "reseat", "erase", "admit_a_guest")), done
