"""The end of a month: the worksheet, the scores, and the vote on whether to play another."""

from collections.abc import Mapping

from games.engine.moves import Argument
from games.engine.words import Money, Seat, series
from games.engine.words import gettext as _
from games.rules.venture import bank, worksheet
from games.rules.venture.state import State


def set_worksheets(game: State) -> None:
    """Each is set from a copy of the books, so a loan or a deal cannot change a question that is being answered."""
    if game.options["accounting"] != "worksheet":
        return
    for owner in game.owners:
        owner.closed_books = owner.books.copy()
    game.ask(game.seats)


def hand_in(game: State, seat: int, given: Mapping[str, Argument]) -> None:
    """The grade is kept at once, in case the game is stopped before the others have finished."""
    owner = game.owners[seat]
    graded = worksheet.grade(owner.closed_books, given)
    owner.worksheets.append(graded)
    game.say_to(seat, _("Your worksheet: {grade}. Open Books to see the answers.", grade=worksheet.in_words(graded)))


def announce_scores(game: State) -> None:
    """After the last month the game is over. After any other, everyone votes."""
    if game.time_called or game.round == game.options["months"]:
        game.over = True
        bank.settle_loans(game)
    else:
        game.ask(game.seats)

    scores = [_("{seat} {amount}", seat=Seat(seat), amount=Money(game.wealth(seat))) for seat in game.seats]
    game.say(_("Month {month}: {scores}.", month=game.round, scores=series(scores)))


def count_votes(game: State) -> None:
    """The game stops early if everyone agrees, or if time was called during the vote."""
    votes_to_stop: dict[int, bool] = game.sealed.reveal()
    if all(votes_to_stop.values()):
        game.over = True
    else:
        game.end_round()

    if game.over:
        bank.settle_loans(game)
