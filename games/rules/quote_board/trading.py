"""Buying and selling shares. The Bank is on the other side of every trade."""

from games.engine.money import BANK
from games.engine.moves import Choice
from games.engine.words import Money, Seat
from games.engine.words import gettext as _
from games.rules.quote_board import fees
from games.rules.quote_board.content import STOCKS
from games.rules.quote_board.events import Event
from games.rules.quote_board.state import State


def most_to_buy(game: State, seat: int) -> int:
    """Of the stock that the seat has landed on. A door sells only one share."""
    square = game.square_under(seat)
    affordable = game.cash[seat] // game.price(square.stock)
    return min(affordable, 1) if square.kind == "door" else affordable


def buying_choices(game: State, seat: int) -> list[Choice]:
    most = most_to_buy(game, seat)
    return [Choice("buy", n=range(1, most + 1))] if most else []


def buy(game: State, seat: int, n: int) -> None:
    """Buy `n` shares of the stock that the seat has landed on, which ends its turn."""
    stock = STOCKS[game.square_under(seat).stock]
    price = game.price(stock.key)
    game.players[seat].shares[stock.key] += n
    game.cash.pay(seat, BANK, n * price)
    game.show(Event("purchase", seat, stock.key, -n * price, n))
    game.say(
        _("{seat} buys {shares:,} {stock} at {price}.", seat=Seat(seat), shares=n, stock=stock.name, price=Money(price))
    )
    finish_buying(game, seat)


def finish_buying(game: State, seat: int) -> None:
    """A seat that ends its turn at the door of a stock that it holds goes into that meeting next."""
    if game.at_own_door(seat):
        game.players[seat].meeting = game.square_under(seat).stock
    game.end_turn()


def selling_choices(game: State, seat: int, move_name: str) -> list[Choice]:
    holdings = game.players[seat].holdings
    return [Choice(move_name, stock=[stock], n=range(1, count + 1)) for stock, count in holdings.items()]


def sell(game: State, seat: int, stock: str, n: int) -> None:
    """At today's price, which is on offer only just before rolling."""
    _sell_by_choice(game, seat, stock, n, game.price(stock))


def sell_at_floor(game: State, seat: int, stock: str, n: int) -> None:
    """After rolling, to raise cash for a purchase or a fee."""
    _sell_by_choice(game, seat, stock, n, STOCKS[stock].floor)
    if game.phase == "fee" and game.cash[seat] >= game.fee:
        fees.pay(game, seat)


def _sell_by_choice(game: State, seat: int, stock: str, count: int, price: int) -> None:
    sell_to_bank(game, seat, stock, count, price)
    game.show(Event("sale", seat, stock, count * price, count))
    game.say(
        _(
            "{seat} sells {shares:,} {stock} at {price}.",
            seat=Seat(seat),
            shares=count,
            stock=STOCKS[stock].name,
            price=Money(price),
        )
    )


def sell_to_bank(game: State, seat: int, stock: str, count: int, price: int) -> None:
    game.players[seat].shares[stock] -= count
    game.cash.pay(BANK, seat, count * price)
