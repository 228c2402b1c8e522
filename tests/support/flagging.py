"""Reading the review queue."""

from smg.market.store import save_market
from smg.oversight import flags
from tests.support.markets import PRICES, market_data, prices_csv


def flagged(cast):
    """Each flag's team and evidence."""
    cast.competition.refresh_from_db()
    return [(flag.team.name, flag.evidence) for flag in flags.queue(cast.competition)]


def start_with_prices(cast, **prices):
    """A new competition with no fees or interest, in which these symbols have other prices."""
    market = save_market("Changed", "replay", cast.teacher, market_data(prices=prices_csv(PRICES | prices)))
    cast.start(market, commission="0", sec_fee_rate="0", credit_rate="0")
    return cast
