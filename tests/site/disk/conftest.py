import pytest

from tests.support.cast import Cast


@pytest.fixture
def cast(committed):
    """Its transactions really commit, so that one that fails takes no other with it."""
    return Cast().go("10-05 10:00")
