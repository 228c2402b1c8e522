from datetime import date, timedelta

from django.utils import timezone

from smg.trading.models import Team
from tasks.models import Audit, JobRun
from tests.support.reading import rows
from tests.support.tabs import open_tab

NIGHT = date(2026, 10, 5)
TIDYING = "Clearing old sessions and searches, and purging quiet classes"


def tidying_row(operator):
    listed = rows(open_tab(operator, "operator").page.select_one("table"))
    return next(row for row in listed if row.startswith(TIDYING)).removeprefix(TIDYING).strip()


def tidied(ago, error=""):
    JobRun.objects.create(name="tidy", finished_at=timezone.now() - ago, seconds=0.25, error=error)


def test_a_new_site_has_nothing_to_report(operator):
    text = open_tab(operator, "operator").text
    assert "Price feed Not used" in text
    assert "Nightly audit Not run" in text
    assert "Live competitions None is running." in text


def test_a_job_that_has_never_run_is_not_running(operator):
    assert tidying_row(operator) == "Never Not running"


def test_a_job_may_miss_one_turn(operator):
    tidied(timedelta(hours=2))
    assert tidying_row(operator) == "2 hours ago took 0.25 s Fine"


def test_a_job_that_has_missed_two_turns_is_not_running(operator):
    tidied(timedelta(hours=2, minutes=4))
    assert tidying_row(operator).endswith("Not running")


def test_a_failed_job_shows_its_error(operator):
    tidied(timedelta(hours=1), error="OperationalError: locked")
    assert tidying_row(operator) == "OperationalError: locked an hour ago took 0.25 s Failed"


def test_a_clean_audit_counts_its_teams(operator):
    Audit.objects.create(night=NIGHT, teams=1200, finished_at=timezone.now() - timedelta(hours=3))
    assert "All agree 1,200 teams, 3 hours ago" in open_tab(operator, "operator").text


def test_a_failed_audit_lists_its_differences_and_is_announced_at_home(operator):
    Audit.objects.create(night=NIGHT, difference_count=1, differences=["Team 7 is off"], finished_at=timezone.now())
    text = open_tab(operator, "operator").text
    assert "Failed 1 difference," in text
    assert "Team 7 is off" in text
    assert "The nightly audit found balances that differ" in open_tab(operator, "home").text


def test_other_teachers_are_not_told_of_a_failed_audit(cast):
    Audit.objects.create(night=NIGHT, difference_count=1, finished_at=timezone.now())
    assert "audit" not in open_tab(cast.teacher, "home").text


def test_frozen_teams_are_counted(cast, operator):
    Team.objects.filter(pk=cast.otters.pk).update(frozen=True)
    assert "Frozen teams 1 " in open_tab(operator, "operator").text


def test_the_page_says_what_runs_the_jobs(operator):
    assert "Run by smg serve" in open_tab(operator, "operator").text
