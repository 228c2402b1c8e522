"""Turning the game's debrief, which is in cents, into the figures that a lesson asks about."""

from games.rules.long_run import debrief as rules
from games.rules.long_run.cents import dollars
from games.rules.long_run.costly import KEPT_UP
from games.rules.long_run.luck import luck_of
from smg.teaching.long_run.debrief import CostlyMove, Debrief, Luck, Outcome


def for_a_lesson(debrief: rules.Debrief, seat: int, game_id: int) -> Debrief:
    own = debrief.seats[seat]
    return Debrief(
        game=game_id,
        own=_outcome(own),
        rival=_outcome(debrief.rival),
        costly_moves=[CostlyMove(move.year, dollars(move.cost), move.kind in KEPT_UP) for move in own.costliest],
    )


def _outcome(result: rules.Result | rules.SeatResult) -> Outcome:
    """In the game's split, whatever took money away is below zero."""
    split = result.split
    return Outcome(
        put_in=dollars(split.put_in),
        growth=dollars(split.growth),
        fees=dollars(-split.fees),
        tax=dollars(-split.tax),
        card_interest=dollars(-split.card_interest),
        final_balance=dollars(result.score - split.inflation),
        result=dollars(result.score),
        middle=dollars(result.lives.middle),
        worst_tenth=dollars(result.lives.worst_tenth),
        luck=Luck(luck_of(result.lives)),
    )
