"""Which practice games are kept, and what it takes to go through a history again. `running` starts them."""

from typing import NamedTuple

from accounts.models import User
from games.engine.game import STOP, Game
from games.engine.moves import Illegal
from games.engine.words import gettext as _
from games.lessons import replay, results
from games.lessons.models import Lesson, Seat, Table
from games.rules import all_games

LATEST_KEPT = 20


class FirstTime(NamedTuple):
    """The finished game whose history is being played again, and the player's seat in it."""

    game: Game
    seat: int
    table: Table


def forget_earlier(user: User, game: str, sparing: Seat | None) -> None:
    """Make room for a new practice game. Of a whole-class game, the first to be finished and the latest few stay."""
    earlier = user.lessons.filter(practice=True, game=game)
    kept = []
    if all_games()[game].about.whole_class:
        newest_first = list(earlier.filter(tables__over=True).values_list("pk", flat=True))
        kept = newest_first[:LATEST_KEPT] + newest_first[-1:]
    if sparing:
        kept.append(sparing.table.lesson_id)
    earlier.exclude(pk__in=kept).delete()


def seat_to_replay(user: User, table: Table) -> Seat:
    """The user's seat at this table, if they may go through its history again."""
    if not table.lesson.about.whole_class:
        raise Illegal(_("This game cannot be played again with the same luck."))
    if not table.lesson.is_finished():
        raise Illegal(_("You can play it again once the game is over at every table."))

    for seat in table.seats.with_names():
        if any(player.user_id == user.pk for player in seat.people):
            return seat
    raise Illegal(_("You had no seat in that game."))


def last_round_of(table: Table) -> int | None:
    """The last to be played in full, if this game was cut short.

    Its replay ends there too. An ending can be taken back, and then nobody must know what comes next.
    """
    game = replay.state_of(table)
    if not table.log.filter(seat=None, name=STOP.name).exists():
        return game.round if game.time_called else None
    if game.round == 1:
        raise Illegal(_("That game was stopped in its first turn, so there is nothing to play again."))
    return game.round - 1


def first_time(lesson: Lesson) -> FirstTime | None:
    """None unless this is a replay of a game that is still stored, still over, and was really played."""
    seat = Seat.objects.filter(pk=lesson.replay_of_id or 0, table__over=True).select_related("table__lesson").first()
    if seat is None:
        return None
    game = replay.state_of(seat.table)
    was_played = seat.index in results.places_at(seat.table, game)
    return FirstTime(game, seat.index, seat.table) if was_played else None
