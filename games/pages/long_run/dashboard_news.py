"""The news on a student's page: what the last turn brought to everyone, and what it meant for this seat."""

from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engine.game import View
from games.pages.long_run.dashboard_figures import change, in_dollars, whole_percent
from games.pages.wording import words
from games.rules.long_run import news
from games.rules.long_run.view import Failure, Investment, OfferResult, SurpriseResult, YearNews


@dataclass(frozen=True)
class YearRow:
    number: str
    stocks: SafeString
    bonds: SafeString
    inflation: str


@dataclass(frozen=True)
class Crash:
    year: int
    fall: int  # in percent
    headlines: list[str]


@dataclass(frozen=True)
class Advertisement:
    name: str
    best_years: list[int]  # their gains, in percent
    fee: str  # in percent


@dataclass(frozen=True)
class MarketNews:
    """It is the same for every seat."""

    years: list[YearRow]
    crash: Crash | None
    failures: list[Failure]
    opened: list[Investment]
    advertisement: Advertisement | None


@dataclass(frozen=True)
class Story:
    """Something that happened to this seat."""

    kind: str  # "bill", "gift" or "offer", which picks its picture and color
    title: str
    text: str
    signs: list[str]  # for an offer, the warning signs that were in its words


def market_news(view: View) -> MarketNews:
    years: list[YearNews] = view["last_turn"]
    on_sale: list[Investment] = [] if view["over"] else view["investments"]
    return MarketNews(
        years=[_row(year) for year in years],
        crash=None if view["over"] else _crash(years[-1]),
        failures=[failure for year in years for failure in year.failures],
        opened=[investment for investment in on_sale if investment.is_new],
        advertisement=_advertisement(on_sale),
    )


def own_news(view: View) -> list[Story]:
    years: list[YearNews] = view["last_turn"]
    stories = []
    for year in years:
        if year.offer:
            stories.append(_offer_story(year.offer))
        if year.surprise:
            stories.append(_surprise_story(year.surprise))
    return stories


def _row(year: YearNews) -> YearRow:
    """A rise in prices is not good news, so it has no color."""
    market = year.market
    percent = whole_percent(market.inflation)
    sign = "−" if market.inflation < 0 else "+"
    inflation = f"{sign}{percent}%" if percent else "0%"
    return YearRow(str(market.number), change(market.stocks), change(market.bonds), inflation)


def _crash(year: YearNews) -> Crash | None:
    if not year.market.is_crash:
        return None
    return Crash(year.market.number, whole_percent(year.market.stocks), year.headlines)


def _advertisement(investments: list[Investment]) -> Advertisement | None:
    for investment in investments:
        gains = [whole_percent(rate) for rate in investment.advertised]
        if any(gains):
            return Advertisement(investment.name, [gain for gain in gains if gain], f"{investment.fee / 100:g}")
    return None


def _offer_story(offer: OfferResult) -> Story:
    if offer.gained < 0:
        text = _("You lost {amount}.")
    elif offer.gained > 0:
        text = _("You were lucky, and made {amount}.")
    else:
        text = _("You lost nothing.")
    return Story("offer", words(news.of_offer(offer)), text.format(amount=in_dollars(abs(offer.gained))), offer.signs)


def _surprise_story(surprise: SurpriseResult) -> Story:
    if surprise.amount > 0:
        text = _("You get {amount}. It pays any debt, and the rest goes to Savings.")
    elif not surprise.on_card:
        text = _("It cost {amount}. Your Savings paid it all.")
    elif not surprise.from_savings:
        text = _("It cost {amount}. You had no Savings, so you borrowed it all on a credit card.")
    else:
        text = _("It cost {amount}. Your Savings paid {paid}, and you borrowed {owed} on a credit card.")
    text = text.format(
        amount=in_dollars(abs(surprise.amount)),
        paid=in_dollars(surprise.from_savings),
        owed=in_dollars(surprise.on_card),
    )
    return Story("gift" if surprise.amount > 0 else "bill", words(surprise.text), text, signs=[])
