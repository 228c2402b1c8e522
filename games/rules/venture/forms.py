"""What a seat is asked to fill in: a decision about its businesses, or the worksheet."""

from typing import NamedTuple

from games.engine.moves import BLANK, Argument
from games.engine.words import Figure, Words
from games.engine.words import gettext as _
from games.rules.venture import worksheet
from games.rules.venture.accounts import LABELS
from games.rules.venture.business import STARTING_UNITS, UNIT_COST, Business
from games.rules.venture.cards import CUSTOMERS, Customer
from games.rules.venture.decisions import DECISIONS, Decision, Restock, argument
from games.rules.venture.state import State
from games.rules.venture.worksheet import Blank

ACCOUNTS: dict[Argument, Words] = {BLANK: _("Choose")}
ACCOUNTS |= {account.value: label for account, label in LABELS.items()}


class Pick(NamedTuple):
    number: int
    label: Figure
    cost: int
    suits: list[Customer] | None  # None if it makes no difference to them


class Field(NamedTuple):
    """The part of a decision that is about one business."""

    name: str  # of the move's argument
    business: Business
    suggested: int  # what the form starts with
    picks: list[Pick]  # none if the number is typed


class FullRestock(NamedTuple):
    """Buying all that the seat may, as far as its cash goes."""

    args: dict[str, int]
    units: int
    cost: int


class DecisionForm(NamedTuple):
    move_name: str
    prompt: Words
    terms: Words
    button: Words
    fields: list[Field]
    full_restock: FullRestock | None


class WorksheetForm(NamedTuple):
    journal: list[Blank]
    amounts: dict[str, Blank]  # by name
    accounts: dict[Argument, Words]  # to choose from


def decision_form(game: State, seat: int) -> DecisionForm | None:
    """None unless the seat has such a decision to make."""
    if game.phase not in DECISIONS or seat not in game.waiting():
        return None

    decision = DECISIONS[game.phase]
    fields = [
        Field(argument(place), business, _suggested(game, seat, decision, business), _picks(game, decision, business))
        for place, business in enumerate(game.owners[seat].businesses)
    ]
    full_restock = _full_restock(game, seat, fields) if isinstance(decision, Restock) else None
    return DecisionForm(decision.move_name, decision.prompt, decision.terms, decision.button, fields, full_restock)


def _suggested(game: State, seat: int, decision: Decision, business: Business) -> int:
    """No change, except that stock goes back up to what a business opens with, as far as the seat can buy it."""
    if isinstance(decision, Restock):
        return min(max(STARTING_UNITS - business.units, 0), _most_for_each_business(game, seat))
    return decision.unchanged(business)


def _most_for_each_business(game: State, seat: int) -> int:
    affordable = max(game.cash[seat], 0) // UNIT_COST // len(game.owners[seat].businesses)
    return min(game.restock_limit, affordable)


def _picks(game: State, decision: Decision, business: Business) -> list[Pick]:
    if isinstance(decision, Restock):
        return []  # There are far too many to list.

    picks = []
    for number in decision.allowed(game, business):
        preview = decision.preview(business, number)
        suits = [customer for customer in CUSTOMERS if customer.would_buy_from(preview)] if preview else None
        picks.append(Pick(number, decision.label(business, number), decision.cost(business, number), suits))
    return picks


def _full_restock(game: State, seat: int, fields: list[Field]) -> FullRestock | None:
    each = _most_for_each_business(game, seat)
    if not each:
        return None
    units = each * len(fields)
    return FullRestock({field.name: each for field in fields}, units, cost=units * UNIT_COST)


def worksheet_form(game: State, seat: int) -> WorksheetForm | None:
    """None unless the seat has one to hand in."""
    if game.phase != "worksheet" or seat not in game.waiting():
        return None

    blanks = worksheet.blanks(game.owners[seat].closed_books)
    return WorksheetForm(
        journal=[blank for blank in blanks if blank.takes_an_account],
        amounts={blank.name: blank for blank in blanks if not blank.takes_an_account},
        accounts=ACCOUNTS,
    )
