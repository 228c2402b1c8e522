from datetime import date, timedelta
from decimal import Decimal
from fractions import Fraction

import pytest
from bs4 import BeautifulSoup
from django.template import Context, Template

from tests.support.markets import at


def drawn(source, **context):
    return Template(source).render(Context(context))


@pytest.mark.parametrize(
    ("cents", "html"),
    [
        (123_456, '<span class="up">+$1,234.56</span>'),
        (-5, '<span class="down">−$0.05</span>'),
        (0, '<span class="flat">$0.00</span>'),
    ],
)
def test_a_gain_has_a_sign_as_well_as_a_color(cents, html):
    assert drawn("{{ cents|gain }}", cents=cents) == html


@pytest.mark.parametrize(
    ("ratio", "html"),
    [
        (Fraction(1, 8), '<span class="up">+12.50%</span>'),
        (Fraction(-1, 3), '<span class="down">−33.33%</span>'),
        (Fraction(-1, 1_000_000), '<span class="flat">0.00%</span>'),
        (None, '<span class="flat">–</span>'),
    ],
)
def test_a_change_takes_its_sign_after_rounding(ratio, html):
    assert drawn("{{ ratio|change }}", ratio=ratio) == html


@pytest.mark.parametrize(("moved", "text"), [(1200, "+1,200"), (-2, "−2"), (0, "0"), (None, "New")])
def test_places_gained_or_lost(moved, text):
    assert BeautifulSoup(drawn("{{ moved|places }}", moved=moved), "html.parser").text == text


@pytest.mark.parametrize(("cents", "text"), [(500, "+$5.00"), (-500, "−$5.00"), (0, "$0.00")])
def test_only_money_coming_in_gets_a_plus(cents, text):
    assert drawn("{{ cents|cash_flow }}", cents=cents) == text


@pytest.mark.parametrize(("amount", "text"), [("100000", "$100,000"), ("2.50", "$2.50")])
def test_a_setting_in_whole_dollars_shows_no_cents(amount, text):
    assert drawn("{{ amount|dollars }}", amount=Decimal(amount)) == text


def test_a_plain_number_has_no_exponent_or_trailing_zeros():
    assert drawn("{{ number|plain }}", number=Decimal("25000.00")) == "25,000"


def test_a_late_evening_belongs_to_its_eastern_day():
    assert drawn("{{ instant|day }}", instant=at("10-05 23:30")) == "Mon, Oct 5, 2026"


def test_a_short_date():
    assert drawn("{{ day|month_and_day }}", day=date(2026, 9, 3)) == "Sep 3"


@pytest.mark.parametrize(
    ("seconds", "text"),
    [(59, "Just now"), (60, "1 min ago"), (89 * 60, "89 min ago"), (90 * 60, "Mon, Oct 5, 9:30 a.m. ET")],
)
def test_a_quotes_age(db, time_machine, seconds, text):
    quoted_at = at("10-05 09:30")
    time_machine.move_to(quoted_at + timedelta(seconds=seconds), tick=False)
    assert drawn("{{ instant|age }}", instant=quoted_at) == text


def test_a_term_opens_its_own_meaning():
    page = BeautifulSoup(drawn('{% term "short" "shorts" %} {% term "equity" %}'), "html.parser")
    meanings = {button.text: page.find(id=button["popovertarget"]).text for button in page.select("button")}
    assert meanings["shorts"].startswith("Short Selling borrowed shares")
    assert meanings["Equity"].startswith("Equity What your portfolio is worth")
