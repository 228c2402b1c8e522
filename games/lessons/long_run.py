"""Long Run's debrief for a table. Its thousand lives are worked out once, however many people open it."""

import json

from games.lessons import replay, results
from games.lessons.models import Table
from games.rules.long_run.debrief import Debrief, SeatResult, debrief
from games.rules.long_run.game import LongRun
from smg.common.cache import RevisionCache

DEBRIEFS_REMEMBERED = 300

_debriefs: RevisionCache[Debrief] = RevisionCache(DEBRIEFS_REMEMBERED)


def game_at(table: Table) -> LongRun:
    """To read, and not to play on."""
    game = replay.shared_state_of(table)
    assert isinstance(game, LongRun)
    return game


def debrief_of(table: Table) -> Debrief | None:
    """None until the game is over. Places are counted among the seats that a person played."""
    game = game_at(table)
    if not game.over:
        return None

    # It is filed under all that it depends on, so no undo can make it wrong.
    history = (table.seed, json.dumps(game.options))
    plans = game.books.plans[: len(game.books.past)]
    whole = _debriefs.get(history, (plans.shape, plans.tobytes()), lambda: debrief(game))

    played = [whole.seats[seat] for seat in results.places_at(table, game)]
    return whole._replace(seats=[_placed_among(result, played) for result in whole.seats])


def _placed_among(result: SeatResult, played: list[SeatResult]) -> SeatResult:
    lives = result.lives
    return result._replace(
        place=1 + sum(other.score > result.score for other in played),
        place_by_middle=1 + sum(other.lives.middle > lives.middle for other in played),
        place_by_worst_tenth=1 + sum(other.lives.worst_tenth > lives.worst_tenth for other in played),
    )
