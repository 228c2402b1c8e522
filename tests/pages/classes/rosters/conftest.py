import pytest

from tests.support.rosters import upload
from tests.support.tabs import open_tab


@pytest.fixture
def send(cast):
    return lambda data: open_tab(cast.teacher, "new_class").press("Preview", name="Period 9", file=upload(data))
