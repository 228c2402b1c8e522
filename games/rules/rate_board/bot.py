"""Buy where there is room to rise and no bust is near. Sell before the top, or the bottom."""

from random import Random

from games.engine.game import View
from games.engine.moves import Choice, Move, move
from games.rules.rate_board.records import Deal, ShareView
from games.rules.rate_board.track import COMMISSION

# Spaces on a share's track
SAFE_TO_BUY = range(6, 18)
SAFE_TO_HOLD = range(3, 22)


def choose(view: View, choices: list[Choice], random: Random) -> Move:
    for offer in view["offers"]:
        if offer.to == view["me"]:
            answer = "accept" if _is_worth_taking(view, offer.terms) else "decline"
            return move(answer, offer=offer.id)

    if view["phase"] == "trade":
        return _trade(view, random)
    return choices[0].sample(random)


def _trade(view: View, random: Random) -> Move:
    shares: list[ShareView] = view["shares"]
    sellable = [share for share in shares if share.can_sell]

    for share in sellable:
        if share.space not in SAFE_TO_HOLD:
            return move("sell", share=share.number, n=share.can_sell)

    # From an odd space, a purchase lifts the price by a level: twice what its commission costs.
    rising = [share for share in shares if share.can_buy and share.space in SAFE_TO_BUY and share.space % 2 == 1]
    if rising and view["round"] > 1:
        best = max(rising, key=lambda share: (share.held, random.random()))
        return move("buy", share=best.number, n=best.can_buy)

    # Taking a profit frees cash for the next such purchase.
    for share in sellable:
        if share.price > share.average_paid + COMMISSION:
            return move("sell", share=share.number, n=share.can_sell)

    return move("end_turn")


def _is_worth_taking(view: View, deal: Deal) -> bool:
    share: ShareView = view["shares"][deal.share - 1]

    # Things may have changed since the offer was made.
    if view["cash"][deal.buyer] < deal.cost or share.holders.get(deal.seller, 0) < deal.units:
        return False
    if view["options"]["peer_trades"] == "quote" and deal.price != share.price:
        return False

    if deal.buyer == view["me"]:
        return deal.price <= share.price and share.space in SAFE_TO_BUY
    return deal.price > share.price
