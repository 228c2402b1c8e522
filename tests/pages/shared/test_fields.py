from decimal import Decimal

import pytest
from django.forms import ValidationError

from smg.pages.shared.fields import Number


@pytest.mark.parametrize(
    ("typed", "number"), [("$1,250.50", "1250.5"), ("7%", "7"), (" 25 ", "25"), ("-1,000", "-1000")]
)
def test_a_number_as_people_type_it(typed, number):
    assert Number().clean(typed) == Decimal(number)


@pytest.mark.parametrize("typed", ["1,5", "12,34.5", "1e9", "ten", "9" * 41])
def test_what_could_be_misread_is_refused(typed):
    with pytest.raises(ValidationError, match="Type a number, such as 25"):
        Number().clean(typed)


def test_a_stored_number_is_shown_with_commas_and_no_trailing_zeros():
    assert Number().prepare_value(Decimal("100000.00")) == "100,000"


def test_refused_typing_is_shown_as_it_was_typed():
    assert Number().prepare_value("1,5") == "1,5"
