"""What a seat sees, for the board's template and for the bot. Nothing is hidden."""

from typing import Literal, NamedTuple

from games.engine.money import BANK
from games.engine.words import Money, Words
from games.engine.words import gettext as _
from games.rules.quote_board import fees, jobs, loop, outlook, trading
from games.rules.quote_board.content import JOBS, MEETINGS, STARTS, STOCKS, Job, Stock
from games.rules.quote_board.events import Event
from games.rules.quote_board.needle import MIDDLE_ROW
from games.rules.quote_board.outlook import Fork, Outlook
from games.rules.quote_board.state import State

DEGREES_A_ROW = 3


class Holder(NamedTuple):
    seat: int
    shares: int


class Quote(NamedTuple):
    """One stock, at today's price."""

    stock: Stock
    price: int
    change: int  # when the needle last moved
    own: int  # the viewer's shares
    holders: list[Holder]

    @property
    def trend(self) -> Literal["up", "down", ""]:
        """Where it stands against its starting price."""
        if self.price == self.stock.starting_price:
            return ""
        return "up" if self.price > self.stock.starting_price else "down"

    @property
    def size_of_change(self) -> int:
        return abs(self.change)

    @property
    def percent(self) -> int:
        """How far it stands from its floor toward its highest price."""
        return 100 * (self.price - self.stock.floor) // (self.stock.highest_price - self.stock.floor)


class MeetingSquare(NamedTuple):
    free_shares: int  # for each one held
    pawns: list[int]


class Pair(NamedTuple):
    """Two stocks, and the meeting that runs between their doors. Each rises as the needle leans its way."""

    number: int
    left: Quote
    meeting: list[MeetingSquare]
    right: Quote
    is_meeting: bool  # Someone is in it, or at its door and about to go in.


class Workplace(NamedTuple):
    job: Job
    workers: list[int]


class Purchase(NamedTuple):
    shares: int
    cost: int


class Landing(NamedTuple):
    """The stock whose square or door the viewer is deciding at."""

    quote: Quote
    at_door: bool
    most_to_buy: int

    @property
    def shortcuts(self) -> list[Purchase]:
        """Half of what the viewer can afford, and all of it."""
        counts = (self.most_to_buy // 2, self.most_to_buy)
        return [Purchase(shares, shares * self.quote.price) for shares in counts if shares > 1]


class Slip(NamedTuple):
    """The latest event."""

    number: int  # It tells one from the next, even if they are alike.
    event: Event
    stock: Stock | None


class Board(NamedTuple):
    squares: list[loop.LoopSquare]
    starts: list[int]
    needle: int
    needle_angle: int  # in degrees clockwise from upright
    needle_gains: list[int]  # by seat, since its last roll
    needle_loss: int  # the viewer's, where its gain is below zero
    quotes: list[Quote]
    pairs: list[Pair]
    workplaces: list[Workplace]  # none while nobody works
    slip: Slip | None
    cash: list[int]
    can: list[str]  # the names of the viewer's moves
    landing: Landing | None
    meeting: str  # the stock whose meeting the viewer is in, or must go into next
    job: Job | None  # the viewer's, while it works
    outlook: Outlook | None  # before the viewer rolls in the market
    fork: Fork | None  # while it passes a door
    fee: int
    suggested_sale: fees.Sale | None  # to meet that fee
    progress: Words


def board(game: State, seat: int | None) -> Board:
    """For this seat, or with None for the whole room."""
    quotes = {key: _quote(game, seat, stock) for key, stock in STOCKS.items()}

    landing = None
    suggested_sale = None
    if seat == game.active and game.phase in ("buy", "door"):
        square = game.square_under(game.active)
        landing = Landing(quotes[square.stock], square.kind == "door", trading.most_to_buy(game, game.active))
    elif seat == game.active and game.phase == "fee":
        suggested_sale = fees.suggested_sale(game, game.active)

    return Board(
        squares=loop.squares(game),
        starts=STARTS,
        needle=game.needle,
        needle_angle=DEGREES_A_ROW * (game.needle - MIDDLE_ROW),
        needle_gains=[player.needle_gain for player in game.players],
        needle_loss=0 if seat is None else max(0, -game.players[seat].needle_gain),
        quotes=list(quotes.values()),
        pairs=[_pair(game, number, quotes) for number in MEETINGS],
        workplaces=_workplaces(game),
        slip=_slip(game),
        cash=game.cash[:BANK],
        can=[] if seat is None else [choice.name for choice in game.legal(seat)],
        landing=landing,
        meeting="" if seat is None else game.players[seat].meeting,
        job=JOBS[game.players[seat].job] if seat is not None and game.players[seat].is_working else None,
        outlook=outlook.before_rolling(game) if seat == game.active else None,
        fork=outlook.at_a_door(game) if seat == game.active else None,
        fee=game.fee,
        suggested_sale=suggested_sale,
        progress=_("Round {round} · target {target}", round=game.round, target=Money(game.options["target"])),
    )


def _quote(game: State, seat: int | None, stock: Stock) -> Quote:
    shares = [player.shares.get(stock.key, 0) for player in game.players]
    return Quote(
        stock=stock,
        price=game.price(stock.key),
        change=game.price_change(stock.key),
        own=0 if seat is None else shares[seat],
        holders=[Holder(holder, count) for holder, count in enumerate(shares) if count],
    )


def _slip(game: State) -> Slip | None:
    if game.last_event is None:
        return None
    return Slip(game.events_shown, game.last_event, STOCKS.get(game.last_event.stock))


def _pair(game: State, number: int, quotes: dict[str, Quote]) -> Pair:
    left = quotes[f"{number}B"]
    right = quotes[f"{number}A"]
    attended = [player.meeting for player in game.players]
    if game.phase == "door":
        attended.append(game.square_under(game.active).stock)
    return Pair(number, left, _meeting(game, number), right, left.stock.key in attended or right.stock.key in attended)


def _meeting(game: State, pair: int) -> list[MeetingSquare]:
    """Holders of stock B cross it from the left, and holders of stock A from the right."""
    squares = [MeetingSquare(free_shares, []) for free_shares in MEETINGS[pair]]
    for seat, player in enumerate(game.players):
        if player.meeting_step and STOCKS[player.meeting].pair == pair:
            in_order = squares[::-1] if STOCKS[player.meeting].is_a else squares
            in_order[player.meeting_step - 1].pawns.append(seat)
    return squares


def _workplaces(game: State) -> list[Workplace]:
    if not any(jobs.can_pick_a_job(game, seat) for seat in game.seats):
        return []

    workplaces = {pay: Workplace(job, []) for pay, job in JOBS.items()}
    for seat, player in enumerate(game.players):
        if player.is_working:
            workplaces[player.job].workers.append(seat)
    return list(workplaces.values())
