"""Drawing cards, and playing one a round. Hands are face up."""

from games.engine.hidden import Deck
from games.rules.holding.cards import EVENTS
from games.rules.holding.state import Lot, State


def draw(game: State) -> None:
    """One card each, or two in the first round."""
    cards_each = 2 if game.round == 1 else 1
    for _card in range(cards_each):
        for seat in game.priority:
            _draw_one(game, seat)


def _draw_one(game: State, seat: int) -> None:
    """The discards become a new deck. If there are none of those either, the seat goes without."""
    if not game.deck:
        game.deck = Deck(game.dice.shuffled(game.discards))
        game.discards = []
    if game.deck:
        game.firms[seat].hand.append(game.deck.draw())


def ask_for_cards(game: State) -> None:
    game.ask("cards", [seat for seat in game.priority if game.firms[seat].hand])


def reveal_cards(game: State) -> None:
    """Events take effect at once. Companies and crimes wait for the auction, in order of priority."""
    played: dict[int, str] = game.sealed.reveal()
    for seat, card in played.items():
        game.firms[seat].hand.remove(card)
        if card in EVENTS:
            game.events.append(card)
        else:
            game.lots.append(Lot(card, presenter=seat))
