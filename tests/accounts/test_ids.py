import pytest

from accounts.ids import as_code, as_id


@pytest.mark.parametrize("typed", ["", "-1", "1.5", "²", "٣", "9" * 18, None])
def test_what_cannot_be_an_id_matches_nothing(typed):
    assert as_id(typed) == 0


def test_a_code_is_read_without_case_spaces_or_dashes():
    assert as_code(" ab-c 23") == "ABC23"
