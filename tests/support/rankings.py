"""Teams with ranks that are easy to check."""

from tests.support.paper import NO_COSTS


def two_ranked_teams(cast, **settings):
    """At the close on October 5, the Foxes have $101,000 and the Otters $100,000. The index is up 1%."""
    cast.start(**NO_COSTS | settings)
    cast.go("10-05 10:00").order("buy", 100, "RISE", by=cast.cleo)
    cast.order("buy", 10, "CALM")
    cast.go("10-05 16:00").competition.refresh_from_db()
    return cast
