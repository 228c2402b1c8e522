"""What a seat sees, for the board's template and for the bot.

The deck, the answer to a question, other seats' books, sealed choices and offers are hidden.
"""

from typing import NamedTuple

from games.engine.loans import Loan
from games.engine.money import BANK
from games.engine.words import Figure, Words
from games.engine.words import gettext as _
from games.rules.venture import bank, deals, worksheet
from games.rules.venture.accounts import Account
from games.rules.venture.business import PRICES, Business
from games.rules.venture.cards import CUSTOMERS, Customer, Question
from games.rules.venture.decisions import DECISIONS, Decision, Restock, argument
from games.rules.venture.month import WEEKS
from games.rules.venture.state import Challenge, State
from games.rules.venture.statements import Statements, statements
from games.rules.venture.worksheet import Blank, Graded


class CalendarStep(NamedTuple):
    label: Words
    is_current: bool


class CalendarWeek(NamedTuple):
    label: Words
    steps: list[CalendarStep]


class CustomerRow(NamedTuple):
    customer: Customer
    suited: bool  # by one of the viewer's businesses
    came_last: bool


class Shop(NamedTuple):
    """What everyone knows about one seat."""

    seat: int
    businesses: list[Business]
    debt: int
    lifestyle: int
    equity: int
    percent_sold: dict[int, int]  # to each other seat


class Pick(NamedTuple):
    number: int
    label: Figure
    cost: int


class Field(NamedTuple):
    """The part of a decision that is about one business."""

    name: str  # of the move's argument
    business: Business
    unchanged: int
    picks: list[Pick]  # none if the number is typed


class DecisionForm(NamedTuple):
    move_name: str
    prompt: Words
    fields: list[Field]


class Board(NamedTuple):
    calendar: list[CalendarWeek]
    customers: list[CustomerRow]
    shops: list[Shop]
    own: Shop | None
    cash: list[int]
    can_borrow: bool
    loans: list[Loan]
    loan_rounds: range
    progress: Words

    decision: DecisionForm | None  # that the viewer has yet to make
    prices: range
    restock_limit: int

    pot: int
    challenge: Challenge | None
    solved: Question | None

    books: Statements | None
    accounts: list[Account]
    worksheet: list[Blank]  # that the viewer has yet to hand in
    graded: list[Graded]  # the viewer's last worksheet


def board(game: State, seat: int | None) -> Board:
    """For this seat, or with None for the whole room."""
    shops = [_shop(game, other) for other in game.seats]
    return Board(
        calendar=_calendar(game),
        customers=_customers(game, seat),
        shops=shops,
        own=None if seat is None else shops[seat],
        cash=game.cash[:BANK],
        can_borrow=seat is not None and bank.can_borrow(game, seat),
        loans=game.loans,
        loan_rounds=deals.loan_months(game),
        progress=_("Month {month} of {months}", month=game.round, months=game.options["months"]),
        decision=None if seat is None else _decision(game, seat),
        prices=PRICES,
        restock_limit=game.restock_limit,
        pot=game.pot,
        challenge=game.challenge,
        solved=game.solved,
        books=None if seat is None else _books(game, seat),
        accounts=list(Account),
        worksheet=[] if seat is None else _worksheet(game, seat),
        graded=[] if seat is None else _graded(game, seat),
    )


def _calendar(game: State) -> list[CalendarWeek]:
    calendar = []
    steps_before = 0
    for week in WEEKS:
        numbered = enumerate(week.steps, start=steps_before)
        steps = [CalendarStep(step.label, is_current=place == game.step_of_month) for place, step in numbered]
        calendar.append(CalendarWeek(week.label, steps))
        steps_before += len(steps)
    return calendar


def _customers(game: State, seat: int | None) -> list[CustomerRow]:
    businesses = [] if seat is None else game.owners[seat].businesses
    rows = []
    for customer in CUSTOMERS:
        suited = any(customer.would_buy_from(business) for business in businesses)
        rows.append(CustomerRow(customer, suited, came_last=customer == game.customer))
    return rows


def _shop(game: State, seat: int) -> Shop:
    owner = game.owners[seat]
    return Shop(seat, owner.businesses, owner.debt, owner.lifestyle, game.equity(seat), dict(owner.percent_sold))


def _decision(game: State, seat: int) -> DecisionForm | None:
    if game.phase not in DECISIONS or seat not in game.waiting():
        return None

    decision = DECISIONS[game.phase]
    fields = [
        Field(argument(place), business, decision.unchanged(business), _picks(game, decision, business))
        for place, business in enumerate(game.owners[seat].businesses)
    ]
    return DecisionForm(decision.move_name, decision.prompt, fields)


def _picks(game: State, decision: Decision, business: Business) -> list[Pick]:
    if isinstance(decision, Restock):
        return []  # There are far too many to list.
    return [
        Pick(number, decision.label(business, number), decision.cost(business, number))
        for number in decision.allowed(game, business)
    ]


def _books(game: State, seat: int) -> Statements | None:
    accounting = game.options["accounting"]
    if accounting == "off":
        return None
    return statements(game.owners[seat].books, with_answers=accounting == "shown")


def _worksheet(game: State, seat: int) -> list[Blank]:
    if game.phase == "worksheet" and seat in game.waiting():
        return worksheet.blanks(game.owners[seat].books)
    return []


def _graded(game: State, seat: int) -> list[Graded]:
    """A worksheet is graded as soon as it is handed in. Last month's is put away until then."""
    if game.phase == "worksheet":
        return game.sealed.own(seat) or []
    worksheets = game.owners[seat].worksheets
    return worksheets[-1] if worksheets else []
