"""Programs, rankings, awards, flags and interventions."""

from datetime import date, timedelta
from io import BytesIO
from itertools import pairwise
from math import sqrt
from statistics import mean, stdev

import openpyxl
import pytest
from django.core.exceptions import ValidationError
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from smg.market.models import DailyPrice
from smg.oversight import corrections, flags, places, placing, posting, publishing, sharpe
from smg.reports import lineups, ranking_export, rankings, selections
from smg.rules.settings import Ranking
from smg.trading import audit, competitions, interventions, ranks, teams
from smg.trading.errors import Conflict
from smg.trading.models import Statement, Team
from tests.support.cast import api_of, browser_of, make_class
from tests.support.markets import at
from tests.support.season import race, table, won


def test_a_teacher_enters_only_once_approved_and_while_registration_is_open(cast):
    cast.join_program(owner=cast.coordinator)
    teacher = api_of(cast.other_teacher)
    coordinator = api_of(cast.coordinator)
    program = cast.program

    def enter():
        sent = {"classroom": cast.outsider.classroom_id}
        return teacher.post(f"/api/v1/competitions/{cast.competition.pk}/entrants/", sent)

    assert enter().status_code == 404
    joined = teacher.post("/api/v1/programs/join/", {"code": program.code.lower(), "school": "Sample Middle"}).json()
    assert "not approved" in enter().content.decode()
    south = program.regions.get(name="South").pk
    coordinator.patch(
        f"/api/v1/programs/{program.pk}/teachers/", {"ids": [joined["id"]], "approved": True, "region": south}
    )
    competitions.change_terms(cast.competition, registration_closes=timezone.localdate() - timedelta(days=2))
    assert "not open" in enter().content.decode()
    competitions.change_terms(cast.competition, registration_closes=None)
    assert [(team["name"], team["school"], team["region"]) for team in enter().json()] == [
        ("Owls", "Sample Middle", south)
    ]


def test_another_programs_region_cannot_be_given_to_a_team(season):
    theirs = season.other_coordinator.programs.get().divisions.first()
    sent = {"ids": [season.otters.pk], "division": theirs.pk}
    reply = api_of(season.coordinator).patch(f"/api/v1/competitions/{season.competition.pk}/entrants/", sent)
    assert (reply.status_code, season.otters.division) == (400, None)
    with pytest.raises(ValidationError, match="Teams are in North"):
        places.set_labels(season.program, {"regions": ["South"]})


def test_rankings_by_group_and_day_with_a_weeks_movement(season):
    race(season)
    assert table(season) == [(1, "Otters", 2), (2, "Owls", 0), (3, "Foxes", -2)]
    assert table(season, among={"region": season.otters.region}) == [(1, "Otters", 1), (2, "Foxes", -1)]
    assert table(season, among={"school": "Example High"}, search="fox") == [(2, "Foxes", -1)]
    assert table(season, day=date(2026, 10, 10)) == [(1, "Foxes", None), (2, "Owls", None), (3, "Otters", None)]
    own = api_of(season.cleo).get(f"/api/v1/teams/{season.foxes.pk}/standing/").json()["ranks"]
    assert [tuple(place.values()) for place in own][:3] == [("Overall", 3, 3), ("North", 2, 2), ("Example High", 2, 2)]


def test_a_late_team_ranks_differently_by_the_other_measure(season):
    season.go("10-05 10:00").order("buy", 10, "RISE")
    late = make_class(season.go("10-13 10:00").teacher, "Late", Snails=["Eli"])
    teams.enter_class(season.competition, late)
    season.order("buy", 10, "CALM", by=late.students.get())
    season.go("10-13 20:00")
    orders = [
        [name for _, name, _ in table(season, measure=measure)] for measure in (Ranking.EQUITY, Ranking.VS_BENCHMARK)
    ]
    assert orders == [["Otters", "Snails"], ["Snails", "Otters"]]


def test_an_exported_team_name_is_never_a_formula(season):
    interventions.act_on_team(race(season).otters, season.coordinator, "rename", "Testing", "=1+1")
    url = f"/competitions/{season.competition.pk}/rankings/?export="
    browser = browser_of(season.coordinator)
    cell = openpyxl.load_workbook(BytesIO(browser.get(url + "xlsx").getvalue())).active["B2"]
    assert (cell.data_type, cell.value.lstrip("'")) == ("s", "=1+1")
    assert "1,'=1+1,Example High,North" in browser.get(url + "csv").getvalue().decode()


def test_the_public_leaderboard_is_off_by_default_and_shows_team_names_only(season):
    url = f"/leaderboard/{race(season).competition.pk}/"
    assert browser_of(None).get(url).status_code == 404
    competitions.change_terms(season.competition, public=True)
    page = browser_of(None).get(url).text
    assert [word for word in ("Otters", "Example High", "Period 1", "Ms. Example", "Ada") if word in page] == ["Otters"]


