from datetime import timedelta

import pytest
from django.utils import timezone

from smg.market.live.source import FeedDown
from tasks import jobs
from tasks.models import JobRun


@pytest.fixture
def run(db, monkeypatch):
    """Runs some work as a job, and gives the record of it."""

    def run_as_a_job(work):
        monkeypatch.setitem(jobs.JOBS, "trial", jobs.Job("A trial", timedelta(seconds=1), work))
        jobs.run_job("trial")
        return JobRun.objects.get(name="trial")

    return run_as_a_job


def failing_with(error):
    def work():
        raise error

    return work


def nothing():
    pass


def test_a_failure_is_recorded_and_not_raised(run):
    assert run(failing_with(ValueError("no luck"))).error == "ValueError: no luck"


def test_a_long_error_is_cut_to_fit(run):
    assert len(run(failing_with(ValueError("x" * 1000))).error) == 300


def test_a_success_clears_the_last_failure_at_once(run):
    run(failing_with(ValueError("no luck")))
    assert run(nothing).error == ""


def test_a_feed_that_is_down_is_not_the_jobs_failure(run):
    assert run(failing_with(FeedDown("no answer"))).error == ""


def test_a_job_that_runs_every_second_is_recorded_only_now_and_then(run, time_machine):
    first = run(nothing).finished_at
    time_machine.move_to(timezone.now() + timedelta(seconds=5))
    assert run(nothing).finished_at == first
    time_machine.shift(timedelta(seconds=11))
    assert run(nothing).finished_at > first


def test_one_competitions_fault_holds_up_no_other(cast, monkeypatch):
    broken = cast.competition
    sound = cast.start()
    for competition in (broken, sound):
        competition.target = competition.schedule.sessions[0].closes_at
        competition.save(update_fields=["target"])
    play_step = jobs.catch_up.play_step

    def play_unless_broken(competition, through):
        if competition == broken:
            raise ValueError("no luck")
        play_step(competition, through)

    monkeypatch.setattr(jobs.catch_up, "play_step", play_unless_broken)
    jobs.run_job("clocks")

    for competition in (broken, sound):
        competition.refresh_from_db()
    assert (broken.advancing, sound.advancing) == (True, False)
    assert "competitions were left unfinished" in JobRun.objects.get(name="clocks").error
