import pytest

from games.lessons import running
from tests.support.lessons import seated_lesson


@pytest.fixture
def ready(cast, clock):
    """A lesson of Long Run with no timer, which has not started. Ada, Ben and Cleo have seats 0 to 2."""
    return seated_lesson(cast, "long-run", move_seconds=0)


@pytest.fixture
def lesson(ready):
    running.start(ready)
    return ready
