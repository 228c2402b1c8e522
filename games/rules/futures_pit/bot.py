"""Follow each commodity's lean, and keep enough cash for a bad card."""

from random import Random

from games.engine.game import View
from games.engine.moves import Choice, Move, move

RESERVE = 10_000


def choose(view: View, choices: list[Choice], random: Random) -> Move:
    if view["asked_to_end"]:
        return move("vote_end", vote="yes")  # a bot never keeps people at the table
    if view["phase"] == "margin":
        worst = min(view["held"], key=lambda square: square["own"] * (square["rises"] - square["falls"]))
        return move("surrender", commodity=worst["name"])
    if view["phase"] != "open":
        return move("roll")
    here = view["here"]
    side = "long" if here["rises"] > here["falls"] else "short"
    count = min(view["most"][side], (view["cash"][view["me"]] - RESERVE) // here["deposit"])
    return move("open", side=side, n=count) if count > 0 and here["rises"] != here["falls"] else move("pass")
