"""Buy at or below a stock's starting price, go to every meeting, and sell above that price."""

from random import Random

from games.engine.game import View
from games.engine.moves import Choice, Move, move
from games.rules.quote_board.content import STARTS
from games.rules.quote_board.fees import Sale
from games.rules.quote_board.view import Landing, Quote

BEST_JOBS = (200, 300)  # on average, these pay half as much again as the other two
SHARE_OF_CASH_SPENT = 0.8


def choose(view: View, choices: list[Choice], random: Random) -> Move:
    match view["phase"]:
        case "jobs":
            return move("set_job", job=random.choice(BEST_JOBS))
        case "door":
            return move("turn_in")
        case "buy":
            return _buy_or_pass(view["landing"], cash=view["cash"][view["me"]])
        case "fee":
            sale: Sale = view["suggested_sale"]
            return move("sell_at_floor", stock=sale.stock.key, n=sale.shares)

    if "restart" in view["can"]:
        return move("restart")
    if "roll" not in view["can"]:
        return move("enter", start=random.choice(STARTS))
    return _sell_or_roll(view["quotes"], view["meeting"])


def _buy_or_pass(landing: Landing, cash: int) -> Move:
    quote = landing.quote
    if landing.at_door:
        shares = landing.most_to_buy
    elif quote.price <= quote.stock.starting_price:
        shares = int(SHARE_OF_CASH_SPENT * cash) // quote.price
    else:
        shares = 0
    return move("buy", n=shares) if shares else move("pass")


def _sell_or_roll(quotes: list[Quote], meeting: str) -> Move:
    """It keeps the shares that are about to earn free ones at a meeting."""
    for quote in quotes:
        if quote.own and quote.price > quote.stock.starting_price and quote.stock.key != meeting:
            return move("sell", stock=quote.stock.key, n=quote.own)
    return move("roll")
