import pytest

from smg.reports import rankings
from smg.reports.rankings import unofficial, unofficial_standings
from smg.trading import teams
from smg.trading.models import Competition, Team
from tests.support.cast import make_class
from tests.support.markets import at


@pytest.fixture
def open_market(ranked):
    """The next morning, when the Foxes have $102,000 and the Otters $100,000."""
    return ranked.go("10-06 10:00")


def standings(cast, classroom=None):
    found = unofficial_standings(Competition.objects.get(pk=cast.competition.pk), classroom)
    return found and [(standing.place, standing.team.name, standing.equity) for standing in found]


@pytest.mark.parametrize("change", [{"disqualified": True}, {"frozen": True}, {"ranked": False}], ids=str)
def test_a_team_that_is_out_of_the_running_is_left_out(open_market, change):
    Team.objects.filter(name="Foxes").update(**change)
    assert standings(open_market) == [(1, "Otters", 10_000_000)]


def test_a_team_joins_with_its_first_trade_and_a_class_is_ranked_among_itself(open_market):
    other = make_class(open_market.teacher, "Period 2", Owls=["Dev"])
    teams.enter_class(open_market.competition, other)
    assert standings(open_market, other.pk) == []
    open_market.order("buy", 10, "CALM", by=other.students.get())
    assert standings(open_market, other.pk) == [(1, "Owls", 10_000_000)]
    assert standings(open_market) == [(1, "Foxes", 10_200_000), (2, "Otters", 10_000_000), (2, "Owls", 10_000_000)]


def test_there_are_none_while_the_clock_is_moving(open_market):
    Competition.objects.filter(pk=open_market.competition.pk).update(target=at("10-09 16:00"))
    assert standings(open_market) is None


@pytest.mark.parametrize("one_class", [False, True])
def test_too_many_teams_are_not_valued(open_market, monkeypatch, one_class):
    monkeypatch.setattr(unofficial, "MAX_TEAMS_VALUED_LIVE", 1)
    assert standings(open_market, open_market.classroom.pk if one_class else None) is None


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
