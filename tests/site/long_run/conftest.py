import pytest

from games.lessons import replay
from smg.common.cache import RevisionCache
from smg.teaching.models import Band
from tests.support.units import assign, make_unit


@pytest.fixture(autouse=True)
def forget_games(monkeypatch):
    """Games are remembered by their seed, which these tests use again and again."""
    monkeypatch.setattr(replay, "_bookmarks", RevisionCache(replay.TABLES_REMEMBERED))


@pytest.fixture
def lesson(cast):
    """Lesson 10, in a unit with no competition, so that nobody has a team. Its game has the fewest turns."""
    unit = make_unit(cast, band=Band.ELEMENTARY, competition=None)
    return assign(unit, "lesson", lesson="10-forty-years", tries=2)


@pytest.fixture
def other_lesson(cast, lesson):
    """The same, in a second unit of the same class."""
    unit = make_unit(cast, name="Investing again", band=Band.HIGH, competition=None)
    return assign(unit, "lesson", lesson=lesson.lesson)
