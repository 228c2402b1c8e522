"""The steps that ask nobody anything: regular bills, regular income, and what fades at the end of a month."""

from games.engine.words import Money, Seat, ngettext, series
from games.engine.words import gettext as _
from games.rules.venture import bank
from games.rules.venture.accounts import Account
from games.rules.venture.business import HIGH, LOW, UNIT_COST
from games.rules.venture.state import State

WAGE = 1200
UNITS_THAT_EXPIRE = 300
# Each of these is multiplied by a spin.
LOYALTY_FOR_EACH_LEVEL = 500  # of quality above Low
SERVICE_FOR_EACH_EMPLOYEE = 300
TAX = 1000


def pay_wages(game: State) -> None:
    for seat, business in game.businesses():
        text = _("Wages for {staff} staff", staff=business.employees)
        bank.spend(game, seat, text, Account.PAYROLL, WAGE * business.employees)
    game.say(_("Payroll: {wage} for each employee.", wage=Money(WAGE)))


def earn_loyalty(game: State) -> None:
    """One spin counts for everyone."""
    each_level = LOYALTY_FOR_EACH_LEVEL * game.spin()
    for seat, business in game.businesses():
        bank.earn(game, seat, _("Loyal customers"), Account.LOYALTY, each_level * business.quality)
        if business.quality == LOW:
            game.note(seat, _("No loyal customers at Low quality"))
    game.say(_("Loyalty pays {amount} for High quality, and half that for Medium.", amount=Money(each_level * HIGH)))


def earn_service_fees(game: State) -> None:
    """One spin counts for everyone."""
    each_employee = SERVICE_FOR_EACH_EMPLOYEE * game.spin()
    for seat, business in game.businesses():
        text = _("Service fees from {staff} staff", staff=business.employees)
        bank.earn(game, seat, text, Account.SERVICE, each_employee * business.employees)
    game.say(_("Service earns {amount} for each employee.", amount=Money(each_employee)))


def expire_stock(game: State) -> None:
    """Some units go back to the Supply, and the quality of the rest drops to Low."""
    for seat, business in game.businesses():
        expired = min(UNITS_THAT_EXPIRE, business.units)
        if expired:
            game.note(seat, ngettext("{count} unit expired", "{count} units expired", expired))
        if business.quality != LOW:
            game.note(seat, _("Quality fell to Low"))

        business.units -= expired
        business.quality = LOW
        game.supply += expired
        game.post(seat, _("Stock went out of date"), Account.EXPIRED_STOCK, Account.STOCK, UNIT_COST * expired)


def fade_brands(game: State) -> None:
    for seat, business in game.businesses():
        if business.brand:
            business.brand -= 1
            game.note(seat, _("Brand faded to {level}", level=business.brand))
    game.say(_("The month ends. Quality drops to Low, brands fade, and {units} units expire.", units=UNITS_THAT_EXPIRE))


def pay_tax(game: State) -> None:
    """Each seat spins for itself."""
    bills = []
    for seat in game.seats:
        amount = TAX * game.spin()
        bank.spend(game, seat, _("Paid tax"), Account.TAX, amount)
        bills.append(_("{seat} {amount}", seat=Seat(seat), amount=Money(amount)))
    game.say(_("Tax: {bills}.", bills=series(bills)))
