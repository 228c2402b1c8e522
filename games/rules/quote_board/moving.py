"""Rolling, and moving around the loop or through a shareholders' meeting."""

from games.engine.words import Money, Seat
from games.engine.words import gettext as _
from games.rules.quote_board import jobs, squares
from games.rules.quote_board.content import (
    CLOCKWISE,
    COUNTERCLOCKWISE,
    DOORS,
    LOOP,
    MEETINGS,
    STEPS_TO_FAR_DOOR,
    STOCKS,
    Square,
)
from games.rules.quote_board.events import Event
from games.rules.quote_board.state import Player, State

WINDFALL = 1000  # Free shares are a big moment if they are worth this, and a third of all that their holder has.


def enter(game: State, seat: int, start: int) -> None:
    """Leave work for a Start square, and roll from there."""
    game.players[seat].place = start
    game.say(_("{seat} enters the market.", seat=Seat(seat)))
    roll(game, seat)


def roll(game: State, seat: int) -> None:
    """Throw two dice, which pay any workers' salaries and then move the seat's pawn, if it has one."""
    faces = [game.dice.roll(), game.dice.roll()]
    total = sum(faces)
    game.show_dice(seat, *faces)
    game.say(_("{seat} rolls {total}.", seat=Seat(seat), total=total))

    player = game.players[seat]
    player.needle_gain = 0
    if not player.in_market:
        game.show(Event("no-salary", seat))  # Any salary takes its place.
    jobs.pay_salaries(game, total)

    if not player.in_market:
        game.end_turn()
    elif player.meeting:
        _move_through_meeting(game, seat, total)
    else:
        game.steps_left = total
        game.direction = direction_from(game.square_under(seat), total)
        carry_on(game, seat)


def direction_from(square: Square, total: int) -> int:
    """The arrow of the square being left. From Start, an odd total goes clockwise."""
    if square.kind != "start":
        return square.arrow
    return CLOCKWISE if total % 2 else COUNTERCLOCKWISE


def _step(player: Player, squares_clockwise: int) -> None:
    assert player.place is not None
    player.place = (player.place + squares_clockwise) % len(LOOP)


def carry_on(game: State, seat: int) -> None:
    """Walk the steps that are left, stopping to ask at any door where the seat may turn in."""
    while game.steps_left:
        _step(game.players[seat], game.direction)
        game.steps_left -= 1
        if game.steps_left and game.options["meeting_on_pass"] and game.at_own_door(seat):
            game.begin("door")
            return
    squares.land(game, seat)


def turn_in(game: State, seat: int) -> None:
    """Take the steps that are left into the meeting whose door the seat is passing."""
    game.players[seat].meeting = game.square_under(seat).stock
    _move_through_meeting(game, seat, game.steps_left)


def _move_through_meeting(game: State, seat: int, steps: int) -> None:
    player = game.players[seat]
    player.meeting_step += steps
    if player.meeting_step < STEPS_TO_FAR_DOOR:
        _collect_free_shares(game, seat)
        game.end_turn()
    else:
        _leave_meeting(player)
        squares.land(game, seat)


def _collect_free_shares(game: State, seat: int) -> None:
    player = game.players[seat]
    stock = STOCKS[player.meeting]
    for_each_share = MEETINGS[stock.pair][player.meeting_step - 1]
    free = for_each_share * player.shares[stock.key]
    player.shares[stock.key] += free

    value = free * game.price(stock.key)
    news = _("{seat} gets {shares:,} free {stock} at the meeting.", seat=Seat(seat), shares=free, stock=stock.name)
    if value >= WINDFALL and 3 * value >= game.wealth(seat):
        game.highlight(news)
    else:
        game.say(news)
    game.show(Event("free-shares", seat, stock.key, value, free))
    if free:
        held = player.shares[stock.key]
        line = _(
            "Your {stock} grew from {before:,} to {after:,} shares, worth {value} more.",
            stock=stock.name,
            before=held - free,
            after=held,
            value=Money(value),
        )
        game.say_to(seat, line)


def _leave_meeting(player: Player) -> None:
    """By the door of the stock's twin. Any further steps follow that door's arrow."""
    far_door = DOORS[STOCKS[player.meeting].twin]
    steps_beyond = player.meeting_step - STEPS_TO_FAR_DOOR
    player.place = far_door
    _step(player, LOOP[far_door].arrow * steps_beyond)
    player.meeting = ""
    player.meeting_step = 0