def test_ranking_pages_take_as_many_queries_at_20000_teams_as_at_200(season):
    race(season)
    competition = season.competition
    model = season.otters
    same = {
        name: getattr(model, name) for name in ("classroom", "joined_at", "done_through", "first_fill_on", "region")
    }

    schools = [season.program.schools.create(name=f"S{number}") for number in range(50)]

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
        for user in (season.coordinator, season.teacher, season.ada):
            for client, root in ((browser_of(user), ""), (api_of(user), "/api/v1")):
                for asked in ("", "page=2", f"region={model.region_id}", "school=S7", "q=T1&measure=vs_benchmark"):
                    lineups.lineup.cache_clear()
                    selections.Standings._remembered.cache_clear()
                    with CaptureQueriesContext(connection) as captured:
                        assert client.get(f"{root}/competitions/{competition.pk}/rankings/?{asked}").status_code == 200
                    found[user.role, root, asked] = len(captured)
        return found

    assert queries(200) == queries(20_000)


def test_award_lists_are_cut_from_one_ranking_of_eligible_teams(season):
    competitions.change_terms(race(season).competition, award_places=2)
    assert won(season) == [
        *[("Overall", 1, "Otters"), ("Overall", 2, "Owls")],
        *[("Region: North", 1, "Otters"), ("Region: North", 2, "Foxes"), ("Region: South", 1, "Owls")],
        *[("One per school", 1, "Otters"), ("One per school", 2, "Owls")],
    ]
    competitions.change_terms(season.competition, min_trades=2)
    assert ("Overall", 2, "Owls") in won(season), "they still have time"
    assert (
        "Make 2 trades (1 so far)"
        in browser_of(season.outsider).get(f"/teams/{season.team_of(season.outsider).pk}/").text
    )
    assert [row for row in won(season.go("11-30 16:00")) if row[2] == "Owls"] == []


def test_the_sharpe_ratio_follows_its_definition(season):
    race(season).go("11-30 16:00").competition.refresh_from_db()
    equities = [10_000_000, *season.otters.statements.order_by("day").values_list("equity", flat=True)]
    excess = [now / before - 1 - 0.0075 / 252 for before, now in pairwise(equities)]
    found = sharpe.ratios(season.competition)[season.otters.pk]
    assert found == pytest.approx(mean(excess) / stdev(excess) * sqrt(252))


def test_the_sharpe_ratio_needs_ten_closes_and_follows_a_correction(season):
    def ratios():
        season.competition.refresh_from_db()
        return sharpe.ratios(season.competition)

    late = race(season).team_of(season.outsider)
    assert ratios() == {}
    season.go("10-16 20:00")
    before = ratios()
    assert before.keys() == {season.otters.pk, season.foxes.pk, late.pk}
    posting.post(season.competition, season.coordinator, corrections.void(late.orders.get()), "Why")
    assert ratios() == {team: ratio for team, ratio in before.items() if team != late.pk}


def test_only_those_who_run_a_competition_export_a_very_long_ranking(season, monkeypatch):
    monkeypatch.setattr(ranking_export, "MOST_EXPORTED", 2)
    path = f"/competitions/{race(season).competition.pk}/rankings/?export=csv"
    assert len(browser_of(season.coordinator).get(path).text.splitlines()) == 4
    assert "at most 2 teams" in browser_of(season.teacher).get(path, follow=True).text
    assert api_of(season.ada).get(f"/api/v1{path}").status_code == 400
    assert len(browser_of(season.teacher).get(f"{path}&school=Example High").text.splitlines()) == 3


def test_a_disqualified_team_leaves_the_ranking_and_returns_to_every_day_it_missed(season):
    interventions.act_on_team(race(season).otters, season.coordinator, "disqualify", "Shared a password")
    assert [row[:2] for row in table(season)] == [(1, "Owls"), (2, "Foxes")]
    assert season.go("10-16 20:00").otters.ranks.filter(day__gte=date(2026, 10, 14)).count() == 0
    assert "Shared a password" in browser_of(season.ada).get(f"/teams/{season.otters.pk}/record/").text
    interventions.act_on_team(season.otters, season.coordinator, "reinstate", "Appeal upheld")
    assert [rank.overall for rank in season.otters.ranks.filter(day__gte=date(2026, 10, 14))] == [1, 1, 1]


def test_published_results_stay_fixed(season):
    with pytest.raises(Conflict, match="once the competition has ended"):
        publishing.publish(race(season).competition, season.coordinator, "Early")
    publishing.publish(season.go("11-30 16:00").competition, season.coordinator, "Audited")
    published = won(season)
    by = season.coordinator
    competition = season.competition
    void = corrections.void(season.otters.orders.first())
    for change in (
        lambda: interventions.act_on_team(season.otters, by, "disqualify", "Late"),
        lambda: posting.post(competition, by, void, "Late"),
        lambda: competitions.change_terms(competition, min_trades=9),
    ):
        with pytest.raises(Conflict, match="published"):
            change()
    assert placing.place_teams(competition, [season.otters.pk], {"school": "Elsewhere"}) == 0
    assert won(season) == published


