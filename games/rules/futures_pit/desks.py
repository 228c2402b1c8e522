"""The part of the view that is about one seat: what it holds, and what it could open."""

from typing import NamedTuple

from games.engine.words import Words
from games.rules.futures_pit import contracts
from games.rules.futures_pit.content import COMMODITIES, Commodity
from games.rules.futures_pit.risk import Account, Risk
from games.rules.futures_pit.state import SIDES, Bankruptcy, State


class Position(NamedTuple):
    """A seat's contracts in one commodity."""

    commodity: Commodity
    signed_size: int  # short contracts are negative
    can_reverse: bool
    account: Account

    @property
    def size(self) -> int:
        return abs(self.signed_size)

    @property
    def side(self) -> str:
        return "long" if self.signed_size > 0 else "short"

    @property
    def risk(self) -> Risk:
        return self.account.risk_in(self.commodity.name)

    @property
    def refunds(self) -> dict[int, int]:
        """For each number of contracts that could be handed back, the deposits that would be returned."""
        return {count: count * self.commodity.deposit for count in range(1, self.size + 1)}


class Desk(NamedTuple):
    seat: int
    account: Account
    positions: list[Position]  # in board order
    bankruptcy: Bankruptcy | None

    @property
    def cheapest_first(self) -> list[Position]:
        return sorted(self.positions, key=lambda position: position.commodity.deposit)


class Lot(NamedTuple):
    """A number of contracts that could be opened."""

    size: int
    deposit: int
    accounts: dict[str, Account]  # the seat's, once it had opened them, for each side on which it may

    @property
    def risk(self) -> Risk:
        """On whichever side is the riskier."""
        return max(account.risk for account in self.accounts.values())


class Side(NamedTuple):
    most: int
    why_not: Words | None


class Opening(NamedTuple):
    """What a seat may do on a commodity's square."""

    commodity: Commodity
    sides: dict[str, Side]
    lots: list[Lot]


def desk_of(game: State, seat: int) -> Desk:
    account = Account.of(game, seat)
    positions = [
        Position(commodity, account.contracts[name], contracts.can_reverse(game, seat, name), account)
        for name, commodity in COMMODITIES.items()
        if name in account.contracts
    ]
    return Desk(seat, account, positions, game.traders[seat].bankruptcy)


def opening_for(game: State, seat: int) -> Opening:
    commodity = COMMODITIES[game.square_under(seat).name]
    account = Account.of(game, seat)
    most = {side: contracts.most_to_open(game, seat, side) for side in SIDES}

    lots = []
    for size in range(1, max(most.values()) + 1):
        open_sides = [side for side in SIDES if size <= most[side]]
        accounts = {side: account.after_opening(commodity.name, size * SIDES[side]) for side in open_sides}
        lots.append(Lot(size, size * commodity.deposit, accounts))

    sides = {side: Side(most[side], contracts.why_not_open(game, seat, side)) for side in SIDES}
    return Opening(commodity, sides, lots)
