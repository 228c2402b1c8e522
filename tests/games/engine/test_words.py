import re

import pytest

from games.engine.words import Money, Seat, gettext, in_words, ngettext, series


class Shouting:
    """A language in which everything but the placeholders is in capitals, and 0 is singular."""

    def gettext(self, message):
        return re.sub(r"\{.*?\}|(\w)", lambda found: found[0].upper() if found[1] else found[0], message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count < 2 else plural)


def units(count):
    return ngettext("{count:,} unit of {crop}", "{count:,} units of {crop}", count, crop="rice")


def test_figures_fill_their_placeholders():
    text = gettext("{seat} buys {shares:,} at {price}.", seat=Seat(2), shares=1500, price=Money(1200))
    assert str(text) == "@2 buys 1,500 at $1,200."


@pytest.mark.parametrize(
    ("money", "written"), [(Money(0), "$0"), (Money(-1200), "−$1,200"), (Money(-5, "${:,}k"), "−$5k")]
)
def test_money_has_its_sign_before_its_unit(money, written):
    assert str(money) == written


def test_a_count_chooses_the_singular_or_the_plural():
    assert [str(units(count)) for count in (0, 1, 2000)] == ["0 units of rice", "1 unit of rice", "2,000 units of rice"]


def test_a_series_can_hold_any_figures():
    assert str(series([Seat(0), units(1), 7], " and ")) == "@0 and 1 unit of rice and 7"


def test_braces_in_a_plain_string_are_only_text():
    assert str(gettext("Card: {card}", card="{seat} or {0}")) == "Card: {seat} or {0}"


def test_every_part_is_translated_by_the_readers_catalog():
    text = gettext("Paid {goods}.", goods=series([units(0), Money(3, "{:,} pts")], " and "))
    assert in_words(text, Shouting()) == "PAID 0 UNIT OF RICE AND 3 PTS."
    assert in_words(text) == "Paid 0 units of rice and 3 pts."
