"""Buy at or below a stock's starting price, go to every meeting, and sell above it."""

from random import Random

from games.engine.game import View
from games.engine.moves import Choice, Move, move
from games.rules.quote_board.board import STARTS

SPENDS = 0.8


def choose(view: View, choices: list[Choice], random: Random) -> Move:
    match view["phase"]:
        case "jobs":
            return move("set_job", job=random.choice((200, 300)))
        case "door":
            return move("turn_in")
        case "fee":
            return move("sell_at_floor", **view["enough"])
        case "buy":
            stock = view["stocks"][view["here"]["stock"]]
            cash = view["cash"][view["me"]]
            count = int(SPENDS * cash) // stock["price"] if stock["price"] <= stock["usual"] else 0
            count = view["most"] if view["here"]["kind"] == "door" else count
            return move("buy", n=count) if count else move("pass")
    if "restart" in view["can"] or "roll" not in view["can"]:
        return move("restart") if "restart" in view["can"] else move("enter", start=random.choice(STARTS))
    for stock in view["stocks"].values():
        if stock["own"] and stock["price"] > stock["usual"] and stock["name"] != view["meeting"]:
            return move("sell", stock=stock["stock"], n=stock["own"])
    return move("roll")
