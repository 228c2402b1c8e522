"""The end of a month: the worksheet, the scores, and the vote on whether to play another."""

from games.engine.words import Money, Seat, series
from games.engine.words import gettext as _
from games.rules.venture.state import State


def set_worksheets(game: State) -> None:
    if game.options["accounting"] == "worksheet":
        game.ask(game.seats)


def keep_worksheets(game: State) -> None:
    for seat, graded in game.sealed.reveal().items():
        game.owners[seat].worksheets.append(graded)


def announce_scores(game: State) -> None:
    """After the last month the game is over. After any other, everyone votes."""
    scores = [_("{seat} {amount}", seat=Seat(seat), amount=Money(game.wealth(seat))) for seat in game.seats]
    game.say(_("Month {month}: {scores}.", month=game.round, scores=series(scores)))

    if game.time_called or game.round == game.options["months"]:
        game.over = True
    else:
        game.ask(game.seats)


def count_votes(game: State) -> None:
    """The game stops early only if everyone agrees."""
    votes_to_stop: dict[int, bool] = game.sealed.reveal()
    if all(votes_to_stop.values()):
        game.over = True
    else:
        game.end_round()
