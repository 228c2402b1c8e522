"""Drawing a card: one that moves prices, or one that makes contracts expire."""

from games.engine.money import BANK
from games.engine.words import Figure, Money, Seat, Words, ngettext, series
from games.engine.words import gettext as _
from games.rules.futures_pit import contracts
from games.rules.futures_pit.content import ANALYSIS, EXPIRY, AnalysisCard
from games.rules.futures_pit.state import DrawnCard, State, deposits_on


def _draw(game: State, kind: str) -> int:
    """The top card, which then goes to the bottom."""
    deck = game.decks[kind]
    return deck.put_under(deck.draw())


def _lay_face_up(game: State, kind: str, headline: Words, why: Words, die: int | None, changes: dict[str, int]) -> None:
    number = game.card.number + 1 if game.card else 1
    held = [dict(trader.contracts) for trader in game.traders]
    game.card = DrawnCard(number, kind, headline, why, die, changes, held)


def draw_analysis(game: State, seat: int, kind: str) -> None:
    """A die picks one row of the card, and every holder settles on its changes."""
    card = ANALYSIS[kind][_draw(game, kind)]
    die = game.dice.roll()
    changes = {name: rows[die - 1] * game.options["volatility"] for name, rows in card.changes.items()}
    _lay_face_up(game, kind, card.headline, _explanation(card, changes), die, changes)

    drawn = _("{seat} draws “{headline}”.", seat=Seat(seat), headline=card.headline)
    results = mark_to_market(game, changes)
    game.say(series([drawn, *results], " "))


def _explanation(card: AnalysisCard, changes: dict[str, int]) -> Words:
    """The card's reason, and then any prices that the die sent the other way."""
    surprises = [name for name, change in changes.items() if (change > 0) != (card.points == "up")]
    if not surprises:
        return card.why
    if card.points == "up":
        twist = _("But this time the die sent {commodities} down.", commodities=series(surprises))
    else:
        twist = _("But this time the die sent {commodities} up.", commodities=series(surprises))
    return series([card.why, twist], " ")


def mark_to_market(game: State, changes: dict[str, int]) -> list[Words]:
    """Each seat's net gain is paid at once, and its net loss becomes a debt. Returns what happened to whom."""
    for name, change in changes.items():
        game.history[name].append(change)

    results: list[Words] = []
    for seat in game.solvent_seats():
        trader = game.traders[seat]
        held = [name for name in changes if name in trader.contracts]
        if not held:
            continue
        game.say_to(seat, series([_what_it_did(name, changes[name], trader.position(name)) for name in held], " "))

        net = sum(changes[name] * trader.position(name) for name in held)
        if net > 0:
            game.cash.pay(BANK, seat, net)
            results.append(_("{seat} gains {amount}.", seat=Seat(seat), amount=Money(net)))
        elif net < 0:
            game.debts[seat] = -net
            results.append(_("{seat} loses {amount}.", seat=Seat(seat), amount=Money(-net)))
    return results


def _what_it_did(name: str, change: int, position: int) -> Words:
    """One change in price, as it is told to a seat that holds the commodity."""
    count = abs(position)
    figures: dict[str, Figure] = {"commodity": name, "change": Money(abs(change)), "total": Money(abs(change) * count)}
    if change > 0 and position > 0:
        return ngettext(
            "{commodity} rose {change}, so your long gains {total}.",
            "{commodity} rose {change}, so your {count} longs gain {total}.",
            count,
            **figures,
        )
    if change > 0:
        return ngettext(
            "{commodity} rose {change}, so your short loses {total}.",
            "{commodity} rose {change}, so your {count} shorts lose {total}.",
            count,
            **figures,
        )
    if position > 0:
        return ngettext(
            "{commodity} fell {change}, so your long loses {total}.",
            "{commodity} fell {change}, so your {count} longs lose {total}.",
            count,
            **figures,
        )
    return ngettext(
        "{commodity} fell {change}, so your short gains {total}.",
        "{commodity} fell {change}, so your {count} shorts gain {total}.",
        count,
        **figures,
    )


def draw_expiry(game: State, seat: int) -> None:
    """Everyone's contracts in the commodities named come to an end, and their deposits are returned."""
    names = EXPIRY[_draw(game, "expiry")]
    headline = _("{commodities} expire", commodities=series(names))
    _lay_face_up(game, "expiry", headline, _("Every deposit on them is returned."), None, dict.fromkeys(names, 0))
    game.say(_("{seat} draws Expiry: {commodities}.", seat=Seat(seat), commodities=series(names)))

    for holder in game.seats:
        ended = {name: count for name, count in game.traders[holder].contracts.items() if name in names}
        if ended:
            contracts.hand_back_all(game, holder, names)
            game.say_to(
                holder,
                _(
                    "Your contracts in {commodities} expired, so you get {deposits} back.",
                    commodities=series(ended),
                    deposits=Money(deposits_on(ended)),
                ),
            )
