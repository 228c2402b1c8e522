"""Drawing a card: one that moves prices, or one that makes contracts expire."""

from games.engine.money import BANK
from games.engine.words import Money, Seat, Words, series
from games.engine.words import gettext as _
from games.rules.futures_pit import contracts
from games.rules.futures_pit.content import ANALYSIS, EXPIRY
from games.rules.futures_pit.state import DrawnCard, State


def _draw(game: State, kind: str) -> int:
    """The top card, which then goes to the bottom."""
    deck = game.decks[kind]
    return deck.put_under(deck.draw())


def draw_analysis(game: State, seat: int, kind: str) -> None:
    """A die picks one row of the card, and every holder settles on its changes."""
    card = ANALYSIS[kind][_draw(game, kind)]
    die = game.dice.roll()
    changes = {name: rows[die - 1] for name, rows in card.changes.items()}
    game.card = DrawnCard(kind, card.headline, card.why, die, changes)

    drawn = _("{seat} draws “{headline}”.", seat=Seat(seat), headline=card.headline)
    results = mark_to_market(game, changes)
    game.say(series([drawn, *results], " "))


def mark_to_market(game: State, changes: dict[str, int]) -> list[Words]:
    """Each seat's net gain is paid at once, and its net loss becomes a debt. Returns what happened to whom."""
    for name, change in changes.items():
        game.history[name].append(change)

    results: list[Words] = []
    for seat in game.solvent_seats():
        trader = game.traders[seat]
        net = sum(change * trader.position(name) for name, change in changes.items())
        if net > 0:
            game.cash.pay(BANK, seat, net)
            results.append(_("{seat} gains {amount}.", seat=Seat(seat), amount=Money(net)))
        elif net < 0:
            game.debts[seat] = -net
            results.append(_("{seat} loses {amount}.", seat=Seat(seat), amount=Money(-net)))
    return results


def draw_expiry(game: State, seat: int) -> None:
    """Everyone's contracts in the commodities named come to an end, and their deposits are returned."""
    names = EXPIRY[_draw(game, "expiry")]
    headline = _("{commodities} expire", commodities=series(names))
    game.card = DrawnCard("expiry", headline, _("Every deposit on them is returned."))
    game.say(_("{seat} draws Expiry: {commodities}.", seat=Seat(seat), commodities=series(names)))

    for holder in game.seats:
        contracts.hand_back_all(game, holder, names)
