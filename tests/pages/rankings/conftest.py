import pytest

from tests.support.rankings import two_ranked_teams


@pytest.fixture
def ranked(cast):
    return two_ranked_teams(cast)
