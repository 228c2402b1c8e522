"""The leaderboard that needs no sign-in."""

import pytest

from smg.trading import competitions
from smg.trading.models import Competition, Team
from tests.support.cast import browser_of
from tests.support.programs import END, listed
from tests.support.statewide import race
from tests.support.tabs import open_tab


@pytest.fixture
def public(cast):
    Competition.objects.update(public=True)
    cast.go("10-05 10:00").order("buy", 100, "RISE")
    cast.order("buy", 10, "RISE", by=cast.cleo)
    return cast.go("10-05 20:00")


def board(cast):
    return open_tab(None, "public_board", cast.competition)


def test_it_ranks_by_return_at_the_last_close(public):
    assert "At the last close." in board(public).text
    assert listed(board(public)) == ["1 Otters +1.00%", "2 Foxes +0.10%"]


def test_it_can_rank_against_the_index(public):
    Competition.objects.update(settings=public.competition.settings | {"ranking": "vs_benchmark"})
    assert "Rank Team Against the index" in board(public).text


def test_teams_of_one_name_are_numbered(public):
    Team.objects.update(name="Otters")
    assert listed(board(public))[1].startswith(f"2 Otters #{public.foxes.pk}")


def test_after_the_end_a_classs_rankings_are_final(public):
    assert "Final rankings." in board(public.go(END)).text


def test_the_public_leaderboard_is_off_by_default_and_shows_team_names_only(statewide):
    url = f"/leaderboard/{race(statewide).competition.pk}/"
    assert browser_of(None).get(url).status_code == 404
    competitions.change_terms(statewide.competition, public=True)
    page = browser_of(None).get(url).text
    assert [word for word in ("Otters", "Example High", "Period 1", "Ms. Example", "Ada") if word in page] == ["Otters"]
