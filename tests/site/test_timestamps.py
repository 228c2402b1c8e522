from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from accounts.models import Classroom


@pytest.mark.parametrize(
    "instant",
    [
        datetime(2026, 11, 1, 1, 30, fold=1, tzinfo=ZoneInfo("America/New_York")),
        datetime(2026, 10, 5, 14, 0, 0, 120_000, tzinfo=UTC),
        datetime(1, 1, 1, tzinfo=UTC),
        datetime(9999, 12, 31, 23, 59, 59, 999_999, tzinfo=UTC),
    ],
    ids=["the hour that comes twice", "a fraction", "the first", "the last"],
)
def test_an_instant_comes_back_as_it_was_stored_in_utc(cast, instant):
    Classroom.objects.update(active_at=instant)
    stored = Classroom.objects.first().active_at
    assert stored == instant.astimezone(UTC)
    assert stored.tzinfo is UTC
