from datetime import date

import pytest

from smg.market.models import Build, BuildPart
from smg.market.replay import builds
from tasks import jobs
from tests.support.markets import at
from tests.support.tabs import open_tab
from tests.support.uploads import is_made


@pytest.fixture
def build(cast, yahoo):
    yahoo.now = at("12-01 12:00")
    return builds.start_build(cast.teacher, "Mine", ["CALM", "NOPE"], date(2026, 10, 1), date(2026, 11, 20))


def test_a_build_that_is_stopped_makes_no_market(cast, build):
    tab = open_tab(cast.teacher, "markets").press("Stop")
    jobs.run_job("builds")
    assert "Mine" not in tab.text
    assert not BuildPart.objects.exists()
    assert not is_made()


def test_dismissing_a_finished_build_keeps_its_market(cast, build):
    jobs.run_job("builds")
    tab = open_tab(cast.teacher, "markets").press("Dismiss")
    assert "NOPE was left out" not in tab.text
    assert not Build.objects.exists()
    assert is_made()


def test_stopping_a_build_that_finished_meanwhile_keeps_its_market(cast, build):
    tab = open_tab(cast.teacher, "markets")
    jobs.run_job("builds")
    tab.press("Stop")
    assert is_made()
