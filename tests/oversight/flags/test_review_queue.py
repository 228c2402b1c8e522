from datetime import date

import pytest

from smg.market.models import DailyPrice
from smg.oversight import corrections, flags
from smg.oversight.corrections import posting
from smg.oversight.flags import review_queue
from tests.support.flagging import flagged, start_with_prices


@pytest.fixture
def jumped(cast):
    """CALM goes from $40 to $50 on October 6. Otters hold 100, and Foxes 200."""
    start_with_prices(cast, CALM={0: (40, 40), 6: (50, 50)}).go("10-02 10:00").order("buy", 100, "CALM")
    cast.order("buy", 200, "CALM", by=cast.cleo)
    return cast.go("10-06 20:00")


def teams_flagged(cast):
    return [team for team, _evidence in flagged(cast)]


def test_the_best_ranked_team_comes_first(jumped):
    assert teams_flagged(jumped) == ["Foxes", "Otters"]


def test_in_a_very_large_competition_only_the_leaders_are_reviewed(jumped, monkeypatch):
    monkeypatch.setattr(review_queue, "MOST_REVIEWED", 1)
    assert teams_flagged(jumped) == ["Foxes"]


def test_correcting_the_price_takes_its_flags_away(jumped):
    assert teams_flagged(jumped) == ["Foxes", "Otters"]
    fix = corrections.price(jumped.competition, jumped.teacher, "CALM", date(2026, 10, 6), 41_0000, 41_0000)
    posting.post(jumped.competition, jumped.teacher, fix, "A typo")
    assert teams_flagged(jumped) == []


def test_a_flags_evidence_follows_the_teams_gain(jumped):
    assert dict(flagged(jumped))["Otters"].endswith("Its whole gain is $1,000.00.")
    DailyPrice.objects.filter(security__symbol="CALM", day=date(2026, 10, 7)).update(close=51_0000)
    assert dict(flagged(jumped.go("10-07 20:00")))["Otters"].endswith("Its whole gain is $1,100.00.")


def test_dismissing_names_the_kind_of_flag_but_not_the_team(jumped):
    flags.dismiss(flags.queue(jumped.competition).last(), jumped.teacher, "A real rise")
    assert jumped.competition.log.get().what == (
        f"Dismissed a flag on team {jumped.otters.pk}: Gains from one suspicious price or action"
    )
