"""Whose turn comes next, and when the game ends."""

from games.engine.words import Seat
from games.engine.words import gettext as _
from games.rules.futures_pit.state import State


def go_on(game: State) -> None:
    """Once a move has been settled: another throw after a double, or else the next seat's turn."""
    game.over = len(game.solvent_seats()) <= 1 or _all_agree_to_end(game)
    if game.throws_again and game.traders[game.active].solvent:
        game.begin("again")
        return

    game.throws = 0
    game.throws_again = False
    _pass_the_dice(game)
    game.begin("turn")


def _pass_the_dice(game: State) -> None:
    """To the next seat that is neither bankrupt nor missing a turn."""
    while not game.over:
        game.active = (game.active + 1) % len(game.seats)
        if game.active == game.first:
            game.end_round()

        trader = game.traders[game.active]
        if trader.solvent and not trader.misses_a_turn:
            return
        trader.misses_a_turn = False


def vote_to_end(game: State, seat: int, vote: str) -> None:
    """The first yes is a proposal, which everyone must answer afresh."""
    if vote == "yes" and not _end_is_proposed(game):
        game.votes = {}
        game.say(_("{seat} would like to end the game. It ends if everyone agrees.", seat=Seat(seat)))

    game.votes[seat] = vote == "yes"
    game.over = _all_agree_to_end(game)


def yet_to_vote(game: State) -> list[int]:
    if not _end_is_proposed(game):
        return []
    return [seat for seat in game.solvent_seats() if seat not in game.votes]


def _end_is_proposed(game: State) -> bool:
    return any(game.votes.values())


def _all_agree_to_end(game: State) -> bool:
    return all(game.votes.get(seat) for seat in game.solvent_seats())
