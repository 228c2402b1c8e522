"""Each week's Challenge: a question, for a pot that everyone has paid into."""

from games.engine.hidden import Deck
from games.engine.money import BANK
from games.engine.words import Money, Seat, Text, Words, series
from games.engine.words import gettext as _
from games.rules.venture import bank
from games.rules.venture.accounts import Account
from games.rules.venture.cards import News, Question
from games.rules.venture.state import Challenge, State

ENTRY_FEE = 1000
TOP_LIFESTYLE = 5
BIG_PRIZE = 15_000


def ask(game: State) -> None:
    """Fill the pot, and put the next question to everyone or to the holder of the marker."""
    _fill_pot(game)
    card = _draw_question(game)
    game.face_down = Deck([card])

    options = game.dice.shuffled([str(card.answer), *card.wrong]) if card.wrong else []
    solo_for = game.marker if card.kind == "solo" else None
    game.challenge = Challenge(card.question, options, solo_for, may_be_negative=bool(game.options["own_cards"]))
    game.ask(game.seats if solo_for is None else [solo_for])


def _fill_pot(game: State) -> None:
    """The Bank takes the entry fees, and puts in twice as much."""
    for seat in game.seats:
        bank.spend(game, seat, _("Entry to the Challenge"), Account.CHALLENGES, ENTRY_FEE)

    added = 2 * ENTRY_FEE * len(game.seats)
    game.cash[BANK] -= added
    game.pot += added


def _draw_question(game: State) -> Question:
    """Any news on the way is settled by the holder of the marker."""
    card = game.deck.draw()
    while isinstance(card, News):
        _settle_news(game, game.marker, card)
        game.deck.put_under(card)
        card = game.deck.draw()
    return card


def _settle_news(game: State, seat: int, news: News) -> None:
    owner = game.owners[seat]
    owner.lifestyle = min(max(owner.lifestyle + news.lifestyle, 0), TOP_LIFESTYLE)
    if news.cash > 0:
        bank.earn(game, seat, _("Good news"), Account.OTHER_INCOME, news.cash)
    else:
        bank.spend(game, seat, _("Bad news"), Account.OTHER_COSTS, -news.cash)
    game.say(Text(news.text, {"seat": Seat(seat), "amount": Money(news.cash)}))


def pay_winners(game: State) -> None:
    """Turn the card over and pay those who were right. The marker then moves on."""
    assert game.challenge
    card = game.face_down.draw()
    # One of several choices is answered by its place in the list.
    right_answer = game.challenge.options.index(card.answer) if isinstance(card.answer, str) else card.answer
    winners = []
    for seat, given in game.sealed.reveal().items():
        if given == right_answer:
            winners.append(seat)
        else:
            game.say_to(seat, _("No prize for you. The answer: {answer}.", answer=_answer_in_words(card)))

    if winners:
        _share_pot(game, card, winners)
    else:
        game.say(_("Nobody was right, so the pot grows."))

    game.deck.put_under(card)
    game.solved = card
    game.challenge = None
    game.marker = (game.marker + 1) % len(game.seats)


def _answer_in_words(card: Question) -> Words:
    return card.answer if isinstance(card.answer, str) else _("{number:,}", number=card.answer)


def _share_pot(game: State, card: Question, winners: list[int]) -> None:
    """An open question pays in whole hundreds, and what is left stays in the pot."""
    prize = game.pot // len(winners)
    if card.kind == "open":
        prize -= prize % 100

    for seat in winners:
        game.pot -= prize
        game.cash[seat] += prize
        game.post(seat, _("Won the Challenge"), Account.CASH, Account.PRIZES, prize)
        game.say_to(seat, _("You were right, and won {prize}!", prize=Money(prize)))

    seats = series([Seat(seat) for seat in winners], " and ")
    tell = game.highlight if prize >= BIG_PRIZE else game.say
    if len(winners) == 1:
        tell(_("Right: {seat}, for {prize}.", seat=seats, prize=Money(prize)))
    else:
        tell(_("Right: {seats}, for {prize} each.", seats=seats, prize=Money(prize)))
