"""Buy where there is room to rise and no bust is near. Sell before the top, or the bottom."""

from random import Random

from games.engine.game import View
from games.engine.moves import Choice, Move, move
from games.rules.rate_board.track import COMMISSION

SAFE = range(6, 18)
TOO_HIGH = 22
TOO_LOW = 2


def choose(view: View, choices: list[Choice], random: Random) -> Move:
    me = view["me"]
    shares = view["shares"]
    for offer in view["offers"]:
        if offer.to == me:
            return move("accept" if _worth_taking(view, **offer.terms) else "decline", offer=offer.id)
    if view["phase"] != "trade":
        return choices[0].sample(random)
    for share in shares:
        if share["sell"] and not TOO_LOW < share["space"] < TOO_HIGH:
            return move("sell", share=share["number"], n=share["sell"])
    # From an odd space, a purchase lifts the price by a level: twice what its commission costs.
    rising = [share for share in shares if share["buy"] and share["space"] in SAFE and share["space"] % 2]
    if rising and view["round"] > 1:
        best = max(rising, key=lambda share: (share["own"], random.random()))
        return move("buy", share=best["number"], n=best["buy"])
    # Taking a profit frees cash for the next such purchase.
    for share in shares:
        if share["sell"] and share["price"] > share["paid"] + COMMISSION:
            return move("sell", share=share["number"], n=share["sell"])
    return move("end_turn")


def _worth_taking(view: View, buyer: int, seller: int, share: int, n: int, price: int) -> bool:
    row = view["shares"][share - 1]
    possible = view["cash"][buyer] >= n * price and dict(row["holders"]).get(seller, 0) >= n
    if not possible or (view["options"]["peer_trades"] == "quote" and price != row["price"]):
        return False
    return bool(price <= row["price"] and row["space"] in SAFE if buyer == view["me"] else price > row["price"])
