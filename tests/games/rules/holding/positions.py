"""Setting up a round of Holding for Ada, Ben and perhaps Cleo, who have priority in that order."""

from games.engine.money import BANK
from games.rules.holding import rounds
from games.rules.holding.game import Holding
from games.rules.holding.state import Lot
from tests.support.games import Loaded, play

ADA, BEN, CLEO = range(3)
BONDS = "s0"  # Stick 1, Risk 1, +15%
FARMLAND = "s2"  # Stick 4, Risk 1, +30%
BLUE_CHIPS = "s3"  # Stick 1, Risk 2, +60%
COMMODITIES = "s7"  # Stick 2, Risk 3, +120%
COG = "c0"  # Cog & Sprocket: Stick 2, Risk 1, +25%. From $10k, and pays $3k
CRANE = "c1"  # Big Crane Co: Stick 3, Risk 2, +95%. From $25k, and pays $7k
PROPERTY_SLUMP = "e2"  # Stick +2 on Farmland
RECESSION = "e12"  # Risk +1 on Blue chips, and on the sector of both those companies
ROARING_MARKET = "e34"  # Profit +20% on Blue chips
HIDDEN_FEES = "x2"  # +30%. Caught below 2, with a $2k fine
STOLEN_DESIGN = "x4"  # +40%. Caught below 3, with a $3k fine


def investing(seats=2, capital=100, **options):
    """Nobody holds a card. `capital` is Ada's."""
    game = Holding(seats, options, "seed")
    game.first = ADA
    game.priority = list(game.seats)
    game.cash.pay(ADA, BANK, game.cash[ADA] - capital)
    for firm in game.firms:
        firm.hand.clear()
    return game


def allocate(game, seat, *rolls, **orders):
    """Nothing goes into the investments that are not named."""
    return play(game, seat, "allocate", *rolls, **game.default(seat).args | orders)


def presenting(*hands, **options):
    game = investing(len(hands), **options)
    for seat, hand in enumerate(hands):
        game.firms[seat].hand += hand
    for seat in game.seats:
        allocate(game, seat)
    return game


def auction(game, *cards, presenter=BEN):
    game.lots = [Lot(card, presenter) for card in cards]
    rounds.next_lot(game)
    return game


def dealing(seats=2, capital=100, **options):
    return auction(investing(seats, capital, **options))


def finish_deals(game):
    for seat in game.seats:
        play(game, seat, "done")
    return game


def paying(last_paid, capital=100, **options):
    """Ada's pay day. Ben is making his first payment, so he has no choice."""
    game = dealing(capital=capital, **options)
    game.firms[ADA].last_paid = last_paid
    return finish_deals(game)


def own(game, seat, company, *crimes):
    game.firms[seat].companies[company] = list(crimes)
    return game


def stake(game, seat, key, amount):
    """With the Bank's money, so that the seat's capital stays as it was."""
    game.cash[BANK] -= amount
    game.firms[seat].stakes[key] = amount
    return game


def throw(game, *rolls, events=()):
    """Plays the inspections, and then the Stick and Risk dice."""
    game.events = list(events)
    game.dice = Loaded(*rolls)
    rounds.throw_dice(game)
    assert game.unaccounted() == 0
    return game


def offer(game, give=0, get=0, things=()):
    """From Ada to Ben."""
    boxes = {key: int(key in things) for firm in game.firms for key in firm.belongings}
    return play(game, ADA, "offer", to=BEN, give=give, get=get, **boxes)


def told(game, seat):
    """What this seat alone has been told since its last move."""
    return [str(line) for line in game.private_news[seat]]
