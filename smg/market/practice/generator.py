"""Runs the made-up economy one half-day at a time: overnight, then from the open to the close."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from fractions import Fraction
from math import sqrt
from random import Random

from smg.market import calendar
from smg.market.bonds.example_bonds import Curve, example_bonds, model_price
from smg.market.data import MarketData, Story
from smg.market.practice import news
from smg.market.practice.baskets import make_baskets
from smg.market.practice.companies import Company, load_companies
from smg.rules.money import TICKS_PER_DOLLAR, price_text
from smg.rules.schedule import Phase
from smg.rules.securities import Action, ActionKind, Bar, Kind, Listing

LEAD_IN = timedelta(days=183)  # history for students to study on the first day
QUARTER = 63  # trading days
OVERNIGHT_SHARE = 0.25  # of a day's variance
YEARLY_RETURN = 0.08
MARKET_VOLATILITY = 0.0065
SECTOR_VOLATILITY = 0.0055
STORM_STRENGTH = 2.6
STORM_BEGINS = 1 / 70
STORM_ENDS = 1 / 14
SURPRISE_CHANCE = 1 / 80
TAKEOVER_CHANCE = 0.00005
TAKEOVER_PREMIUM = 0.3
# Left alone for years, a price could leave the range that a market can store.
SPLIT_ABOVE = 300
REVERSE_SPLIT_BELOW = 0.4
SPLIT_CHANCE = 1 / 150


def generate(seed: int, starts_on: date, ends_on: date) -> MarketData:
    economy = _Economy(Random(seed), starts_on)
    for number, session in enumerate(calendar.sessions_between(starts_on - LEAD_IN, ends_on)):
        economy.run_day(number, session.day)
    return economy.data()


def carry_on(seed: int, starts_on: date, closes: Mapping[str, int], days: Sequence[date]) -> MarketData:
    """More days for a market whose last closes were these, by symbol. A company that has none has gone."""
    economy = _Economy(Random(seed), starts_on)
    economy.resume(closes, days[0])
    for number, day in enumerate(days):
        economy.run_day(number, day)
    return economy.data()


def _ticks(dollars: float) -> int:
    """Prices move in cents, and in hundredths of a cent below a dollar."""
    return max(round(round(dollars, 2 if dollars >= 1 else 4) * TICKS_PER_DOLLAR), 1)


def _curve(rate: float) -> Curve:
    return ((0.25, rate - 0.002), (10, rate + 0.003), (30, rate + 0.006))


class _Economy:
    def __init__(self, rng: Random, starts_on: date) -> None:
        self.rng = rng
        self.starts_on = starts_on
        self.companies = load_companies()
        for company in self.companies:
            company.price *= rng.uniform(0.85, 1.15)
            company.report_day = rng.randrange(QUARTER)
            company.dividend = round(company.price * company.style.dividend_yield / 4, 2)
        self.baskets = dict(enumerate(make_baskets(), start=len(self.companies)))
        self.bonds = example_bonds(starts_on.year, len(self.companies) + len(self.baskets))
        self.rate = rng.uniform(0.03, 0.05)
        self.stormy = False
        self.caps_at_start: dict[int, int] = {}
        self.bars: dict[int, list[Bar]] = defaultdict(list)
        self.actions: list[Action] = []
        self.stories: list[Story] = []

    def resume(self, closes: Mapping[str, int], day: date) -> None:
        for company in self.companies:
            self.caps_at_start[company.id] = 0  # The market keeps those that it started with.
            company.alive = company.symbol in closes
            if company.alive:
                price = closes[company.symbol] / TICKS_PER_DOLLAR
                company.shares = company.market_cap / price
                company.price = price
                company.dividend = round(price * company.style.dividend_yield / 4, 2)
        for basket in self.baskets.values():
            basket.price = closes[basket.symbol] / TICKS_PER_DOLLAR
        # The rate of interest is whichever best explains the longest bond's price.
        longest = max(self.bonds, key=lambda bond: bond.maturity or date.min)
        rates = [step / 10_000 for step in range(20, 1500)]
        self.rate = min(rates, key=lambda rate: abs(model_price(longest, day, _curve(rate)) - closes[longest.symbol]))

    def data(self) -> MarketData:
        listings = [
            Listing(
                company.id,
                company.symbol,
                company.name,
                Kind.STOCK,
                market_cap=self.caps_at_start[company.id],
                sector=company.sector,
                description=company.description,
            )
            for company in self.companies
        ]
        listings += [
            Listing(key, basket.symbol, basket.name, basket.kind, description=basket.description)
            for key, basket in self.baskets.items()
        ]
        return MarketData(listings + self.bonds, dict(self.bars), self.actions, self.stories)

    def run_day(self, number: int, day: date) -> None:
        self.stormy = self.rng.random() > STORM_ENDS if self.stormy else self.rng.random() < STORM_BEGINS
        index = next(iter(self.baskets.values()))
        index_before = index.price
        caps = self._caps()
        dividends = {company.id: self._corporate_actions(company, number, day) for company in self._living()}
        yesterday = {company.id: company.price for company in self._living()}
        self._move(OVERNIGHT_SHARE)
        explained = {
            company.id
            for company in self._living()
            if self._overnight_news(company, yesterday[company.id], number, day)
        }
        self._move_baskets(caps, dividends)
        self._pay_out_baskets(number, day)
        opens = self._prices()
        caps = self._caps()
        self._move(1 - OVERNIGHT_SHARE)
        self._move_baskets(caps, {})
        for key, close in self._prices().items():
            has_open = key not in self.baskets or self.baskets[key].kind is Kind.ETF
            self.bars[key].append(Bar(day, opens[key] if has_open else None, close))
        self._closing_news(day, index.price / index_before - 1, yesterday, explained)
        self._price_bonds(day)
        if day < self.starts_on:
            self.caps_at_start = {company.id: int(round(company.market_cap, -5)) for company in self.companies}

    def _living(self) -> list[Company]:
        return [company for company in self.companies if company.alive]

    def _caps(self) -> dict[int, float]:
        return {company.id: company.market_cap for company in self._living()}

    def _prices(self) -> dict[int, int]:
        prices = {company.id: _ticks(company.price) for company in self._living()}
        return prices | {key: _ticks(basket.price) for key, basket in self.baskets.items()}

    def _shock(self) -> float:
        """Student's t with four degrees of freedom, scaled to a variance of one: mostly small, at times huge."""
        return max(-9, min(9, self.rng.gauss() / sqrt(self.rng.gammavariate(2, 1))))

    def _move(self, share_of_day: float) -> None:
        scale = sqrt(share_of_day)
        storm = STORM_STRENGTH if self.stormy else 1
        market = YEARLY_RETURN / 252 * share_of_day + MARKET_VOLATILITY * storm * scale * self._shock()
        sectors = {sector: SECTOR_VOLATILITY * sqrt(storm) * scale * self._shock() for sector in news.SECTORS}
        for company in self._living():
            own = company.style.volatility * sqrt(storm) * scale * self._shock()
            company.price *= max(1 + company.style.beta * market + sectors[company.sector] + own, 0.2)

    def _move_baskets(self, caps_before: dict[int, float], dividends: dict[int, float]) -> None:
        for basket in self.baskets.values():
            basket.follow(self.companies, caps_before, dividends)

    def _announce(self, action: Action, text: str) -> None:
        self.actions.append(action)
        self.stories.append(Story(action.day, Phase.OPEN, text, action.security))

    def _corporate_actions(self, company: Company, number: int, day: date) -> float:
        """At most one for a company on a day. Returns the dollars that it paid in dividends."""
        name = company.name
        luck = self.rng.random()
        failure, takeover = (company.style.failure_chance, TAKEOVER_CHANCE) if day > self.starts_on else (0, 0)
        if luck < failure + takeover:
            company.alive = False
            company.price *= 0 if luck < failure else 1 + TAKEOVER_PREMIUM
            price = _ticks(company.price) if company.price else 0
            bought = f"{name} is bought by private investors for {price_text(price)} a share, paid in cash"
            failed = f"{name} cannot pay its debts and closes down. Its shares are worth nothing"
            self._announce(Action(day, company.id, ActionKind.CASH_OUT, price), bought if price else failed)
            return 0
        # Surviving makes up for the risk, so that shorting a shaky company is no sure thing.
        company.price *= (1 - takeover * (1 + TAKEOVER_PREMIUM)) / (1 - failure - takeover)
        if (number + 15) % QUARTER == company.report_day and 0 < company.dividend < company.price / 20:
            amount = _ticks(company.dividend)
            company.price -= amount / TICKS_PER_DOLLAR
            text = f"{name} pays its owners a dividend of {price_text(amount)} a share"
            self._announce(Action(day, company.id, ActionKind.DIVIDEND, amount), text)
            return company.dividend * company.shares
        if company.price > SPLIT_ABOVE and self.rng.random() < SPLIT_CHANCE:
            parts = self.rng.choice((2, 3, 4))
            self._split(company, day, Fraction(parts), f"{name} splits each share into {parts} cheaper ones")
        elif company.price < REVERSE_SPLIT_BELOW and self.rng.random() < 10 * SPLIT_CHANCE:
            self._split(company, day, Fraction(1, 10), f"{name} combines every 10 shares into one")
        return 0

    def _split(self, company: Company, day: date, ratio: Fraction, text: str) -> None:
        company.price /= ratio
        company.shares *= ratio
        company.dividend = round(company.dividend / ratio, 2)
        self._announce(Action(day, company.id, ActionKind.SPLIT, ratio=ratio), f"{text}. Owners gain and lose nothing")

    def _overnight_news(self, company: Company, yesterday: float, number: int, day: date) -> bool:
        reporting = number % QUARTER == company.report_day
        if not reporting and self.rng.random() > SURPRISE_CHANCE:
            return False
        jump = max(-0.6, min(0.6, 3.5 * company.style.volatility * self._shock()))
        company.price *= 1 + jump
        move = company.price / yesterday - 1
        if abs(move) < 0.02 or move * jump < 0:
            return False
        text = news.company_move(
            self.rng, company.name, move, news.RESULTS if reporting else news.COMPANY, at_open=True
        )
        self.stories.append(Story(day, Phase.OPEN, text, company.id))
        return True

    def _closing_news(self, day: date, market: float, yesterday: dict[int, float], explained: set[int]) -> None:
        self.stories.append(Story(day, Phase.CLOSED, news.market_move(self.rng, market)))
        by_sector = defaultdict(list)
        for company in self._living():
            move = company.price / yesterday[company.id] - 1
            by_sector[company.sector].append(move)
            unusual = abs(move - market) > max(0.04, 2.5 * company.style.volatility)
            if unusual and abs(move) > 0.04 and company.id not in explained:
                text = news.company_move(self.rng, company.name, move, news.COMPANY, at_open=False)
                self.stories.append(Story(day, Phase.CLOSED, text, company.id))
        for sector, moves in by_sector.items():
            move = sum(moves) / len(moves)
            if abs(move) > 0.018 and abs(move - market) > 0.018:
                self.stories.append(Story(day, Phase.CLOSED, news.sector_move(self.rng, sector, move)))

    def _pay_out_baskets(self, number: int, day: date) -> None:
        for key, basket in self.baskets.items():
            if number % QUARTER == QUARTER - 1 and (amount := round(basket.income, 2)):
                basket.price -= amount
                basket.income -= amount
                self.actions.append(Action(day, key, ActionKind.DIVIDEND, _ticks(amount)))

    def _price_bonds(self, day: date) -> None:
        self.rate = max(0.002, self.rate + (0.04 - self.rate) / 500 + 0.0005 * self._shock())
        curve = _curve(self.rate)
        for bond in self.bonds:
            if bond.maturity and day < bond.maturity:
                self.bars[bond.id].append(Bar(day, None, model_price(bond, day, curve)))
