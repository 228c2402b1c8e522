"""Working for a salary, until there is enough to invest."""

from games.engine.money import BANK
from games.engine.words import Money, Seat
from games.engine.words import gettext as _
from games.rules.quote_board.content import JOBS
from games.rules.quote_board.events import Event
from games.rules.quote_board.state import State

USUAL_JOB = 200  # for a seat that has not picked one
MUST_ENTER_WITH = 1000


def can_pick_a_job(game: State, seat: int) -> bool:
    return game.phase == "jobs" or game.players[seat].is_working


def without_a_job(game: State) -> list[int]:
    return [seat for seat, player in enumerate(game.players) if not player.job]


def must_enter(game: State, seat: int) -> bool:
    """Whether a seat outside the market has saved too much to stay out."""
    return not game.players[seat].in_market and game.cash[seat] >= MUST_ENTER_WITH


def set_job(game: State, seat: int, job: int) -> None:
    """A worker may change jobs at any time. Play begins once everyone has a first one."""
    game.players[seat].job = job
    game.say(_("{seat} works as {job}.", seat=Seat(seat), job=JOBS[job].in_a_sentence))
    if game.phase == "jobs" and not without_a_job(game):
        game.begin("turn")


def pay_salaries(game: State, total: int) -> None:
    """Anyone's throw pays every worker whose job shows its total."""
    for seat, player in enumerate(game.players):
        if player.is_working and total in JOBS[player.job].totals:
            game.cash.pay(BANK, seat, player.job)
            game.say(_("{seat} is paid {amount}.", seat=Seat(seat), amount=Money(player.job)))
            game.say_to(seat, _("A roll of {total} is your payday: {pay}.", total=total, pay=Money(player.job)))
            game.show(Event("salary", seat, amount=player.job))
