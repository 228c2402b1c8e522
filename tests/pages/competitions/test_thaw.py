import pytest

from smg.trading import catch_up
from smg.trading.models import Team
from tests.support.markets import at
from tests.support.tabs import open_tab


@pytest.fixture
def summary(cast):
    """The teacher's view of a team that was frozen while the clock moved on."""
    Team.objects.filter(name="Otters").update(frozen=True)
    return open_tab(cast.teacher, "summary", cast.go("10-05 16:00").otters)


def retry(tab):
    return tab.submission(tab.page.select_one("form[action$='/retry/'] button")).send()


def test_a_frozen_team_catches_up(cast, summary):
    assert "Otters has caught up with the clock." in retry(summary).text
    assert (cast.otters.frozen, cast.otters.done_through) == (False, at("10-05 16:00"))


def test_a_team_that_fails_again_is_said_to(summary, monkeypatch):
    monkeypatch.setattr(catch_up, "run_teams", lambda competition, teams, until: teams.update(frozen=True))
    assert "Otters still cannot be run." in retry(summary).text
