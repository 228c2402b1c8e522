"""Follow each commodity's lean, and keep enough cash for a bad card."""

from random import Random

from games.engine.game import View
from games.engine.moves import Choice, Move, move
from games.rules.futures_pit.content import Commodity
from games.rules.futures_pit.view import Market

RESERVE = 10_000


def choose(view: View, choices: list[Choice], random: Random) -> Move:
    if view["asked_to_end"]:
        return move("vote_end", vote="yes")  # a bot never keeps people at the table

    match view["phase"]:
        case "open":
            return _open_or_pass(view["on_offer"], view["most_to_open"], cash=view["cash"][view["me"]])
        case "margin":
            return _surrender(view["held"])
        case _:
            return move("roll")


def _open_or_pass(commodity: Commodity, most_to_open: dict[str, int], cash: int) -> Move:
    side = "long" if commodity.lean > 0 else "short"
    affordable = (cash - RESERVE) // commodity.deposit
    count = min(most_to_open[side], affordable)
    if commodity.lean == 0 or count <= 0:
        return move("pass")
    return move("open", side=side, n=count)


def _surrender(held: list[Market]) -> Move:
    """From the position that is least likely to gain."""
    worst = min(held, key=lambda market: market.own * market.commodity.lean)
    return move("surrender", commodity=worst.commodity.name)
