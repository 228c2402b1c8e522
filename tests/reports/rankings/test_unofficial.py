"""Standings between two closes."""

from smg.reports import rankings


def test_between_closes_standings_use_current_prices(cast):
    cast.go("10-05 10:00").order("buy", 100, "FALL")
    cast.order("buy", 100, "CALM", by=cast.cleo)
    assert rankings.unofficial_standings(cast.go("10-05 16:00").competition) is None
    standings = rankings.unofficial_standings(cast.go("10-06 10:00").competition)
    assert [(row.team.name, row.overall, row.equity) for row in standings] == [
        ("Foxes", 1, 9999500),
        ("Otters", 2, 9399500),
    ]
    assert [rank.overall for rank in rankings.official_ranks(cast.competition)] == [1, 1]
