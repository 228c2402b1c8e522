import pytest

from tests.support import fake_massive


@pytest.fixture
def massive(yahoo, settings, monkeypatch):
    with fake_massive.in_use(yahoo, settings, monkeypatch) as service:
        yield service


@pytest.fixture
def free_plan(massive, settings):
    massive.free = True
    settings.FEED_REQUESTS_PER_HOUR = 0
    return massive
