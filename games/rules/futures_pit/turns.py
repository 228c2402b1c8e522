"""Whose turn comes next, and when the game ends."""

from games.engine.words import Seat, Words
from games.engine.words import gettext as _
from games.rules.futures_pit.state import State


def go_on(game: State) -> None:
    """Once a move has been settled: another throw after a double, or else the next seat's turn."""
    if len(game.solvent_seats()) <= 1:
        _end(game, _("Nobody is left to trade against, so the game is over."))
    else:
        _end_if_all_agree(game)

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
            if game.over:
                game.say(_("That was the last round, so the game is over."))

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
    _end_if_all_agree(game)


def yet_to_vote(game: State) -> list[int]:
    if not _end_is_proposed(game):
        return []
    return [seat for seat in game.solvent_seats() if seat not in game.votes]


def _end_is_proposed(game: State) -> bool:
    return any(game.votes.values())


def _end_if_all_agree(game: State) -> None:
    if all(game.votes.get(seat) for seat in game.solvent_seats()):
        _end(game, _("Everyone voted to stop, so the game is over."))


def _end(game: State, why: Words) -> None:
    game.over = True
    game.say(why)
