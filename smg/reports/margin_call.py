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
    forecast: Forecast

    @cached_property
    def outcome(self) -> Outcome:
        """If the team does nothing more."""
        return self.forecast.outcome()

    @cached_property
    def offers(self) -> list[Offer]:
        """One for each holding that pending orders leave: those that are enough first, then the largest."""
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
        """Even without this order."""
        return self.forecast.outcome().lasts

    @cached_property
    def instead(self) -> Offer | None:
        """The same order with a quantity that ends the call, if there is one."""
        if self.order.side.opens or not self.forecast.portfolio.position(self.order.security).quantity:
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
    portfolios = books.load_portfolios(Team.objects.filter(pk=team.pk))
    stored = books.load_orders(team.competition.schedule, portfolios)[team.pk]
    involved = {*stored.portfolio.positions, *(order.security for order in stored.orders)}
    forecast = forecast_for(team, stored, team.view(stored.done_through).quotes(involved))
    return MarginCall(forecast) if forecast else None
