"""Price in the middle, keep quality and stock up, stay out of debt, and guess at Challenges."""

from random import Random
from typing import Any

from games.engine import loans
from games.engine.game import View
from games.engine.moves import Choice, Move, move
from games.rules.venture.finance import MOST_SOLD, UNIT_COST

PRICES = (25, 30, 35)
FULL_SHELF = 2200
RESERVE = 8000


def choose(view: View, choices: list[Choice], random: Random) -> Move:
    for offer in view["offers"]:
        if offer.to == view["me"]:
            return move("accept" if _worth_taking(view, offer.terms) else "decline", offer=offer.id)
    phase = view["phase"]
    businesses = view["own"]["businesses"]
    if view["decision"]:
        budget = max(view["cash"][view["me"]] - RESERVE * (phase != "restock"), 0) // len(businesses)
        numbers = [
            _pick(view, business, picks, budget, random)
            for business, (_, picks) in zip(businesses, view["picks"], strict=True)
        ]
        return Move(view["decision"], {f"b{n}": number for n, number in enumerate(numbers)})
    if phase == "challenge" and view["question"]["options"]:
        return move("answer", n=random.randrange(len(view["question"]["options"])))
    if phase == "loan":
        return move("repay", amount=max(min(view["own"]["debt"], view["cash"][view["me"]] - RESERVE), 0))
    if phase == "success":
        return move("vote_stop", vote="yes")  # a bot never keeps people at the table
    return Move("hand_in", dict.fromkeys(choices[0].values, 0)) if phase == "worksheet" else move("pass")


def _pick(view: View, business: View, picks: list[tuple[int, str, int]], budget: int, random: Random) -> int:
    if view["phase"] == "restock":
        return int(max(min(view["cap"], FULL_SHELF - business["units"], budget // UNIT_COST), 0))
    wanted = {"price": random.choice(PRICES), "marketing": 1 - business["brand"], "quality": 2, "staffing": 3}[
        view["phase"]
    ]
    return min((number for number, _, cost in picks if cost <= budget), key=lambda number: abs(number - wanted))


def _worth_taking(view: View, terms: dict[str, Any]) -> bool:
    if "loan" in terms:
        return loans.worth_to(view["me"], terms["loan"], view["cash"])
    buyer, seller, what, n, price = terms["sale"]
    owner = view["owners"][seller]
    buying = buyer == view["me"]
    left = sum(b["units"] for b in owner["businesses"]) if what == "units" else MOST_SOLD - sum(owner["sold"].values())
    if n > left or price > max(view["cash"][buyer], 0):
        return False
    if what == "percent":
        return bool(price <= owner["equity"] * n / 100 if buying else price >= 2 * max(owner["equity"], 1000) * n / 100)
    return bool(price <= UNIT_COST * n if buying else price >= 3 * UNIT_COST * n)
