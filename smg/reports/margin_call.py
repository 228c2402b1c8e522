"""A team's open margin call: where it is heading, and what would end it."""

from dataclasses import dataclass
from functools import cached_property

from smg.rules.margin_forecast import Forecast, Offer, Outcome
from smg.rules.orders import Order
from smg.rules.prices import Quotes
from smg.trading import books
from smg.trading.models import Team


@dataclass
class MarginCall:
    """A team has had too little equity at a close. The forecast plays the days until its deadline."""

    forecast: Forecast

    @cached_property
    def outcome(self) -> Outcome:
        """If the team does nothing more."""
        return self.forecast.outcome()

    @cached_property
    def offers(self) -> list[Offer]:
        """A sale or cover to suggest for each holding that pending orders leave, the most useful first."""
        offers = [self.forecast.offer(security) for security in self.forecast.portfolio.positions]
        offers = [offer for offer in offers if offer.quantity]
        return sorted(offers, key=self._best_first)

    @property
    def one_is_enough(self) -> bool:
        return any(offer.enough for offer in self.offers)

    @property
    def any_tradable(self) -> bool:
        return any(offer.tradable for offer in self.offers)

    def _best_first(self, offer: Offer) -> tuple[bool, bool, int, str]:
        """Those that are enough, then those that can be traded, then the largest."""
        listing = offer.quote.listing
        held = self.forecast.portfolio.position(listing.id).quantity
        return not offer.enough, not offer.tradable, -offer.quote.value(held), listing.symbol


@dataclass
class MarginEffect:
    """What one more order does to the call."""

    forecast: Forecast
    order: Order

    @cached_property
    def outcome(self) -> Outcome:
        return self.forecast.outcome(self.order)

    @property
    def was_ending(self) -> bool:
        """Whether the call ends even without this order."""
        return self.forecast.outcome().lasts

    @cached_property
    def instead(self) -> Offer | None:
        """The same order with a quantity that ends the call, if there is one."""
        held = self.forecast.portfolio.position(self.order.security).quantity
        if self.order.side.opens or not held:
            return None
        offer = self.forecast.offer(self.order.security)
        return offer if offer.enough else None


def forecast_for(team: Team, stored: books.Stored, quotes: Quotes) -> Forecast | None:
    """None without a margin call. The quotes cover the team's holdings and pending orders."""
    if stored.portfolio.margin_call_since is None:
        return None
    competition = team.competition
    return Forecast(
        stored.portfolio,
        stored.orders,
        quotes,
        stored.done_through,
        max(competition.clock, stored.done_through),
        competition.schedule,
        competition.rules,
    )


def margin_call_of(team: Team) -> MarginCall | None:
    """The team's open margin call, if it has one."""
    stored = load_books(team)
    quotes = team.view(stored.done_through).quotes(securities_in(stored))
    forecast = forecast_for(team, stored, quotes)
    return MarginCall(forecast) if forecast else None


def load_books(team: Team) -> books.Stored:
    """One team's portfolio, with its pending orders."""
    portfolios = books.load_portfolios(Team.objects.filter(pk=team.pk))
    return books.load_orders(team.competition.schedule, portfolios)[team.pk]


def securities_in(stored: books.Stored) -> set[int]:
    """The ids of all that a team holds or has an order for."""
    ordered = {order.security for order in stored.orders}
    return ordered | set(stored.portfolio.positions)
