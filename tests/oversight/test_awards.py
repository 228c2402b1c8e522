"""Cutting the award lists from one ranking, and what a published award keeps."""

import pytest
from django.core.exceptions import ValidationError

from accounts.models import Classroom
from smg.coursework import erasure
from smg.oversight import awards, publishing
from smg.oversight.programs import places
from smg.trading import competitions, terms
from tests.support.cast import browser_of
from tests.support.programs import END, region
from tests.support.statewide import race, rows_in, won
from tests.support.tabs import open_tab


@pytest.fixture
def published(statewide):
    publishing.publish(race(statewide).go(END).competition, statewide.coordinator, "Audited")
    return statewide


def winners(statewide):
    return rows_in(open_tab(statewide.coordinator, "awards", statewide.competition, query="export=csv").response)


def test_erasing_a_class_keeps_its_winners_place_school_and_teacher(published):
    before = winners(published)[0]
    assert (before["Team"], before["School"], before["Teacher"]) == ("Otters", "Example High", "Ms. Example")
    erasure.erase(Classroom.objects.get(pk=published.classroom.pk), published.teacher)
    assert winners(published)[0] == before | {"Team": f"Team {before['Team ID']}", "Class": ""}


def test_handing_a_class_over_leaves_the_award_with_the_teacher_who_won_it(published):
    Classroom.objects.filter(pk=published.classroom.pk).update(teacher=published.other_teacher)
    assert winners(published)[0]["Teacher"] == "Ms. Example"


def test_renames_and_merges_leave_published_awards_alone(published):
    before = winners(published)
    places.change(region(published, "North"), name="Upstate")
    places.merge(published.otters.school, published.team_of(published.outsider).school)
    places.merge(region(published, "Upstate"), region(published, "South"))
    assert winners(published) == before


def test_teams_that_tie_for_the_last_place_all_get_it(cast):
    competitions.change_terms(cast.competition, award_places=1)
    cast.go("10-05 10:00").order("buy", 100, "RISE")
    cast.order("buy", 100, "RISE", by=cast.cleo)
    assert won(cast.go("10-05 20:00")) == [("Overall", 1, "Otters"), ("Overall", 1, "Foxes")]


def test_a_leader_who_missed_a_condition_gives_way(cast):
    competitions.change_terms(cast.competition, first_trade_by_week=1)
    cast.go("10-02 10:00").order("buy", 10, "CALM", by=cast.cleo)
    cast.go("10-05 10:00").order("buy", 100, "RISE")
    assert won(cast.go("10-05 20:00")) == [("Overall", 1, "Foxes")]


def test_eligibility_is_checked_past_the_first_batch(statewide, monkeypatch):
    monkeypatch.setattr(awards, "CHECKED_AT_ONCE", 1)
    assert won(race(statewide))[:3] == [("Overall", 1, "Otters"), ("Overall", 2, "Owls"), ("Overall", 3, "Foxes")]


def test_the_highest_sharpe_ratio_is_first(published):
    ratios = [float(row["Result"]) for row in winners(published) if row["Result is"] == "Sharpe ratio"]
    assert len(set(ratios)) == 3
    assert ratios == sorted(ratios, reverse=True)


def test_award_lists_are_cut_from_one_ranking_of_eligible_teams(statewide):
    competitions.change_terms(race(statewide).competition, award_places=2)
    assert won(statewide) == [
        *[("Overall", 1, "Otters"), ("Overall", 2, "Owls")],
        *[("Region: North", 1, "Otters"), ("Region: North", 2, "Foxes"), ("Region: South", 1, "Owls")],
        *[("One per school", 1, "Otters"), ("One per school", 2, "Owls")],
    ]
    competitions.change_terms(statewide.competition, min_trades=2)
    assert ("Overall", 2, "Owls") in won(statewide), "they still have time"
    assert (
        "Make 2 trades (1 so far)"
        in browser_of(statewide.outsider).get(f"/teams/{statewide.team_of(statewide.outsider).pk}/").text
    )
    assert [row for row in won(statewide.go("11-30 16:00")) if row[2] == "Owls"] == []


def test_a_title_is_stored_as_a_code_with_its_figures(published):
    facts = list(published.competition.awards.values_list("fact", flat=True))
    assert {"code": "region_award", "figures": {"name": "North"}} in facts


@pytest.mark.parametrize("change", [{"award_places": 0}, {"min_trades": 10_001}])
def test_the_model_limits_the_conditions_whoever_sets_them(cast, change):
    with pytest.raises(ValidationError) as refusal:
        terms.change(cast.competition, cast.teacher, change)
    assert list(refusal.value.error_dict) == list(change)
