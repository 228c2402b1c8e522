"""Long Run's debrief for a table. Its thousand lives are worked out once, however many people open it."""

import json

from games.lessons import replay, results
from games.lessons.models import BY_A_PERSON, Table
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
    history = (table.pk, table.seed, json.dumps(game.options))
    plans = game.books.plans[: len(game.books.past)]
    missed = _missed_turns(table, game)
    revision = (plans.shape, plans.tobytes(), tuple(missed.values()))
    whole = _debriefs.get(history, revision, lambda: debrief(game, missed))

    played = [whole.seats[seat] for seat in results.places_at(table, game)]
    return whole._replace(seats=[_placed_among(result, played) for result in whole.seats])


def _missed_turns(table: Table, game: LongRun) -> dict[int, frozenset[int]]:
    """By seat, the first year of each turn that was played before it joined, by the timer or by a bot."""
    was_chosen = {seat: [False] * game.turns_before_joining[seat] for seat in game.seats}
    for seat, by in table.log.filter(number__lte=table.moves).values_list("seat", "by"):
        if seat is not None:
            was_chosen[seat].append(by in BY_A_PERSON)

    # A stopped game may have moves for a turn that was never played.
    turns = game.books.turns()
    return {
        seat: frozenset(turn for turn, chosen in zip(turns, choices, strict=False) if not chosen)
        for seat, choices in was_chosen.items()
    }


def _placed_among(result: SeatResult, played: list[SeatResult]) -> SeatResult:
    lives = result.lives
    return result._replace(
        place=1 + sum(other.score > result.score for other in played),
        place_by_middle=1 + sum(other.lives.middle > lives.middle for other in played),
        place_by_worst_tenth=1 + sum(other.lives.worst_tenth > lives.worst_tenth for other in played),
    )
