import pytest

from accounts.models import Role, User


@pytest.fixture
def operator(db):
    return User.objects.create(username="host", role=Role.TEACHER, first="Mx. Host", is_operator=True)
