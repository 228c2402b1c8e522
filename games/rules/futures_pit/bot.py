"""Follow each commodity's lean, and keep enough cash for a bad card."""

from random import Random

from games.engine.game import View
from games.engine.moves import Choice, Move, move
from games.rules.futures_pit.desks import Opening, Position

RESERVE = 10_000


def choose(view: View, choices: list[Choice], random: Random) -> Move:
    if view["asked_to_end"]:
        return move("vote_end", vote="yes")  # a bot never keeps people at the table

    match view["phase"]:
        case "open":
            return _open_or_pass(view["opening"])
        case "margin":
            return _surrender(view["desk"].positions)
        case _:
            return move("roll")


def _open_or_pass(opening: Opening) -> Move:
    """As many contracts as leave it the reserve, and no chance of a margin call on the next card."""
    lean = opening.commodity.lean
    if lean == 0:
        return move("pass")

    side = "long" if lean > 0 else "short"
    for lot in reversed(opening.lots):
        account = lot.accounts.get(side)
        if account and account.cash >= RESERVE and account.risk.loss <= account.cash:
            return move("open", side=side, n=lot.size)
    return move("pass")


def _surrender(positions: list[Position]) -> Move:
    """From the position that is least likely to gain."""
    worst = min(positions, key=lambda position: position.signed_size * position.commodity.lean)
    return move("surrender", commodity=worst.commodity.name)
