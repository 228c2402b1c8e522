"""Make the move that gains most on the rivals this turn."""

from random import Random

from games.engine.game import View
from games.engine.moves import Choice, Move, move
from games.rules.commodity_ring.ring import Preview

WHIM = 0.25  # Too little to outweigh a point, so it only chooses among equally good moves.


def choose(view: View, choices: list[Choice], random: Random) -> Move:
    previews: list[Preview] = []
    for at_one_stack in view["previews"]:
        previews += at_one_stack

    best = max(previews, key=lambda preview: _gain_on_rivals(preview, view["side"]) + WHIM * random.random())
    return move("play", distance=best.distance, keep=best.keep)


def _gain_on_rivals(preview: Preview, side: int) -> float:
    own_change = preview.changes[side]
    rivals = len(preview.changes) - 1
    rivals_average = (sum(preview.changes) - own_change) / rivals
    return own_change - rivals_average
