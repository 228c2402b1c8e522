"""Price in the middle, keep quality and stock up, stay out of debt, and guess at Challenges."""

from random import Random

from games.engine import loans
from games.engine.game import View
from games.engine.moves import BLANK, Choice, Move, move
from games.rules.venture.business import HIGH, UNIT_COST
from games.rules.venture.deals import FAIR_UNIT_PRICE, MOST_PERCENT_SOLD, Sale
from games.rules.venture.decisions import move_with
from games.rules.venture.forms import DecisionForm, Field
from games.rules.venture.street import Shop

PRICES = (25, 30, 35)
BRAND = 1
EMPLOYEES = 3
FULL_SHELF = 2200
RESERVE = 8000  # of cash, which it spends only on stock


def choose(view: View, choices: list[Choice], random: Random) -> Move:
    for offer in view["offers"]:
        if offer.to == view["me"]:
            return move("accept" if _worth_taking(view, offer.terms) else "decline", offer=offer.id)

    own: Shop = view["own"]
    cash = max(view["cash"][own.seat], 0)
    spare_cash = max(cash - RESERVE, 0)
    match view["phase"]:
        case "restock":
            return _restock(view["decision"], cash, view["restock_limit"])
        case "price" | "marketing" | "quality" | "staffing":
            return _decide(view["phase"], view["decision"], spare_cash, random)
        case "challenge" if view["challenge"].options:
            return move("answer", n=random.randrange(len(view["challenge"].options)))
        case "loan":
            return move("repay", amount=min(own.debt, spare_cash))
        case "worksheet":
            return Move("hand_in", dict.fromkeys(choices[0].values, BLANK))
        case "success":
            return move("vote_stop", vote="yes")  # a bot never keeps people at the table
        case _:
            return move("pass")


def _restock(form: DecisionForm, cash: int, limit: int) -> Move:
    affordable = cash // len(form.fields) // UNIT_COST
    room_on_shelves = [max(FULL_SHELF - field.business.units, 0) for field in form.fields]
    return move_with(form.move_name, [min(room, affordable, limit) for room in room_on_shelves])


def _decide(phase: str, form: DecisionForm, cash: int, random: Random) -> Move:
    """For each business, the pick that is nearest to what it wants, of those that it can afford."""
    budget = cash // len(form.fields)
    numbers = []
    for field in form.fields:
        affordable = [pick.number for pick in field.picks if pick.cost <= budget]
        numbers.append(_nearest(_wanted(phase, field, random), affordable))
    return move_with(form.move_name, numbers)


def _wanted(phase: str, field: Field, random: Random) -> int:
    by_phase = {
        "price": random.choice(PRICES),
        "marketing": BRAND - field.business.brand,
        "quality": HIGH - field.business.quality,
        "staffing": EMPLOYEES,
    }
    return by_phase[phase]


def _nearest(wanted: int, numbers: list[int]) -> int:
    return min(numbers, key=lambda number: abs(number - wanted))


def _worth_taking(view: View, terms: loans.Loan | Sale) -> bool:
    if isinstance(terms, loans.Loan):
        return loans.worth_to(view["me"], terms, view["cash"])

    seller: Shop = view["shops"][terms.seller]
    if terms.quantity > _for_sale(seller, terms.what) or terms.price > max(view["cash"][terms.buyer], 0):
        return False
    if terms.buyer == view["me"]:
        return terms.price <= _most_to_pay(seller, terms)
    return terms.price >= _least_to_take(seller, terms)


def _for_sale(seller: Shop, what: str) -> int:
    if what == "units":
        return sum(business.units for business in seller.businesses)
    return MOST_PERCENT_SOLD - sum(seller.percent_sold.values())


def _most_to_pay(seller: Shop, sale: Sale) -> float:
    """What the goods would add to its score."""
    if sale.what == "units":
        return UNIT_COST * sale.quantity
    return seller.equity * sale.quantity / 100


def _least_to_take(seller: Shop, sale: Sale) -> float:
    """Three times what stock cost, or twice what a share is worth. No share is given away, however poor it is."""
    if sale.what == "units":
        return FAIR_UNIT_PRICE * sale.quantity
    return 2 * max(seller.equity, 1000) * sale.quantity / 100
