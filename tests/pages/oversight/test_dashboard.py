"""A competition at a glance."""

from smg.trading.models import Competition, Team
from tests.support.programs import listed
from tests.support.tabs import open_tab


def dashboard(cast):
    return open_tab(cast.teacher, "dashboard", cast.competition)


def test_before_the_first_close(cast):
    text = dashboard(cast).text
    assert "Teams 2 From 1 teacher Have not traded 2 Margin calls 0 Open price reports 0" in text
    assert "The last close None yet" in text
    assert "It appears after the first close." in text


def test_after_a_close(cast):
    cast.go("10-05 10:00").order("buy", 100, "RISE")
    page = dashboard(cast.go("10-05 20:00"))
    assert "The last close Complete Oct 5: 1 ranked" in page.text
    assert listed(page)[0].endswith("% 1")


def test_the_most_held_security_comes_first(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    cast.order("buy", 10, "RISE")
    cast.order("buy", 10, "RISE", by=cast.cleo)
    assert "Rising Rockets 2 Calm Cereal 1" in dashboard(cast).text


def test_a_frozen_team_is_for_the_operator(cast):
    Team.objects.filter(name="Otters").update(frozen=True)
    assert "1 frozen Tell the site's operator" in dashboard(cast).text


def test_a_count_leads_to_its_teams(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    assert [row.split()[0] for row in listed(dashboard(cast).follow("1"))] == ["Foxes"]


def test_a_classs_own_competition_has_no_participation(cast):
    assert "Participation" not in dashboard(cast).text


def test_it_says_when_earlier_rankings_are_being_worked_out_again(cast):
    Competition.objects.update(rerank_from="2026-10-05")
    assert "Earlier ones, from Mon, Oct 5, 2026 on, are still being worked out again." in dashboard(cast).text
