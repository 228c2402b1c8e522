import pytest

from accounts import adults
from accounts.models import Role


@pytest.fixture
def teacher(db):
    return adults.create_adult("example", "right horse", Role.TEACHER, "Ms. Example", email="ms@school.example")
