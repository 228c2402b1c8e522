"""Playing Long Run for lesson 10, without the game's own pages."""

from games.lessons import running
from games.lessons.locking import locked_table
from games.lessons.models import Lesson, Logged
from games.rules.long_run.bots import plan_move
from smg.teaching.long_run import opening
from tests.support.lessons import table_of

INDEX = {"index": 100}
SAVINGS = {"savings": 100}


def class_game(assignment, cast, after=0):
    """Opened and started, with a market in which stocks do well."""
    opened = opening.open_game(assignment, cast.classroom, cast.teacher, after)
    game = Lesson.objects.get(pk=opened.id)
    game.tables.update(seed=f"a good market {after}")
    running.start(game)
    return game


def game_alone(student):
    return student.lessons.filter(practice=True).first()


def play(game, splits, turns=None):
    """Each student chooses their split in the next turn. The timer plays the rest, for so many turns or to the end."""
    with locked_table(table_of(game).pk) as locked:
        last_turn = locked.game.round + turns - 1 if turns else None
        for student, split in splits.items():
            player = game.players.get(user=student)
            chosen = plan_move(locked.game.legal(player.seat.index), **split)
            locked.play(player.seat.index, chosen, Logged.By.PLAYER, player.pk)
        while not locked.game.over and (last_turn is None or locked.game.round <= last_turn):
            locked.play_default(locked.game.waiting()[0])
