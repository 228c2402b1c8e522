"""What a seat sees, for the board's template and for the bot.

The deck, the answer to a question, other seats' books, sealed choices and offers are hidden.
"""

from collections.abc import Mapping
from typing import NamedTuple

from games.engine.loans import Loan
from games.engine.money import BANK
from games.engine.words import Words
from games.engine.words import gettext as _
from games.rules.venture import bank, deals, forms, street
from games.rules.venture.business import PRICES
from games.rules.venture.cards import Customer, Question
from games.rules.venture.forms import DecisionForm, WorksheetForm
from games.rules.venture.receipt import ReceiptLine
from games.rules.venture.state import Challenge, State
from games.rules.venture.statements import Statements, statements
from games.rules.venture.street import CustomerRow, Shop, Square
from games.rules.venture.worksheet import Graded

RECEIPT_LINES_SHOWN = 8


class Board(NamedTuple):
    track: tuple[Square, ...]
    square: Square  # the current one
    progress: Words
    is_last_month: bool

    customers: list[CustomerRow]
    customer: Customer | None  # the last to come
    visits: int
    shops: list[Shop]
    own: Shop | None
    cash: list[int]
    receipt: list[ReceiptLine]

    can_borrow: bool
    most_to_repay: int
    loans: list[Loan]
    loan_rounds: range
    sale_sides: Mapping[str, Words]
    sale_goods: Mapping[str, Words]
    suggested_purchases: list[deals.Sale | None]  # from each seat

    decision: DecisionForm | None  # that the viewer has yet to make
    prices: range
    restock_limit: int

    pot: int
    challenge: Challenge | None
    solved: Question | None

    books: Statements | None
    worksheet: WorksheetForm | None  # that the viewer has yet to hand in
    graded: list[Graded]  # the viewer's last worksheet


def board(game: State, seat: int | None) -> Board:
    """For this seat, or with None for the whole room."""
    track = street.track(game.step_of_month, has_worksheet=game.options["accounting"] == "worksheet")
    shops = [street.shop(game, other) for other in game.seats]
    decision = None if seat is None else forms.decision_form(game, seat)
    worksheet = None if seat is None else forms.worksheet_form(game, seat)
    return Board(
        track=track,
        square=next((square for square in track if square.is_current), track[-1]),
        progress=_("Month {month} of {months}", month=game.round, months=game.options["months"]),
        is_last_month=game.time_called or game.round == game.options["months"],
        customers=street.customers(game, seat, decision),
        customer=game.customer,
        visits=game.visits,
        shops=shops,
        own=None if seat is None else shops[seat],
        cash=game.cash[:BANK],
        receipt=[] if seat is None else game.owners[seat].receipt.lines[-RECEIPT_LINES_SHOWN:],
        can_borrow=seat is not None and bank.can_borrow(game, seat),
        most_to_repay=0 if seat is None else bank.most_to_repay(game, seat),
        loans=game.loans,
        loan_rounds=deals.months_to_offer(game),
        sale_sides=deals.SIDES,
        sale_goods=deals.GOODS,
        suggested_purchases=[] if seat is None else _suggested_purchases(game, shops[seat]),
        decision=decision,
        prices=PRICES,
        restock_limit=game.restock_limit,
        pot=game.pot,
        challenge=game.challenge,
        solved=game.solved,
        books=None if seat is None else _books(game, seat),
        worksheet=worksheet,
        graded=[] if seat is None or worksheet else _last_worksheet(game, seat),
    )


def _suggested_purchases(game: State, own: Shop) -> list[deals.Sale | None]:
    return [deals.suggested_purchase(game, own.seat, seller, own.units_short) for seller in game.seats]


def _books(game: State, seat: int) -> Statements | None:
    """During the worksheet they are the copy that it asks about."""
    accounting = game.options["accounting"]
    if accounting == "off":
        return None
    owner = game.owners[seat]
    books = owner.closed_books if game.phase == "worksheet" and not game.over else owner.books
    return statements(books, with_answers=accounting == "shown")


def _last_worksheet(game: State, seat: int) -> list[Graded]:
    worksheets = game.owners[seat].worksheets
    return worksheets[-1] if worksheets else []
