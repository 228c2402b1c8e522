"""A competition at a glance."""

from tests.support.cast import api_of
from tests.support.programs import competition_url


def dashboard(cast):
    return api_of(cast.competition.owner).get(competition_url(cast, "dashboard/")).json()


def test_it_counts_what_a_coordinator_watches(statewide):
    statewide.go("10-05 10:00").order("buy", 1400, "FALL")
    facts = dashboard(statewide.go("10-06 20:00"))
    del facts["returns"]
    assert facts == {
        "teams": 3,
        "teachers": 2,
        "not_traded": 2,
        "margin_calls": 1,
        "stopped": 0,
        "behind": 0,
        "ranked": 1,
        "open_reports": 0,
        "last_close": "2026-10-06",
        "close_due": "2026-10-06",
        "correcting": False,
        "most_held": [{"symbol": "FALL", "name": "Falling Fashions", "teams": 1}],
        "by_region": [{"label": "North", "teams": 2, "traded": 1}, {"label": "South", "teams": 1, "traded": 0}],
        "by_school": [
            {"label": "Example High", "teams": 2, "traded": 1},
            {"label": "Sample Middle", "teams": 1, "traded": 0},
        ],
    }


def test_returns_are_counted_in_ranges_of_percent(cast):
    cast.go("10-05 10:00").order("buy", 100, "RISE")
    ranges = dashboard(cast.go("10-05 20:00"))["returns"]
    assert ranges[0] == {"from": "0.9950", "to": "1.0000", "teams": 1}
    assert sum(span["teams"] for span in ranges) == 1


def test_teams_with_no_place_have_a_null_region_and_a_blank_school(cast):
    facts = dashboard(cast)
    assert (facts["by_region"][0]["label"], facts["by_school"][0]["label"]) == (None, "")
