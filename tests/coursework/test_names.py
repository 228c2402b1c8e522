import pytest

from accounts.models import User
from smg.coursework.names import Names


@pytest.mark.parametrize(
    ("first", "last", "text", "redacted"),
    [
        ("Ada", "E.", "Canada, adapt, ADA, Adas, Ada E. and E", "Canada, adapt, [name], [name]s, [name]. and E"),
        ("Mary Jo", "de la Example", "Jo is de best, MaryJo", "[name] is de best, [name]"),
        ("Jo", "O'Example", "o’example bought 100", "[name] bought 100"),
        ("José", "", "Jose\u0301 and JOSE", "[name] and [name]"),
        ("明明", "例", "明明很好", "[name]很好"),
        ("Student", "5", "5 shares at $5", "5 shares at $5"),
        ("Will", "Price", "Prices will rise, says Will. The price!", "Prices will rise, says [name]. The price!"),
        ("Will", "Price", "will price, TeamWill and PRICE’s", "[name], Team[name] and [name]’s"),
        ("A+(", "", "A+( and A", "A+( and A"),
    ],
)
def test_names_as_people_type_them(first, last, text, redacted):
    student = User(pk=1, first=first, last=last, username="someone47")
    assert Names([student], in_part=[student]).redacted(text) == redacted


def test_a_full_field_keeps_its_last_words():
    student = User(pk=1, first="Al", username="al47")
    names = Names([student], in_part=[student])
    assert names.redacted("Al owes $12", longest=11) == "* owes $12"
