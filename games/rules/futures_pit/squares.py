"""Rolling, moving, and what each square does."""

from games.engine.money import BANK
from games.engine.words import Money, Seat
from games.engine.words import gettext as _
from games.rules.futures_pit import cards, debts
from games.rules.futures_pit.content import LOOP, Square
from games.rules.futures_pit.state import State

LAP_PAY = 1000
MOST_THROWS = 3


def roll(game: State, seat: int) -> None:
    """Move by two dice. A double earns another throw, once the square has been dealt with."""
    first = game.dice.roll()
    second = game.dice.roll()
    game.show_dice(seat, first, second)
    game.throws += 1
    game.throws_again = first == second and game.throws < MOST_THROWS

    _walk(game, seat, first + second)
    if game.square_under(seat).kind == "advance":
        game.say(_("{seat} takes the shortcut to Start.", seat=Seat(seat)))
        _walk(game, seat, len(LOOP) - game.traders[seat].place)

    square = game.square_under(seat)
    if square.kind == "commodity":
        game.say(
            _("{seat} moves {steps} to {commodity}.", seat=Seat(seat), steps=first + second, commodity=square.name)
        )
        game.begin("open")
    else:
        _obey(game, seat, square)
        debts.collect(game)


def _walk(game: State, seat: int, steps: int) -> None:
    """Reaching or passing Start pays."""
    trader = game.traders[seat]
    trader.place += steps
    if trader.place >= len(LOOP):
        trader.place -= len(LOOP)
        game.cash.pay(BANK, seat, LAP_PAY)
        game.say(_("{seat} collects {amount} at Start.", seat=Seat(seat), amount=Money(LAP_PAY)))


def _obey(game: State, seat: int, square: Square) -> None:
    match square.kind:
        case "technical" | "fundamental":
            cards.draw_analysis(game, seat, square.kind)
        case "expiry":
            cards.draw_expiry(game, seat)
        case "start":
            _win_jackpot(game, seat)
        case "commission":
            _owe_commission(game, seat, square.amount)
        case "collect":
            _collect_rebate(game, seat, square.amount)
        case "pay":
            _owe_dues(game, seat, square.amount)
        case "miss_turn":
            _miss_a_turn(game, seat)


def _win_jackpot(game: State, seat: int) -> None:
    if game.pot:
        game.highlight(_("{seat} wins the jackpot of {amount}!", seat=Seat(seat), amount=Money(game.pot)))
        game.cash[seat] += game.pot
        game.pot = 0


def _owe_commission(game: State, seat: int, on_each_contract: int) -> None:
    held = sum(abs(count) for count in game.traders[seat].contracts.values())
    if not held:
        game.say(_("{seat} has no contracts, so pays no fee.", seat=Seat(seat)))
        return

    game.debts[seat] = held * on_each_contract
    game.owed_to_pot = game.options["jackpot"]
    game.say(_("{seat} owes {amount} in commission.", seat=Seat(seat), amount=Money(game.debts[seat])))


def _collect_rebate(game: State, seat: int, amount: int) -> None:
    game.cash.pay(BANK, seat, amount)
    game.say(_("{seat} gets a rebate of {amount}.", seat=Seat(seat), amount=Money(amount)))


def _owe_dues(game: State, seat: int, amount: int) -> None:
    game.debts[seat] = amount
    game.say(_("{seat} owes dues of {amount}.", seat=Seat(seat), amount=Money(amount)))


def _miss_a_turn(game: State, seat: int) -> None:
    game.traders[seat].misses_a_turn = True
    game.throws_again = False
    game.say(_("{seat} has a sore throat from shouting, and misses a turn.", seat=Seat(seat)))
