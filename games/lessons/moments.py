"""A table's big moments, for the projector: what its game highlights, each change of leader, and the win.

A game keeps no times, so they are found by following the log. Its rows' ids put all tables' moments in one order.
"""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from games.engine.game import Game
from games.engine.moves import Move
from games.engine.words import Seat, Words, series
from games.engine.words import gettext as _
from games.lessons.models import Table
from games.lessons.replay import TABLES_REMEMBERED, Snapshot, opening
from smg.common.cache import RevisionCache

MOMENTS_KEPT = 3


class Moment(NamedTuple):
    order: tuple[int, int]  # the id of the move that made it, and its place among that move's moments
    line: Words


class Story(NamedTuple):
    """A table's game so far."""

    snapshot: Snapshot
    leaders: list[int]  # the last side to end a round in the lead
    moments: list[Moment]  # the latest few, with the oldest first
    moves_made: Counter[tuple[int | None, str]]  # by their seat and their `Logged.By`


@dataclass
class Bookmark:
    story: Story


# As in `replay`, a request follows only the moves that this process has not seen.
_bookmarks: RevisionCache[Bookmark] = RevisionCache(TABLES_REMEMBERED)


def story_of(table: Table) -> Story:
    bookmark = _bookmarks.get((table.lesson.code, table.number), table.undos, lambda: Bookmark(_opening(table)))
    story = bookmark.story
    if story.snapshot.moves < table.moves:
        story = bookmark.story = _continued(story, table)
    return story


def leaders_of(game: Game) -> list[int]:
    """The seats in first place. While all are level, nobody leads."""
    places = game.places()
    return [seat for seat in game.seats if places[seat] == 1] if max(places) > 1 else []


def _opening(table: Table) -> Story:
    return Story(Snapshot.of(opening(table), 0), leaders=[], moments=[], moves_made=Counter())


def _continued(story: Story, table: Table) -> Story:
    # After an undo the log is another story's. Then this finds no rows, and the next redraw starts afresh.
    log = table.log.filter(number__gt=story.snapshot.moves, table__undos=table.undos)
    rows = list(log.values_list("pk", "seat", "name", "args", "by"))

    game = story.snapshot.copy_of_game()
    leaders = story.leaders
    moments = list(story.moments)
    moves_made = story.moves_made.copy()
    for move_id, seat, name, args, by in rows:
        moves_made[seat, by] += 1
        round_played = game.round
        highlights_told = len(game.highlights)
        game.play(seat, Move(name, args))

        lines = [game.news[place] for place in game.highlights[highlights_told:]]
        if game.over:
            lines.append(_result(game))
        elif game.round != round_played:  # Within a round, the lead may only show who has moved first.
            new_leaders = leaders_of(game)
            is_a_clear_lead = len({game.side_of(leader) for leader in new_leaders}) == 1
            if is_a_clear_lead and new_leaders != leaders:
                leaders = new_leaders
                lines.append(_new_lead(game, leaders, round_played))
        moments += [Moment((move_id, place), line) for place, line in enumerate(lines)]

    snapshot = Snapshot.of(game, story.snapshot.moves + len(rows))
    return Story(snapshot, leaders, moments[-MOMENTS_KEPT:], moves_made)


def _new_lead(game: Game, leaders: list[int], number: int) -> Words:
    return _(
        "{seats} took the lead in {round} {number}.", seats=_named(leaders), round=game.about.round_name, number=number
    )


def _result(game: Game) -> Words:
    winners = leaders_of(game)
    return _("{seats} won!", seats=_named(winners)) if winners else _("The game ended in a tie.")


def _named(seats: list[int]) -> Words:
    return series(map(Seat, seats), " and ")
