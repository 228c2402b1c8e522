"""A class that plays Long Run quickly, for the projector and the debrief to show."""

from random import Random

from accounts import classes
from accounts.rosters import ListedStudent
from games.lessons import running
from games.lessons.locking import locked_table
from games.lessons.models import Logged
from games.rules.long_run import bots, history
from tests.support.lessons import seat_at, table_of

SHORT = {"years": "20", "years_per_turn": "5"}


def made_up_years(*stocks):
    """The option for twenty years from 1901. Stocks return these percents first, and then 10% a year."""
    percents = [*stocks, *[10] * (20 - len(stocks))]
    return history.to_option([history.RealYear(1901 + n, 100 * rate, 400, 0) for n, rate in enumerate(percents)])


def long_run(cast, more_students=0, **options):
    """Started, with the students seated in order: Ada, Ben, Cleo and then the others."""
    names = [ListedStudent(f"Pupil{number}", "Example") for number in range(more_students)]
    classes.create_students(cast.classroom, names, None)
    lesson = running.create(cast.teacher, "long-run", SHORT | options, cast.classroom)
    lesson.tables.update(seed="the same dice each time")
    for index, player in enumerate(lesson.players.order_by("user")):
        lesson.players.filter(pk=player.pk).update(seat=seat_at(lesson, index))
    running.start(lesson)
    return lesson


def play_turns(lesson, strategies, turns=40):
    """Each seat in turn has the next strategy. The timer plays for one whose strategy is None, or who has none."""
    with locked_table(table_of(lesson).pk) as locked:
        game = locked.game
        last = game.round + turns
        while not game.over and game.round < last:
            seat = game.waiting()[0]
            strategy = strategies[seat] if seat < len(strategies) else None
            if strategy:
                player = locked.seated[seat][0]
                locked.play(seat, strategy(game, seat, Random(seat)), Logged.By.PLAYER, player)
            else:
                locked.play_default(seat)


def three_ways(cast, **options):
    """Played to the end: Ada in the index fund, Ben in Savings, and Cleo in one company."""
    lesson = long_run(cast, **options)
    play_turns(lesson, [bots.INDEX_FUND, bots.ALL_SAVINGS, bots.ONE_COMPANY])
    return lesson
