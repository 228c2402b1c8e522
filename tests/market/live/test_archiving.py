"""An archived competition stands still, even on the live market."""

from smg.trading import competitions
from smg.trading.models import Order
from tests.support.markets import at


def test_an_archived_competition_waits_and_catches_up_when_it_is_brought_back(live):
    order = live.tick("10-01 08:00").order("buy", 10, "CALM")
    competitions.set_archived(live.cast.competition, True)
    live.through("10-02 17:00")
    assert Order.objects.get().status == "pending"
    competitions.set_archived(live.cast.competition, False)
    live.tick(minutes=1).tick(minutes=1)
    order.refresh_from_db()
    assert (order.status, order.settled_at) == ("filled", at("10-01 09:30"))
