"""What a seat sees, for the board's template and for the bot. Only the order of the decks is hidden."""

from itertools import accumulate
from typing import NamedTuple

from games.engine.money import BANK
from games.engine.words import Money, Words
from games.engine.words import gettext as _
from games.rules.futures_pit import desks, turns
from games.rules.futures_pit.content import COMMODITIES, LOOP, Commodity, Square
from games.rules.futures_pit.desks import Desk, Opening, Position
from games.rules.futures_pit.squares import LAP_PAY
from games.rules.futures_pit.state import DrawnCard, State

BANKRUPTCY_IS_NEWS_FOR = 6  # decisions


class Holder(NamedTuple):
    seat: int
    position: int  # short contracts are negative

    @property
    def size(self) -> int:
        return abs(self.position)


class Market(NamedTuple):
    """One commodity: how its price has moved, and who holds it."""

    commodity: Commodity
    history: list[int]
    holders: list[Holder]

    @property
    def chart(self) -> str:
        """The price so far, as the points of a line in a box of 100 by 30."""
        prices = [0, *accumulate(self.history)]
        highest = max(prices)
        across = 100 / len(self.history)
        down = 30 / (highest - min(prices))
        return " ".join(f"{place * across:.0f},{(highest - price) * down:.0f}" for place, price in enumerate(prices))


class LoopSquare(NamedTuple):
    kind: str
    picture: str
    label: Words
    group: str  # of its commodity, which colors it
    own_side: str  # long or short, if the viewer holds that commodity
    pawns: list[int]
    is_current: bool  # the active seat is on it


class CardLine(NamedTuple):
    """One commodity on the card that lies face up, and what that did to the viewer."""

    name: str
    change: int
    slides_to: int  # on a scale of 0 to 100, where 50 is no change
    position: int  # the viewer's, when the card was drawn

    @property
    def size(self) -> int:
        return abs(self.position)

    @property
    def gain(self) -> int:
        return self.change * self.position

    @property
    def loss(self) -> int:
        return -self.gain


class MarginCall(NamedTuple):
    seat: int
    owed: int
    cash: int

    @property
    def shortfall(self) -> int:
        return self.owed - self.cash


class Board(NamedTuple):
    squares: list[LoopSquare]
    markets: list[Market]
    desk: Desk | None  # the viewer's
    desks: list[Desk]  # everyone's, for a viewer with no game of its own to follow
    opening: Opening | None  # if the viewer has just landed on a commodity
    margin_call: MarginCall | None  # the one that play is waiting for
    just_bankrupt: list[int]
    cash: list[int]
    pot: int
    card: DrawnCard | None
    card_lines: list[CardLine]
    misses_a_turn: bool
    voted_to_end: bool
    asked_to_end: bool


def board(game: State, seat: int | None) -> Board:
    """For this seat, or with None for the whole room."""
    desk = None if seat is None else desks.desk_of(game, seat)
    is_watching = desk is None or desk.bankruptcy is not None

    return Board(
        squares=_loop(game, desk.positions if desk else []),
        markets=_markets(game),
        desk=desk,
        desks=[desks.desk_of(game, other) for other in game.seats] if is_watching else [],
        opening=desks.opening_for(game, game.active) if game.phase == "open" and seat == game.active else None,
        margin_call=_margin_call(game),
        just_bankrupt=_just_bankrupt(game),
        cash=game.cash[:BANK],
        pot=game.pot,
        card=game.card,
        card_lines=_card_lines(game, seat),
        misses_a_turn=seat is not None and game.traders[seat].misses_a_turn,
        voted_to_end=seat is not None and game.votes.get(seat, False),
        asked_to_end=seat in turns.yet_to_vote(game),
    )


def _markets(game: State) -> list[Market]:
    markets = {name: Market(commodity, game.history[name], []) for name, commodity in COMMODITIES.items()}
    for seat, trader in enumerate(game.traders):
        for name, position in trader.contracts.items():
            markets[name].holders.append(Holder(seat, position))
    return list(markets.values())


def _loop(game: State, own_positions: list[Position]) -> list[LoopSquare]:
    current = game.traders[game.active].place
    own_sides = {position.commodity.name: position.side for position in own_positions}
    squares = []
    for place, (kind, name, _amount) in enumerate(LOOP):
        group = COMMODITIES[name].group if name else ""
        squares.append(
            LoopSquare(kind, name or kind, LABELS[place], group, own_sides.get(name, ""), [], place == current)
        )

    for seat in game.solvent_seats():
        squares[game.traders[seat].place].pawns.append(seat)
    return squares


def _card_lines(game: State, seat: int | None) -> list[CardLine]:
    if game.card is None:
        return []
    held = {} if seat is None else game.card.contracts[seat]
    biggest = max(1, *map(abs, game.card.changes.values()))
    return [
        CardLine(name, change, slides_to=50 + round(50 * change / biggest), position=held.get(name, 0))
        for name, change in game.card.changes.items()
    ]


def _margin_call(game: State) -> MarginCall | None:
    if game.over or not game.debts:
        return None
    seat = game.waiting()[0]
    return MarginCall(seat, game.debts[seat], game.cash[seat])


def _just_bankrupt(game: State) -> list[int]:
    return [
        seat
        for seat, trader in enumerate(game.traders)
        if trader.bankruptcy and game.step - trader.bankruptcy.step <= BANKRUPTCY_IS_NEWS_FOR
    ]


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
