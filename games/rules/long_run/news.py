"""What the table is told of each year. None of it depends on any seat's choices."""

from collections.abc import Iterator
from typing import NamedTuple

from games.engine.game import Game
from games.engine.words import Money, Words
from games.engine.words import gettext as _
from games.rules.long_run.cents import PERCENT, WHOLE, dollars, rounded
from games.rules.long_run.view import MarketYear, OfferResult, SurpriseResult, YearNews


class Line(NamedTuple):
    words: Words
    is_highlight: bool = False


def tell(game: Game, year: YearNews) -> None:
    for line in lines(year):
        if line.is_highlight:
            game.highlight(line.words)
        else:
            game.say(line.words)


def lines(year: YearNews) -> Iterator[Line]:
    yield Line(_market(year.market), is_highlight=year.market.is_crash)
    for failure in year.failures:
        yield Line(_("{company} has failed. {new} takes its place.", company=failure.company, new=failure.replaced_by))
    if year.offer:
        yield Line(of_offer(year.offer), is_highlight=True)
    if year.surprise:
        yield Line(_surprise(year.surprise))


def _market(year: MarketYear) -> Words:
    percent = rounded(abs(year.stocks), PERCENT)
    if year.is_crash:
        return _("Year {year}: a crash! Stocks fall {percent}%.", year=year.number, percent=percent)
    if percent == 0:
        return _("Year {year}: stocks end where they began.", year=year.number)
    if year.stocks < 0:
        return _("Year {year}: stocks fall {percent}%.", year=year.number, percent=percent)
    return _("Year {year}: stocks rise {percent}%.", year=year.number, percent=percent)


def of_offer(offer: OfferResult) -> Words:
    cents = rounded(offer.payback, PERCENT)
    if offer.payback > WHOLE:
        return _("{name} was a fad. It doubled this time, but most fads crash.", name=offer.name)
    if offer.kind == "fad":
        return _("{name} was a fad, and it is over. Each dollar is now {cents} cents.", name=offer.name, cents=cents)
    if offer.payback:
        return _("{name} was a fraud. The police got back {cents} cents of each dollar.", name=offer.name, cents=cents)
    return _("{name} was a fraud. All the money is gone.", name=offer.name)


def _surprise(surprise: SurpriseResult) -> Words:
    amount = Money(dollars(abs(surprise.amount)))
    if surprise.amount < 0:
        return _("{surprise} It costs {amount}.", surprise=surprise.text, amount=amount)
    return _("{surprise} You get {amount}.", surprise=surprise.text, amount=amount)
