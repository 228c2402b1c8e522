"""Making and reading announcements."""

from tests.support.cast import api_of
from tests.support.programs import competition_url


def announce(cast, text):
    return api_of(cast.teacher).post(competition_url(cast, "announcements/"), {"text": text})


def test_students_read_the_newest_first(cast):
    assert [announce(cast, text).status_code for text in ("Older", "Newer")] == [201, 201]
    found = api_of(cast.ada).get(competition_url(cast, "announcements/")).json()["results"]
    assert [announcement["text"] for announcement in found] == ["Newer", "Older"]


def test_one_has_at_most_1000_characters(cast):
    assert [announce(cast, "x" * length).status_code for length in (0, 1000, 1001)] == [400, 201, 400]
