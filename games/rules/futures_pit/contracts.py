"""Opening, closing and reversing contracts. The Broker is on the other side of every one."""

from games.engine.moves import Choice
from games.engine.words import Seat, Words
from games.engine.words import gettext as _
from games.rules.futures_pit import turns
from games.rules.futures_pit.content import COMMODITIES
from games.rules.futures_pit.state import SIDES, State

CONTRACTS_A_SIDE = 5


def left_at_broker(game: State, name: str, side: str) -> int:
    taken = sum(max(trader.position(name) * SIDES[side], 0) for trader in game.traders)
    return CONTRACTS_A_SIDE - taken


def _holds_other_side(game: State, seat: int, name: str, side: str) -> bool:
    return game.traders[seat].position(name) * SIDES[side] < 0


def most_to_open(game: State, seat: int, side: str) -> int:
    """How many contracts a seat may open in the commodity that it has landed on."""
    name = game.square_under(seat).name
    if _holds_other_side(game, seat, name, side):
        return 0

    allowed: int = game.options["contracts_per_landing"]
    affordable = game.cash[seat] // COMMODITIES[name].deposit
    return min(allowed, affordable, left_at_broker(game, name, side))


def why_not_open(game: State, seat: int, side: str) -> Words | None:
    """The reason, if a seat may not open even one contract on this side."""
    name = game.square_under(seat).name
    if _holds_other_side(game, seat, name, side):
        return _("You cannot be long and short in one commodity.")
    if not left_at_broker(game, name, side):
        return _("The Broker has none of those left.")
    if not most_to_open(game, seat, side):
        return _("You cannot afford the deposit.")
    return None


def opening_choices(game: State, seat: int) -> list[Choice]:
    """The contracts that the seat could open now, on each side."""
    choices = []
    for side in SIDES:
        most = most_to_open(game, seat, side)
        if most:
            choices.append(Choice("open", side=[side], n=range(1, most + 1)))
    return choices


def open_contracts(game: State, seat: int, side: str, n: int) -> None:
    """Leave the deposit on `n` contracts in the commodity that the seat has landed on."""
    trader = game.traders[seat]
    name = game.square_under(seat).name
    game.cash[seat] -= n * COMMODITIES[name].deposit
    trader.contracts[name] = trader.position(name) + n * SIDES[side]

    if side == "long":
        game.say(_("{seat} goes long {contracts} {commodity}.", seat=Seat(seat), contracts=n, commodity=name))
    else:
        game.say(_("{seat} goes short {contracts} {commodity}.", seat=Seat(seat), contracts=n, commodity=name))
    turns.go_on(game)


def open_nothing(game: State, seat: int) -> None:
    turns.go_on(game)


def can_reverse(game: State, seat: int, name: str) -> bool:
    """Whether the Broker has enough contracts on the other side to swap for all that the seat holds."""
    position = game.traders[seat].position(name)
    other_side = "short" if position > 0 else "long"
    return position != 0 and abs(position) <= left_at_broker(game, name, other_side)


def choices_instead_of_rolling(game: State, seat: int) -> list[Choice]:
    held = game.traders[seat].contracts
    closings = [Choice("close", commodity=[name], n=range(1, abs(count) + 1)) for name, count in held.items()]
    reversals = [Choice("reverse", commodity=[name]) for name in held if can_reverse(game, seat, name)]
    return closings + reversals


def close(game: State, seat: int, commodity: str, n: int) -> None:
    """Give up the turn to get back the deposit on `n` contracts."""
    hand_back(game, seat, commodity, n)
    game.say(_("{seat} closes {contracts} {commodity}.", seat=Seat(seat), contracts=n, commodity=commodity))
    turns.go_on(game)


def reverse(game: State, seat: int, commodity: str) -> None:
    """Give up the turn to swap all of a commodity's longs for shorts, or its shorts for longs. No cash moves."""
    held = game.traders[seat].contracts
    held[commodity] = -held[commodity]

    if held[commodity] > 0:
        game.say(_("{seat} reverses {commodity}, and is now long.", seat=Seat(seat), commodity=commodity))
    else:
        game.say(_("{seat} reverses {commodity}, and is now short.", seat=Seat(seat), commodity=commodity))
    turns.go_on(game)


def hand_back(game: State, seat: int, name: str, count: int) -> None:
    """Return contracts to the Broker, for their deposits."""
    held = game.traders[seat].contracts
    position = held.pop(name, 0)
    kept = abs(position) - count
    if kept:
        held[name] = kept if position > 0 else -kept
    game.cash[seat] += count * COMMODITIES[name].deposit


def hand_back_all(game: State, seat: int, names: list[str]) -> None:
    """Return whatever the seat holds of these commodities."""
    for name in names:
        hand_back(game, seat, name, abs(game.traders[seat].position(name)))