def test_the_review_queue_flags_windfalls_large_orders_and_copying(season):
    DailyPrice.objects.filter(security__symbol="CALM").update(volume=1000)
    season.go("10-05 10:00").order("short", 100, "FALL")
    for student in (season.cleo, season.outsider):
        for symbol in ("CALM", "RISE", "DIVI", "TWIN"):
            season.order("buy", 100 if (student, symbol) == (season.cleo, "CALM") else 10, symbol, by=student)
    season.go("10-08 20:00").competition.refresh_from_db()
    queue = list(flags.queue(season.competition))
    found = {(flag.team.name, flag.kind): flag.evidence for flag in queue}
    assert set(found) == {("Otters", "windfall"), ("Foxes", "volume"), ("Foxes", "copying"), ("Owls", "copying")}
    assert "$6,000.00 on 2026-10-06 from FALL" in found["Otters", "windfall"]
    assert "10% of the 1,000 shares" in found["Foxes", "volume"]
    flags.dismiss(queue[0], season.coordinator, "A real fall")
    season.go("10-09 20:00").competition.refresh_from_db()
    assert "Otters" not in [flag.team.name for flag in flags.queue(season.competition)]


def test_a_price_report_reaches_the_coordinator_through_the_teacher(season):
    student, teacher, coordinator = (api_of(user) for user in (season.ada, season.teacher, season.coordinator))
    listing = f"/api/v1/competitions/{season.competition.pk}/reports/"
    sent = {"symbol": "fall", "day": "2026-10-06", "text": "Too low"}
    thread = (
        f"/api/v1/reports/{student.post(f'/api/v1/teams/{season.otters.pk}/reports/', sent).json()['id']}/messages/"
    )
    assert coordinator.get(listing).json()["count"] == 0
    teacher.post(thread, {"text": "Please check", "forward": True})
    assert coordinator.get(f"/api/v1/competitions/{season.competition.pk}/dashboard/").json()["open_reports"] == 1
    coordinator.post(thread, {"text": "It is right"})
    for reader in (student, teacher, coordinator):
        [report] = reader.get(listing).json()["results"]
        assert [message["signed"] for message in report["messages"]] == ["The team", "Ms. Example", "Mx. Sample"]
    assert api_of(season.cleo).get(listing).json()["count"] == 0


def test_a_forced_sale_closes_longs_and_shorts_and_blocks_the_security(season):
    season.go("10-05 10:00").order("buy", 100, "RISE")
    season.order("short", 50, "RISE", by=season.cleo)
    url = f"/api/v1/competitions/{season.competition.pk}/corrections/sale/"
    assert api_of(season.coordinator).post(url, {"symbol": "rise", "reason": "Unfit"}).json() == {"changed": 2}
    season.go("10-06 10:00")
    assert [team.positions.count() for team in (season.otters, season.foxes)] == [0, 0]
    assert season.order("buy", 10, "RISE").reason == "blocked"
    assert list(audit.audit()) == []


def test_an_added_security_trades_in_that_competition_alone(season):
    prices = BytesIO(b"\xef\xbb\xbfDate,Open,Close\r\n2026-10-02,10,10\r\n2026-10-05,12,13\r\n")
    corrections.add_security(season.competition, season.coordinator, "newco", "Listed late", "New Company", prices)
    assert season.go("10-05 10:00").order("buy", 10, "NEWCO").price == 120_000
    season.start()
    assert season.go("10-05 10:00").order("buy", 10, "NEWCO").reason == "unknown_security"


def test_the_dashboard_counts_what_a_coordinator_watches(season):
    season.go("10-05 10:00").order("buy", 1400, "FALL")
    facts = api_of(season.go("10-06 20:00").coordinator).get(f"/api/v1/competitions/{season.competition.pk}/dashboard/")
    assert facts.json() | {"returns": 0, "by_school": 0} == {
        **{"teams": 3, "teachers": 2, "not_traded": 2, "margin_calls": 1, "stopped": 0, "behind": 0, "ranked": 1},
        "by_region": [{"label": "North", "teams": 2, "traded": 1}, {"label": "South", "teams": 1, "traded": 0}],
        "most_held": [{"symbol": "FALL", "name": "Falling Fashions", "teams": 1}],
        **{"open_reports": 0, "last_close": "2026-10-06", "close_due": "2026-10-06", "returns": 0, "by_school": 0},
        "correcting": False,
    }


def test_a_ranking_that_was_read_before_shows_a_new_name_and_a_new_region(season):
    race(season)
    south = season.program.regions.get(name="South")

    def names():
        url = f"/api/v1/competitions/{season.competition.pk}/rankings/"
        pages = (api_of(season.coordinator).get(url, asked).json() for asked in ({}, {"region": south.pk}))
        return [{row["team_name"] for row in page["results"]} & {"Otters", "Seals"} for page in pages]

    assert names() == [{"Otters"}, set()]
    interventions.act_on_team(season.otters, season.coordinator, "rename", "Taken", "Seals")
    assert names() == [{"Seals"}, set()]
    placing.place_teams(season.competition, [season.otters.pk], {"region": south})
    assert names() == [{"Seals"}, {"Seals"}]
