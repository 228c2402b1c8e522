"""Keep the next payment safe, spread the rest, buy dividends early, and pay out fast near the end."""

from random import Random
from typing import Any

from games.engine import loans
from games.engine.game import View
from games.engine.moves import Choice, Move, move
from games.rules.holding.cards import CARDS, SPECULATIONS

SPLIT = {1: 40, 2: 35, 3: 15, 4: 10}  # percent, by risk
PAYS_ONE_PART_IN = 15


def spread(capital: int, random: Random) -> dict[str, int]:
    """Over one speculation at each level of risk."""
    levels = {risk: [key for key, card in SPECULATIONS.items() if card["risk"] == risk] for risk in SPLIT}
    return {random.choice(levels[risk]): max(capital, 0) * share // 100 for risk, share in SPLIT.items()}


def choose(view: View, choices: list[Choice], random: Random) -> Move:
    for offer in view["offers"]:
        if offer.to == view["me"]:
            return move("accept" if _worth_taking(view, offer.terms) else "decline", offer=offer.id)
    own = view["own"]
    spare = view["capital"] - view["least_to_pay"]
    match view["phase"]:
        case "invest":
            return Move("allocate", dict.fromkeys(choices[0].values, 0) | spread(spare, random))
        case "cards":
            return move("present", card=max(own["hand"], key=lambda card: _value(view, card["key"]))["key"])
        case "pay":
            (least, most) = view["payments"]
            assets = view["capital"] + own["staked"]
            near_the_end = most * (2 ** view["rounds_left"] - 1) <= 2 * assets
            in_reach = assets + view["wealth"][view["me"]] >= view["options"]["goal"]
            return move(
                "pay", k=most if near_the_end or in_reach else min(max(assets // PAYS_ONE_PART_IN, least), most)
            )
        case "deals":
            return move("done")
    lot = view["lot"]
    most = min(_value(view, lot["key"]), spare // 2)
    if lot["kind"] != "company" or most < lot["minimum"]:
        return move("pass")
    return move("take") if view["phase"] == "privilege" else move("bid", k=random.randint(lot["minimum"], most))


def _value(view: View, key: str) -> int:
    """A company is worth its next five dividends. The bot commits no crimes."""
    return int(CARDS[key].get("dividend", 0) * min(view["rounds_left"] - 1, 5))


def _worth_taking(view: View, terms: dict[str, Any]) -> bool:
    if "loan" in terms:
        return loans.worth_to(view["me"], terms["loan"], view["cash"])
    worth = []
    for seat, amount, keys in terms["sides"]:
        owned, hand = ([card["key"] for card in view["firms"][seat][part]] for part in ("companies", "hand"))
        if amount > view["cash"][seat] or not set(keys) <= {*owned, *hand}:
            return False
        staked = sum(k for tile in view["tiles"] if tile["key"] in keys for _, k in tile["stakes"])
        worth.append(amount + staked + sum(_value(view, key) if key in owned else 1 for key in keys))
    return bool(worth[0] > worth[1])
