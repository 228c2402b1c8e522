"""The index, and the ETFs and funds that hold baskets of the companies."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.translation import gettext_noop

from smg.market.practice.companies import Company
from smg.rules.securities import Kind


@dataclass
class Basket:
    symbol: str
    name: str
    kind: Kind
    price: float
    description: str
    holds: Callable[[Company], bool] = lambda company: True
    income: float = 0  # dividends collected per share and not yet paid out; part of the price

    def follow(self, companies: list[Company], caps_before: dict[int, float], dividends: dict[int, float]) -> None:
        """Move with the members, weighted by size. The index, like the S&P 500, leaves dividends out.

        `caps_before` has each company's worth before the move, and `dividends` the dollars that it has just paid out.
        """
        members = [company for company in companies if company.id in caps_before and self.holds(company)]
        worth_before = sum(caps_before[company.id] for company in members)
        if not worth_before:
            return

        worth_now = sum(company.market_cap for company in members)
        paid_out = sum(dividends.get(company.id, 0) for company in members)
        collected = self.price * paid_out / worth_before
        self.price *= worth_now / worth_before
        if self.kind is not Kind.INDEX:
            self.price += collected
            self.income += collected


def make_baskets() -> list[Basket]:
    """The index comes first."""
    return [
        Basket(
            "PRIDX",
            "Practice Index",
            Kind.INDEX,
            4000,
            gettext_noop("Measures all the companies together, weighted by size."),
        ),
        Basket(
            "ALLOF",
            "Practice Index ETF",
            Kind.ETF,
            80,
            gettext_noop("Owns a little of every company, so it follows the index."),
        ),
        Basket(
            "TECHY",
            "Practice Technology ETF",
            Kind.ETF,
            60,
            gettext_noop("Owns every technology and media company."),
            holds=lambda company: company.sector in ("Technology", "Media"),
        ),
        Basket("ALLFX", "Practice Index Fund", Kind.FUND, 45, gettext_noop("A mutual fund that follows the index.")),
        Basket(
            "GROFX",
            "Practice Growth Fund",
            Kind.FUND,
            30,
            gettext_noop("A mutual fund of companies that spend their profits on growing."),
            holds=lambda company: company.style.dividend_yield == 0,
        ),
        Basket(
            "INCFX",
            "Practice Dividend Fund",
            Kind.FUND,
            22,
            gettext_noop("A mutual fund of calm companies that pay large dividends."),
            holds=lambda company: company.style.dividend_yield >= 0.03,
        ),
    ]
