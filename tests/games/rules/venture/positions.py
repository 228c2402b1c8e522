"""Setting up a step of Venture for Ada, Ben, Cleo and Dev."""

from games.engine.hidden import Sealed
from games.engine.moves import Move
from games.rules.venture import bank
from games.rules.venture.accounts import Account
from games.rules.venture.game import Venture
from games.rules.venture.month import STEPS
from tests.support.games import Loaded, play

ADA, BEN, CLEO, DEV = range(4)
LOW, MEDIUM, HIGH = range(3)
# The spins that bring each of these customers.
WANTS_20_DOLLARS = 1
WANTS_30_DOLLARS = 5
WANTS_MEDIUM_QUALITY = 7
WANTS_HIGH_QUALITY = 8
WANTS_A_BRAND = 9
SUM = "Two and two? | 4 | Count them."
MULTIPLE_CHOICE = "Which is an asset? | Stock | The business owns it. | A loan | Wages"


def venture(seats=4, **options):
    game = Venture(seats, options, "seed")
    game.marker = ADA
    return game


def step(game, name, *spins):
    """Plays just this step, up to any question that it asks."""
    game.sealed = Sealed()
    game.dice = Loaded(*spins)
    game.step_of_month = [step.name for step in STEPS].index(name)
    game.begin_step()
    game.begin(name)
    assert game.unaccounted() == 0
    return game


def stop_after_this_step(game):
    """So that the next steps do not change the figures."""
    game.walk_on = lambda: None
    return game


def time_runs_out(game):
    for seat in game.waiting():
        game.play(seat, game.default(seat))
    return game


def decide(game, name, move, **numbers):
    """Ada makes this move at that step, and the others change nothing."""
    stop_after_this_step(step(game, name)).play(ADA, Move(move, numbers))
    return time_runs_out(game)


def shop(game, seat=ADA):
    return game.owners[seat].businesses[0]


def earn(game, seat, amount):
    bank.earn(game, seat, "Takings", Account.SALES, amount)
    return game


def spend(game, seat, amount):
    bank.spend(game, seat, "A disaster", Account.OTHER_COSTS, amount)
    return game


def lose_stock(game, seat, units):
    shop(game, seat).units -= units
    game.supply += units
    game.post(seat, "Spoiled", Account.EXPIRED_STOCK, Account.STOCK, 5 * units)
    return game


def journal(game, seat, account):
    """The amounts that were posted to an account."""
    return [entry.amount for entry in game.owners[seat].books.journal if account in (entry.debit, entry.credit)]


def deal(game, side, what, n, price):
    """Ada offers, and Ben accepts."""
    play(game, ADA, "offer", to=BEN, side=side, what=what, n=n, price=price)
    return play(game, BEN, "accept", offer=game.offers.made)


def with_two_businesses(game):
    """Ada is left with $50,000, and her second business sells at $25."""
    decide(earn(game, ADA, 100_000), "expand", "open_business", price=25)
    return game


def short_of_stock(**options):
    """Ada has 700 units, and an order for 1,000."""
    game = lose_stock(venture(**options), ADA, 1300)
    shop(game).quality = HIGH
    return step(game, "customers", WANTS_HIGH_QUALITY)


def worksheet():
    """Ada and Ben have each paid $2,400 in wages."""
    return step(step(venture(2, accounting="worksheet"), "payroll"), "worksheet")
