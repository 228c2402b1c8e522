"""A program's rankings, cut by place, day and measure."""

from datetime import date

from django.db import connection
from django.test.utils import CaptureQueriesContext

from smg.market.models import new_revision
from smg.oversight.programs import placing
from smg.oversight.programs.placing import Place
from smg.reports import rankings
from smg.reports.rankings import Among
from smg.rules.settings import Ranking
from smg.trading import interventions, ranks, teams
from smg.trading.models import Competition, Statement, Team
from tests.support.cast import api_of, browser_of, make_class
from tests.support.markets import at
from tests.support.statewide import race, table


def test_rankings_by_group_and_day_with_a_weeks_movement(statewide):
    race(statewide)
    assert table(statewide) == [(1, "Otters", 2), (2, "Owls", 0), (3, "Foxes", -2)]
    assert table(statewide, among=Among(region=statewide.otters.region)) == [(1, "Otters", 1), (2, "Foxes", -1)]
    assert table(statewide, among=Among(school="Example High"), search="fox") == [(2, "Foxes", -1)]
    assert table(statewide, day=date(2026, 10, 10)) == [(1, "Foxes", None), (2, "Owls", None), (3, "Otters", None)]
    own = api_of(statewide.cleo).get(f"/api/v1/teams/{statewide.foxes.pk}/standing/").json()["ranks"]
    assert [tuple(place.values()) for place in own][:3] == [("Overall", 3, 3), ("North", 2, 2), ("Example High", 2, 2)]


def test_a_late_team_ranks_differently_by_the_other_measure(statewide):
    statewide.go("10-05 10:00").order("buy", 10, "RISE")
    late = make_class(statewide.go("10-13 10:00").teacher, "Late", Snails=["Eli"])
    teams.enter_class(statewide.competition, late)
    statewide.order("buy", 10, "CALM", by=late.students.get())
    statewide.go("10-13 20:00")
    orders = [
        [name for _, name, _ in table(statewide, measure=measure)] for measure in (Ranking.EQUITY, Ranking.VS_BENCHMARK)
    ]
    assert orders == [["Otters", "Snails"], ["Snails", "Otters"]]


def test_ranking_pages_take_as_many_queries_at_20000_teams_as_at_200(statewide):
    race(statewide)
    competition = statewide.competition
    model = statewide.otters
    same = {
        name: getattr(model, name) for name in ("classroom", "joined_at", "done_through", "first_fill_on", "region")
    }

    schools = [statewide.program.schools.create(name=f"S{number}") for number in range(50)]

    def queries(count):
        added = Team.objects.bulk_create(
            Team(
                competition=competition, name=f"T{number}", school=schools[number % 50], cash=9_000_000 + number, **same
            )
            for number in range(competition.teams.count(), count)
        )
        Statement.objects.bulk_create(
            Statement(team=team, day=date(2026, 10, day), cash=team.cash, long_value=0, short_value=0, equity=team.cash)
            for team in added
            for day in (7, 14)
        )
        ranks.rewrite_ranks(competition, at("10-06 20:00"))
        assert rankings.official_ranks(competition).count() == count
        found = {}
        for user in (statewide.coordinator, statewide.teacher, statewide.ada):
            for client, root in ((browser_of(user), ""), (api_of(user), "/api/v1")):
                for asked in ("", "page=2", f"region={model.region_id}", "school=S7", "q=T1&measure=vs_benchmark"):
                    Competition.objects.update(ranks_revision=new_revision())  # so that nothing is remembered
                    with CaptureQueriesContext(connection) as captured:
                        assert client.get(f"{root}/competitions/{competition.pk}/rankings/?{asked}").status_code == 200
                    found[user.role, root, asked] = len(captured)
        return found

    assert queries(200) == queries(20_000)


def test_a_disqualified_team_leaves_the_ranking_and_returns_to_every_day_it_missed(statewide):
    interventions.act_on_team(race(statewide).otters, statewide.coordinator, "disqualify", "Shared a password")
    assert [row[:2] for row in table(statewide)] == [(1, "Owls"), (2, "Foxes")]
    assert statewide.go("10-16 20:00").otters.ranks.filter(day__gte=date(2026, 10, 14)).count() == 0
    assert "Shared a password" in browser_of(statewide.ada).get(f"/teams/{statewide.otters.pk}/record/").text
    interventions.act_on_team(statewide.otters, statewide.coordinator, "reinstate", "Appeal upheld")
    assert [rank.overall for rank in statewide.otters.ranks.filter(day__gte=date(2026, 10, 14))] == [1, 1, 1]


def test_a_ranking_that_was_read_before_shows_a_new_name_and_a_new_region(statewide):
    race(statewide)
    south = statewide.program.regions.get(name="South")

    def names():
        url = f"/api/v1/competitions/{statewide.competition.pk}/rankings/"
        pages = (api_of(statewide.coordinator).get(url, asked).json() for asked in ({}, {"region": south.pk}))
        return [{row["team_name"] for row in page["results"]} & {"Otters", "Seals"} for page in pages]

    assert names() == [{"Otters"}, set()]
    interventions.act_on_team(statewide.otters, statewide.coordinator, "rename", "Taken", "Seals")
    assert names() == [{"Seals"}, set()]
    placing.place_teams(statewide.competition, [statewide.otters.pk], Place(region=south))
    assert names() == [{"Seals"}, {"Seals"}]
