"""Keep the next payment safe, spread the rest, buy dividends early, and pay out fast near the end."""

from random import Random

from games.engine import loans
from games.engine.game import View
from games.engine.moves import Choice, Move, move
from games.rules.holding.cards import COMPANIES, SPECULATIONS, Company, Crime
from games.rules.holding.deals import Side, Swap
from games.rules.holding.view import FirmRow

PERCENT_BY_RISK = {1: 40, 2: 35, 3: 15, 4: 10}
PAYS_ONE_PART_IN = 15  # of its capital and stakes, until the end is near
DIVIDENDS_COUNTED = 5


def choose(view: View, choices: list[Choice], random: Random) -> Move:
    for offer in view["offers"]:
        if offer.to == view["me"]:
            return move("accept" if _worth_taking(view, offer.terms) else "decline", offer=offer.id)

    own: FirmRow = view["own"]
    spare = view["capital"] - view["least_payment"]
    match view["phase"]:
        case "invest":
            no_orders = dict.fromkeys(choices[0].values, 0)
            return Move("allocate", no_orders | spread(spare, random))
        case "cards":
            best = max(own.hand, key=lambda card: _value(view, card.key))
            return move("present", card=best.key)
        case "privilege" | "lot":
            return _buy_or_pass(view, view["lot"], spare, random)
        case "deals":
            return move("done")
        case _:
            return move("pay", k=_payment(view, assets=view["capital"] + own.staked))


def spread(capital: int, random: Random) -> dict[str, int]:
    """Orders for one random speculation at each level of risk."""
    orders = {}
    for risk, percent in PERCENT_BY_RISK.items():
        key = random.choice([speculation.key for speculation in SPECULATIONS.values() if speculation.risk == risk])
        orders[key] = max(capital, 0) * percent // 100
    return orders


def _value(view: View, key: str) -> int:
    """A company is worth its next few dividends, and any other card nothing."""
    if key not in COMPANIES:
        return 0
    later_rounds: int = view["rounds_left"] - 1
    return COMPANIES[key].dividend * min(later_rounds, DIVIDENDS_COUNTED)


def _buy_or_pass(view: View, lot: Company | Crime, spare: int, random: Random) -> Move:
    """It spends half its spare capital at most, and commits no crimes."""
    most = min(_value(view, lot.key), spare // 2)
    if isinstance(lot, Crime) or most < lot.price:
        return move("pass")
    if view["phase"] == "privilege":
        return move("take")
    return move("bid", k=random.randint(lot.price, most))


def _payment(view: View, assets: int) -> int:
    """The most, once it could reach the goal or doubling to the last round would use up what it has."""
    least: int = view["least_payment"]
    most: int = view["most_payment"]
    doubling_to_the_end = most * (2 ** view["rounds_left"] - 1)
    goal_in_reach = assets + view["wealth"][view["me"]] >= view["options"]["goal"]
    if goal_in_reach or doubling_to_the_end <= 2 * assets:
        return most
    return min(max(assets // PAYS_ONE_PART_IN, least), most)


def _worth_taking(view: View, terms: loans.Loan | Swap) -> bool:
    if isinstance(terms, loans.Loan):
        return loans.worth_to(view["me"], terms, view["cash"])
    if not all(_can_be_given(view, side) for side in terms):
        return False
    return _worth(view, terms.offered) > _worth(view, terms.wanted)


def _can_be_given(view: View, side: Side) -> bool:
    firm: FirmRow = view["firms"][side.seat]
    belongings = {*firm.company_names, *(card.key for card in firm.hand)}
    return side.capital <= view["cash"][side.seat] and belongings.issuperset(side.belongings)


def _worth(view: View, side: Side) -> int:
    """A card in hand counts as 1. A company takes its stake with it."""
    firm: FirmRow = view["firms"][side.seat]
    worth = side.capital + sum(_value(view, key) if key in firm.company_names else 1 for key in side.belongings)
    stuck = sum(owned.stake for owned in firm.companies if owned.company.key in side.belongings)
    return worth + stuck
