"""What a seat sees, for the board's template and for the bot. Only the order of the decks is hidden."""

from typing import NamedTuple

from games.engine.money import BANK
from games.engine.words import Money, Words
from games.engine.words import gettext as _
from games.rules.futures_pit import contracts, turns
from games.rules.futures_pit.content import COMMODITIES, LOOP, Commodity, Square
from games.rules.futures_pit.squares import LAP_PAY
from games.rules.futures_pit.state import SIDES, DrawnCard, State


class Holder(NamedTuple):
    seat: int
    position: int  # short contracts are negative


class Market(NamedTuple):
    """One commodity: how its price has moved, and who holds it."""

    commodity: Commodity
    history: list[int]
    holders: list[Holder]
    own: int  # the viewer's position
    can_reverse: bool

    @property
    def own_contracts(self) -> int:
        return abs(self.own)


class LoopSquare(NamedTuple):
    kind: str
    group: str  # of its commodity, which colors it
    label: Words
    market: Market | None
    pawns: list[int]
    is_current: bool  # the active seat is on it


class Board(NamedTuple):
    squares: list[LoopSquare]
    markets: list[Market]
    held: list[Market]  # those in which the viewer has contracts
    on_offer: Commodity | None  # what the viewer has just landed on
    most_to_open: dict[str, int]  # of that commodity, by side
    cash: list[int]
    debt: int
    pot: int
    card: DrawnCard | None
    thrown: list[int]
    voted_to_end: bool
    asked_to_end: bool


def board(game: State, seat: int | None) -> Board:
    """For this seat, or with None for the whole room."""
    markets = {name: _market(game, seat, commodity) for name, commodity in COMMODITIES.items()}

    on_offer = None
    most_to_open = {}
    if game.phase == "open" and seat == game.active:
        on_offer = COMMODITIES[game.square_under(game.active).name]
        most_to_open = {side: contracts.most_to_open(game, game.active, side) for side in SIDES}

    return Board(
        squares=_loop(game, markets),
        markets=list(markets.values()),
        held=[market for market in markets.values() if market.own],
        on_offer=on_offer,
        most_to_open=most_to_open,
        cash=game.cash[:BANK],
        debt=0 if seat is None else game.debts.get(seat, 0),
        pot=game.pot,
        card=game.card,
        thrown=game.thrown,
        voted_to_end=seat is not None and game.votes.get(seat, False),
        asked_to_end=seat in turns.yet_to_vote(game),
    )


def _market(game: State, seat: int | None, commodity: Commodity) -> Market:
    name = commodity.name
    holders = [
        Holder(other, trader.position(name)) for other, trader in enumerate(game.traders) if name in trader.contracts
    ]
    return Market(
        commodity=commodity,
        history=game.history[name],
        holders=holders,
        own=0 if seat is None else game.traders[seat].position(name),
        can_reverse=seat is not None and contracts.can_reverse(game, seat, name),
    )


def _loop(game: State, markets: dict[str, Market]) -> list[LoopSquare]:
    current = game.traders[game.active].place
    squares = []
    for place, square in enumerate(LOOP):
        market = markets.get(square.name)
        group = market.commodity.group if market else ""
        squares.append(LoopSquare(square.kind, group, LABELS[place], market, pawns=[], is_current=place == current))

    for seat in game.solvent_seats():
        squares[game.traders[seat].place].pawns.append(seat)
    return squares


def _label(square: Square) -> Words:
    labels: dict[str, Words] = {
        "commodity": square.name,
        "start": _("Start +{amount}", amount=Money(LAP_PAY)),
        "technical": _("Chart"),
        "fundamental": _("News"),
        "expiry": _("Expiry"),
        "commission": _("Fee {amount} each", amount=Money(square.amount)),
        "collect": _("Rebate {amount}", amount=Money(square.amount)),
        "pay": _("Dues {amount}", amount=Money(square.amount)),
        "advance": _("Go to Start"),
        "miss_turn": _("Miss a turn"),
    }
    return labels[square.kind]


LABELS = [_label(square) for square in LOOP]
