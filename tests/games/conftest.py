import pytest

from games.lessons import replay, timers, updates
from smg.common.cache import RevisionCache
from tests.support.lessons import seated_lesson, started_lesson
from tests.support.markets import at

ADA_STARTS = {"starter": 1, "move_seconds": 15}


@pytest.fixture(autouse=True)
def forget_games(monkeypatch):
    """Games are remembered by their seed, which these tests use again and again."""

    def forget():
        monkeypatch.setattr(replay, "_bookmarks", RevisionCache(replay.TABLES_REMEMBERED))

    forget()
    return forget


class Clock:
    def __init__(self, time_machine):
        self.skip = time_machine.shift  # while the server is down

    def wait(self, seconds):
        for _ in range(seconds):
            self.skip(1)
            timers.run_timers()


@pytest.fixture
def clock(time_machine):
    """It stands at 10:00 in New York."""
    time_machine.move_to(at("10-05 10:00"), tick=False)
    return Clock(time_machine)


@pytest.fixture
def ready(cast, clock):
    """A lesson of Commodity Ring that has not started."""
    return seated_lesson(cast, **ADA_STARTS)


@pytest.fixture
def lesson(cast, clock):
    """Ada, Ben and Cleo are playing Commodity Ring, with 15 seconds for a move. It is Ada's turn."""
    return started_lesson(cast, **ADA_STARTS)


@pytest.fixture
def announced(monkeypatch, django_capture_on_commit_callbacks):
    """Does something, and returns the channels that hear of it."""

    def channels_told_of(action):
        messages = []
        monkeypatch.setattr(updates, "_send", messages.append)
        with django_capture_on_commit_callbacks(execute=True):
            action()
        return set(" ".join(messages).split())

    return channels_told_of
