"""What the board tells a seat about its choice: what a press would cost or rule out, and why it is not being asked."""

from games.engine.words import Words, series
from games.engine.words import gettext as _
from games.rules.holding import returns
from games.rules.holding.cards import CARDS, CRIMES, EVENTS, INVESTMENTS, thousands
from games.rules.holding.state import State

WHAT_THE_TABLE_IS_DOING = {
    "invest": _("Everyone is investing, in secret."),
    "cards": _("Everyone is choosing a card. Then the dice roll."),
    "privilege": _("Whoever played this card may buy it first."),
    "lot": _("Secret bids are coming in."),
    "deals": _("Time for deals and loans."),
    "pay": _("Pay day: only what you pay yourself scores."),
}


def card_effect(game: State, seat: int, key: str) -> Words:
    """What playing this card would mean for the seat."""
    if key not in EVENTS:
        if game.rules.presenter_privilege:
            return _("Goes on sale, to you first.")
        return _("Goes to auction. Anyone may win it.")

    touched = []
    for stake in game.firms[seat].stakes:
        if returns.terms(stake, [key]) != returns.terms(stake, []):
            touched.append(INVESTMENTS[stake].name)
    if not touched:
        return _("Misses your stakes.")
    if EVENTS[key].is_good_news:
        return _("Helps your {investments}.", investments=series(touched))
    return _("Hurts your {investments}.", investments=series(touched))


def while_waiting(game: State, seat: int | None) -> Words:
    """What the seat has sealed, or why it was not asked. Anyone else is told what is going on."""
    line: Words = ""
    if seat in game.sealed.chosen:
        line = _what_it_sealed(game, seat)
    elif seat is not None and seat not in game.waiting():
        line = _why_it_was_not_asked(game, seat)
    return line or WHAT_THE_TABLE_IS_DOING[game.phase]


def _what_it_sealed(game: State, seat: int | None) -> Words:
    chosen = game.sealed.own(seat)
    match game.phase:
        case "invest" if chosen:
            return _("You invested {amount}. It is secret until all are in.", amount=thousands(sum(chosen.values())))
        case "invest":
            return _("You invested nothing this round.")
        case "cards":
            return _("You played {card}. The dice roll when all cards are in.", card=CARDS[chosen].name)
        case "lot" if chosen:
            return _("You bid {amount}. It is secret until all are in.", amount=thousands(chosen.amount))
        case "lot":
            return _("You passed.")
        case "pay":
            return _("You will pay yourself {amount}, once all have chosen.", amount=thousands(chosen))
        case _:
            return _("You can still make deals until everyone is done.")


def _why_it_was_not_asked(game: State, seat: int) -> Words:
    match game.phase:
        case "invest":
            return _("You have no capital to invest this round.")
        case "cards":
            return _("You have no card to play.")
        case "lot":
            return _why_it_cannot_bid(game, seat)
        case "pay" if game.cash[seat] < game.firms[seat].least_payment:
            return _("You cannot afford your payment, so you are about to be fired.")
        case "pay":
            return _("You can only pay yourself {amount} this time.", amount=thousands(game.firms[seat].least_payment))
        case _:
            return ""


def _why_it_cannot_bid(game: State, seat: int) -> Words:
    lot = game.lots[0]
    if lot.barred == seat and lot.was_seized:
        return _("It was seized from you, so you may not bid.")
    if lot.barred == seat:
        return _("You passed on it, so you may not bid.")
    if lot.key in CRIMES:
        return _("Only a company's owner can bid for a crime.")
    return _("You need {price} to bid.", price=thousands(lot.card.price))


def before_pay_day(game: State, seat: int) -> Words:
    """A warning while there is still time to deal: of loans about to be collected, and of being fired."""
    due = [loan for loan in game.loans if loan.due <= game.round]
    cash = list(game.cash)
    for loan in due:
        paid = min(loan.owed, cash[loan.borrower])
        cash[loan.borrower] -= paid
        cash[loan.lender] += paid

    warnings = []
    owed = sum(loan.owed for loan in due if loan.borrower == seat)
    if owed:
        warnings.append(_("You must repay {owed} before pay day.", owed=thousands(owed)))

    least = game.firms[seat].least_payment
    if cash[seat] < least:
        warnings.append(
            _(
                "Pay day needs {least} and you will have {capital}: raise more, or be fired.",
                least=thousands(least),
                capital=thousands(cash[seat]),
            )
        )
        if game.rules.firing_forfeits:
            warnings.append(_("You would lose your capital, stakes and companies."))
    return series(warnings, " ") if warnings else ""
