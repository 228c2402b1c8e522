"""Programs, rankings, awards, flags and interventions."""

from datetime import timedelta
from io import BytesIO

import pytest
from django.core.exceptions import ValidationError
from django.utils import timezone

from smg.market.models import DailyPrice
from smg.oversight import corrections, flags, places, placing, posting, publishing
from smg.trading import audit, competitions, interventions
from smg.trading.errors import Conflict
from tests.support.cast import api_of, browser_of
from tests.support.season import race, won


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


def test_the_public_leaderboard_is_off_by_default_and_shows_team_names_only(season):
    url = f"/leaderboard/{race(season).competition.pk}/"
    assert browser_of(None).get(url).status_code == 404
    competitions.change_terms(season.competition, public=True)
    page = browser_of(None).get(url).text
    assert [word for word in ("Otters", "Example High", "Period 1", "Ms. Example", "Ada") if word in page] == ["Otters"]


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
