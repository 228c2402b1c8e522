"""What a seat sees, for the board's template and for the bot. Nothing is hidden."""

from typing import Literal, NamedTuple

from games.engine.money import BANK
from games.engine.words import Money, Words
from games.engine.words import gettext as _
from games.rules.quote_board import fees, jobs, trading
from games.rules.quote_board.content import CLOCKWISE, JOBS, LOOP, MEETINGS, STARTS, STOCKS, Job, Square, Stock
from games.rules.quote_board.squares import START_FEE
from games.rules.quote_board.state import State


class Holder(NamedTuple):
    seat: int
    shares: int


class Quote(NamedTuple):
    """One stock, at today's price."""

    stock: Stock
    price: int
    own: int  # the viewer's shares
    holders: list[Holder]

    @property
    def trend(self) -> Literal["up", "down", ""]:
        """Where it stands against its starting price."""
        if self.price == self.stock.starting_price:
            return ""
        return "up" if self.price > self.stock.starting_price else "down"


class MeetingSquare(NamedTuple):
    free_shares: int  # for each one held
    pawns: list[int]


class Pair(NamedTuple):
    """Two stocks, and the meeting that runs between their doors."""

    number: int
    left: Quote
    meeting: list[MeetingSquare]
    right: Quote


class LoopSquare(NamedTuple):
    kind: str
    pair: int  # which colors it. Start and Broker have 0
    label: Words
    note: Words
    pawns: tuple[int, ...] = ()
    is_current: bool = False  # the active seat is on it


class Workplace(NamedTuple):
    job: Job
    workers: list[int]


class Landing(NamedTuple):
    """The stock whose square or door the viewer is deciding at."""

    quote: Quote
    at_door: bool
    most_to_buy: int


class Board(NamedTuple):
    squares: list[LoopSquare]
    starts: list[int]
    needle: int
    quotes: list[Quote]
    pairs: list[Pair]
    workplaces: list[Workplace]  # none while nobody works
    thrown: list[int]
    cash: list[int]
    can: list[str]  # the names of the viewer's moves
    landing: Landing | None
    meeting: str  # the stock whose meeting the viewer is in, or must go into next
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
        squares=_loop(game),
        starts=STARTS,
        needle=game.needle,
        quotes=list(quotes.values()),
        pairs=[Pair(pair, quotes[f"{pair}A"], _meeting(game, pair), quotes[f"{pair}B"]) for pair in MEETINGS],
        workplaces=_workplaces(game),
        thrown=game.thrown,
        cash=game.cash[:BANK],
        can=[] if seat is None else [choice.name for choice in game.legal(seat)],
        landing=landing,
        meeting="" if seat is None else game.players[seat].meeting,
        fee=game.fee,
        suggested_sale=suggested_sale,
        progress=_("Round {round} · target {target}", round=game.round, target=Money(game.options["target"])),
    )


def _quote(game: State, seat: int | None, stock: Stock) -> Quote:
    shares = [player.shares.get(stock.key, 0) for player in game.players]
    return Quote(
        stock=stock,
        price=game.price(stock.key),
        own=0 if seat is None else shares[seat],
        holders=[Holder(holder, count) for holder, count in enumerate(shares) if count],
    )


def _meeting(game: State, pair: int) -> list[MeetingSquare]:
    """Holders of stock A cross it from the left, and holders of stock B from the right."""
    squares = [MeetingSquare(free_shares, []) for free_shares in MEETINGS[pair]]
    for seat, player in enumerate(game.players):
        if player.meeting_step and STOCKS[player.meeting].pair == pair:
            in_order = squares if STOCKS[player.meeting].is_a else squares[::-1]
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


def _loop(game: State) -> list[LoopSquare]:
    squares = list(EMPTY_LOOP)
    for seat, player in enumerate(game.players):
        if player.place is not None and not player.meeting_step:
            square = squares[player.place]
            pawns = (*square.pawns, seat)
            squares[player.place] = square._replace(pawns=pawns, is_current=game.active in pawns)
    return squares


def _label(place: int, square: Square) -> Words:
    match square.kind:
        case "start":
            return _("Start {number}", number=STARTS.index(place) + 1)
        case "stock":
            return STOCKS[square.stock].name
        case "door":
            return _("{stock} door", stock=STOCKS[square.stock].short_name)
        case "sell":
            return _("Sell {stock}", stock=STOCKS[square.stock].short_name)
        case "broker":
            return _("Broker")


def _note(square: Square) -> Words:
    """How it moves the needle and which way leads on, such as ▶3 ↻."""
    if square.kind == "start":
        return _("{amount} fee", amount=Money(START_FEE))
    shift = "▶" if square.shift > 0 else "◀"
    arrow = "↻" if square.arrow == CLOCKWISE else "↺"
    return f"{shift}{abs(square.shift)} {arrow}"


def _empty_square(place: int, square: Square) -> LoopSquare:
    pair = STOCKS[square.stock].pair if square.stock else 0
    return LoopSquare(square.kind, pair, _label(place, square), _note(square))


EMPTY_LOOP = [_empty_square(place, square) for place, square in enumerate(LOOP)]
