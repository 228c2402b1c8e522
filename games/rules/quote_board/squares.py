"""What landing on each square of the loop does."""

from games.engine.money import BANK
from games.engine.words import Money, Seat
from games.engine.words import gettext as _
from games.rules.quote_board import fees, needle, trading
from games.rules.quote_board.content import STOCKS, Stock
from games.rules.quote_board.state import State

START_FEE = 100
BROKER_FEE_A_SHARE = 10


def land(game: State, seat: int) -> None:
    """The needle moves first, so whatever follows is at the new prices."""
    square = game.square_under(seat)
    game.needle = needle.moved(game.needle, square.shift)

    match square.kind:
        case "stock" | "door":
            _collect_dividend(game, seat, STOCKS[square.stock])
            _offer_shares(game, seat)
        case "sell":
            _force_sale(game, seat, STOCKS[square.stock])
        case "broker":
            fee = BROKER_FEE_A_SHARE * game.players[seat].shares.total()
            game.say(_("{seat} owes {fee} to the broker.", seat=Seat(seat), fee=Money(fee)))
            fees.charge(game, seat, fee)
        case "start":
            game.say(_("{seat} owes {fee} at Start.", seat=Seat(seat), fee=Money(START_FEE)))
            fees.charge(game, seat, START_FEE)


def _collect_dividend(game: State, seat: int, stock: Stock) -> None:
    dividend = stock.dividend * game.players[seat].shares[stock.key]
    if not dividend:
        game.say(_("{seat} lands on {stock}.", seat=Seat(seat), stock=stock.name))
        return

    game.cash.pay(BANK, seat, dividend)
    game.say(
        _(
            "{seat} lands on {stock}, for a dividend of {amount}.",
            seat=Seat(seat),
            stock=stock.name,
            amount=Money(dividend),
        )
    )


def _offer_shares(game: State, seat: int) -> None:
    """A seat that cannot afford one is still asked if it has other shares, which it could sell to pay."""
    if trading.most_to_buy(game, seat) or game.players[seat].holdings:
        game.begin("buy")
    else:
        game.end_turn()


def _force_sale(game: State, seat: int, stock: Stock) -> None:
    held = game.players[seat].shares[stock.key]
    if held:
        trading.sell_to_bank(game, seat, stock.key, held, stock.floor)
        game.say(
            _(
                "{seat} must sell {shares:,} {stock} at {price}.",
                seat=Seat(seat),
                shares=held,
                stock=stock.name,
                price=Money(stock.floor),
            )
        )
    game.end_turn()
