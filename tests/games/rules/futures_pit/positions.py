"""Setting up a game of Futures Pit for Ada, Ben and Cleo. Ada is to move."""

from games.engine.money import BANK
from games.rules.futures_pit import cards, debts
from games.rules.futures_pit.content import ANALYSIS, EXPIRY, LOOP
from games.rules.futures_pit.game import FuturesPit
from tests.support.games import play

ADA, BEN, CLEO = range(3)
START = 0
CORN = 1
CHART = 3
NEWS = 6
FEE_OF_100 = 8
EXPIRY_SQUARE = 12
REBATE = 16
MISS_A_TURN = 24
MILK = 25
GOLD = 29
FEE_OF_200 = 32
DUES = 36
GO_TO_START = 40


def pit(*contracts, cash=None, **options):
    """Each seat's contracts, short ones negative, with their deposits paid. `cash` is what Ada has left."""
    game = FuturesPit(3, options, "seed")
    game.first = ADA
    game.active = ADA
    for seat, own in enumerate(contracts):
        held(game, seat).update(own)
        game.cash[seat] -= game.traders[seat].deposits
    if cash is not None:
        leave_with(game, ADA, cash)
    return game


def leave_with(game, seat, cash):
    game.cash.pay(seat, BANK, game.cash[seat] - cash)


def held(game, seat):
    return game.traders[seat].contracts


def place_of(game, seat):
    return game.traders[seat].place


def is_bankrupt(game, seat):
    return not game.traders[seat].solvent


def stand(game, seat, place):
    """Makes it this seat's turn, on that square."""
    game.active = seat
    game.traders[seat].place = place % len(LOOP)
    game.begin("turn")
    return game


def land(game, seat, place, *more_rolls):
    """By a throw of 1 and 2."""
    return play(stand(game, seat, place - 3), seat, "roll", 1, 2, *more_rolls)


def prices_move(game, **changes):
    """As if the active seat had drawn a card with these changes."""
    cards.mark_to_market(game, changes)
    debts.collect(game)
    assert game.unaccounted() == 0
    return game


def put_on_top(game, kind, headline):
    game.decks[kind].cards.sort(key=lambda card: ANALYSIS[kind][card].headline != headline)
    return game


def expire_next(game, *names):
    game.decks["expiry"].cards.sort(key=lambda card: EXPIRY[card] != list(names))
    return game
