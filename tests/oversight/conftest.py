import pytest

from smg.trading import teams


@pytest.fixture
def season(cast):
    """The coordinator's competition. Otters and Foxes are in the north, and another teacher's Owls in the south."""
    cast.join_program(owner=cast.coordinator)
    cast.admit(cast.other_teacher, "Sample Middle", "South")
    teams.enter_class(cast.competition, cast.outsider.classroom)
    return cast
