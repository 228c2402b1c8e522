"""What landing on each square of the loop does."""

from games.engine.money import BANK
from games.engine.words import Money, Seat
from games.engine.words import gettext as _
from games.rules.quote_board import fees, needle, trading
from games.rules.quote_board.content import STOCKS, Stock
from games.rules.quote_board.events import Event
from games.rules.quote_board.state import State

START_FEE = 100
BROKER_FEE_A_SHARE = 10


def land(game: State, seat: int) -> None:
    """The needle moves first, so whatever follows is at the new prices."""
    square = game.square_under(seat)
    _move_needle(game, square.shift)

    match square.kind:
        case "stock" | "door":
            _collect_dividend(game, seat, STOCKS[square.stock])
            _offer_shares(game, seat)
        case "sell":
            _force_sale(game, seat, STOCKS[square.stock])
            game.end_turn()
        case "broker":
            _charge_brokers_fee(game, seat)
        case "start":
            game.say(_("{seat} owes {fee} at Start.", seat=Seat(seat), fee=Money(START_FEE)))
            game.say_to(seat, _("Landing on Start costs you {fee}.", fee=Money(START_FEE)))
            game.show(Event("start", seat, amount=-START_FEE))
            fees.charge(game, seat, START_FEE)


def brokers_fee(game: State, seat: int) -> int:
    return BROKER_FEE_A_SHARE * game.players[seat].shares.total()


def _move_needle(game: State, shift: int) -> None:
    if not shift:
        return
    game.needle_was = game.needle
    game.needle = needle.moved(game.needle, shift)
    for player in game.players:
        for stock, count in player.shares.items():
            player.needle_gain += count * game.price_change(stock)


def _charge_brokers_fee(game: State, seat: int) -> None:
    fee = brokers_fee(game, seat)
    game.say(_("{seat} owes {fee} to the broker.", seat=Seat(seat), fee=Money(fee)))
    if fee:
        line = _("At {each} a share, the broker charges you {fee}.", each=Money(BROKER_FEE_A_SHARE), fee=Money(fee))
    else:
        line = _("You hold no shares, so the broker charges you nothing.")
    game.say_to(seat, line)
    game.show(Event("broker", seat, amount=-fee))
    fees.charge(game, seat, fee)


def _collect_dividend(game: State, seat: int, stock: Stock) -> None:
    dividend = stock.dividend * game.players[seat].shares[stock.key]
    if not dividend:
        game.say(_("{seat} lands on {stock}.", seat=Seat(seat), stock=stock.name))
        game.show(Event("landing", seat, stock.key))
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
    line = _(
        "{stock} paid you {each} a share: {amount}.",
        stock=stock.name,
        each=Money(stock.dividend),
        amount=Money(dividend),
    )
    game.say_to(seat, line)
    game.show(Event("dividend", seat, stock.key, dividend))


def _offer_shares(game: State, seat: int) -> None:
    """A seat that cannot afford one is still asked if it has other shares, which it could sell to pay."""
    if trading.most_to_buy(game, seat) or game.players[seat].holdings:
        game.begin("buy")
    else:
        game.say_to(seat, _("You could not afford a share."))
        game.end_turn()


def _force_sale(game: State, seat: int, stock: Stock) -> None:
    held = game.players[seat].shares[stock.key]
    loss = held * (game.price(stock.key) - stock.floor)
    game.show(Event("forced-sale", seat, stock.key, -loss, held))
    if not held:
        game.say_to(seat, _("You landed on a Sell square, but had no {stock} to lose.", stock=stock.name))
        return

    trading.sell_to_bank(game, seat, stock.key, held, stock.floor)
    news = _(
        "{seat} must sell {shares:,} {stock} at {price}.",
        seat=Seat(seat),
        shares=held,
        stock=stock.name,
        price=Money(stock.floor),
    )
    game.say(news)
    line = _(
        "You had to sell your {stock} for {proceeds}. They were worth {value}.",
        stock=stock.name,
        proceeds=Money(held * stock.floor),
        value=Money(held * game.price(stock.key)),
    )
    game.say_to(seat, line)
