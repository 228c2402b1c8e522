"""Version 0.1.0.dev0 logged only the seat of a move. Nobody who cannot have made one is credited with it."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.support.server import Site

STORED = Path(__file__).parent / "0.1.0.dev0/smg.sqlite3.gz"

# Bots made all of the stored moves. In one lesson, this makes them moves that the seats made on their own boards.
# Ada has opened it, Ben never has, and Cleo's seat is as erasing her would have left it.
AS_IF_PLAYED = """
CREATE TEMP VIEW ring AS
    SELECT p.id, p.seat_id, u.first FROM lessons_player p
    JOIN lessons_lesson l ON l.id = p.lesson_id JOIN accounts_user u ON u.id = p.user_id
    WHERE l.game = 'commodity-ring';
UPDATE lessons_logged SET "by" = 'player'
    WHERE table_id IN (SELECT table_id FROM lessons_seat WHERE id IN (SELECT seat_id FROM ring));
UPDATE lessons_player SET seen_at = '2026-10-13 14:00:00' WHERE id IN (SELECT id FROM ring WHERE first = 'Ada');
DELETE FROM lessons_player WHERE id IN (SELECT id FROM ring WHERE first = 'Cleo');
UPDATE accounts_user SET first = 'Ben', last = 'Else' WHERE first = 'Cleo';
"""
READ = """
import json
from games.lessons.models import Lesson, Seat
from games.lessons.results import results

def read(game):
    lesson = Lesson.objects.get(game=game)
    return {
        "results": {r.person.name: [r.part.name, r.moves_made, r.place is not None] for r in results(lesson)},
        "seats": {seat.name.rstrip("123") if seat.bot else seat.name: seat.bot for seat in Seat.objects.at(lesson)},
    }

print(json.dumps([read("commodity-ring"), read("holding")]))
"""


def test_stored_moves_are_credited_only_to_those_who_could_have_made_them(tmp_path):
    database = tmp_path / "data/smg.sqlite3"
    database.parent.mkdir()
    database.write_bytes(gzip.decompress(STORED.read_bytes()))
    with closing(sqlite3.connect(database)) as stored:
        stored.executescript(AS_IF_PLAYED)
    site = Site(tmp_path)
    assert site.run("migrate").returncode == 0

    played, left_to_bots = json.loads(site.python(READ))
    assert played == {
        "results": {"Ada Example": ["PLAYED", 2, True], "Ben Example": ["NEVER_MOVED", 0, False]},
        "seats": {"Ada E": False, "Ben E": False, "Bot ": True},
    }
    assert left_to_bots == {
        "results": {name: ["NEVER_MOVED", 0, False] for name in ("Ada Example", "Ben Example", "Ben Else")},
        "seats": {"Ada E": False, "Ben E 1": False, "Ben E 2": False},
    }
