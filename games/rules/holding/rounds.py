"""The order of a round."""

from games.engine.words import Seat, series
from games.engine.words import gettext as _
from games.rules.holding import auction, deals, hands, inspection, investing, pay_day, returns
from games.rules.holding.cards import thousands
from games.rules.holding.state import State


def begin(game: State) -> None:
    """Priority moves on by one seat, the last round's events are discarded, and everyone draws."""
    leader = (game.first + game.round - 1) % len(game.seats)
    game.priority = [*game.seats[leader:], *game.seats[:leader]]
    game.discards += game.events
    game.events = []

    hands.draw(game)
    investing.ask(game)


def answer(game: State, seat: int, choice: object) -> None:
    """Seal one seat's choice. Once all are in, play on until someone has another to make."""
    game.sealed.put(seat, choice)
    while not game.over and not game.waiting():
        _finish_phase(game)


def _finish_phase(game: State) -> None:
    """Carry out the answers to this phase, and begin the next."""
    match game.phase:
        case "invest":
            investing.place_stakes(game)
            hands.ask_for_cards(game)
        case "cards":
            hands.reveal_cards(game)
            throw_dice(game)
        case "privilege":
            auction.settle_privilege(game)
            next_lot(game)
        case "lot":
            auction.open_bids(game)
            next_lot(game)
        case "deals":
            deals.finish(game)
            pay_day.ask(game)
        case "pay":
            pay_day.pay_everyone(game)
            _end(game)


def throw_dice(game: State) -> None:
    """For the crimes, and then for the stakes. The auctions follow."""
    inspection.inspect(game)
    returns.realize(game)
    next_lot(game)


def next_lot(game: State) -> None:
    """Deals follow the last one."""
    auction.discard_unsellable_lots(game)
    if game.lots:
        auction.ask(game)
    else:
        deals.ask(game)


def _end(game: State) -> None:
    at_the_goal = [seat for seat in game.seats if game.wealth(seat) >= game.options["goal"]]
    if at_the_goal or game.is_last_round:
        deals.settle_loans(game)
        _explain_the_end(game, at_the_goal)
        _explain_ties(game)
        game.over = True
    else:
        game.end_round()
        begin(game)


def _explain_the_end(game: State, at_the_goal: list[int]) -> None:
    if at_the_goal:
        seats = series(map(Seat, at_the_goal))
        goal = thousands(game.options["goal"])
        game.highlight(_("{seats} reached the goal of {goal}, so the game is over!", seats=seats, goal=goal))
    else:
        game.say(_("That was the last round, so the game is over."))


def _explain_ties(game: State) -> None:
    scores = [game.wealth(seat) for seat in game.seats]
    for seat in game.seats:
        wealth, worth = game.merit(seat)
        if scores.count(wealth) > 1:
            game.say_to(
                seat, _("A tie goes to the more valuable firm. Yours is worth {worth}.", worth=thousands(worth))
            )
