import re
from decimal import Decimal

from django.core.files.uploadedfile import SimpleUploadedFile

from smg.pages.competitions.rule_form import RulesForm
from smg.rules.settings import Rules
from smg.trading.models import Competition, Team
from tests.support.cast import browser_of
from tests.support.markets import at, files


def as_shown(**changed):
    form = RulesForm(None, Rules())
    return {field.name: field.value() for field in form if field.value() not in (None, False)} | changed


def test_the_rules_form_offers_every_setting_and_returns_the_defaults():
    form = RulesForm(as_shown(), Rules(commission=Decimal(9)))
    assert form.is_valid()
    assert form.rules == Rules()
    assert {
        field.name for _, fields in form.groups() for field in fields if field.help_text
    } == Rules().to_json().keys()


def test_the_rules_form_takes_percents():
    form = RulesForm(as_shown(debit_rate="6.5%", max_position="25", starting_cash="$10,000"), Rules())
    assert form.is_valid()
    assert (form.rules.debit_rate, form.rules.max_position, form.rules.starting_cash) == (
        Decimal("0.065"),
        Decimal("0.25"),
        10000,
    )
    assert list(RulesForm(as_shown(leverage="4"), Rules()).errors) == ["leverage"]


def test_dates_outside_the_market_start_nothing(cast):
    sent = as_shown(name="Term", market=cast.market.pk, starts_on="2026-10-01", ends_on="2027-03-01")
    assert "has prices from 2026-09-30 to 2026-11-30" in browser_of(cast.teacher).post("/competitions/new/", sent).text
    assert Competition.objects.count() == 1


def test_a_long_jump_asks_first_and_a_repeated_click_moves_once(cast):
    def press(**sent):
        page = browser_of(cast.teacher).post(f"/competitions/{cast.competition.pk}/advance/", sent, follow=True).text
        return Competition.objects.get().now, page

    week = at("10-08 00:00")
    assert press(to=week.isoformat())[0] == press(to=week.isoformat())[0] == week
    now, page = press(day="2026-10-30")
    assert now == week
    assert "Jump 17 trading days?" in page
    assert "Choose a day from" in press(day="2027-10-30")[1]
    agreed = re.search(r'name="confirmed" value="(\w+)"', page)[1]
    assert press(day="2026-10-30", confirmed=agreed)[0] == at("10-30 16:00")


def test_a_bad_upload_shows_its_line_and_cause(cast):
    sent = {
        name: SimpleUploadedFile("file.csv", data)
        for name, data in files(actions="date,symbol,kind,value\n2026-10-07,X,split,2:1").items()
    }
    assert (
        "Line 2: The symbol “X” is not in the securities file"
        in browser_of(cast.teacher).post("/markets/", {"name": "M", **sent}).text
    )


def test_a_market_in_use_cannot_be_deleted(cast):
    assert "cannot be deleted" in browser_of(cast.teacher).post(f"/markets/{cast.market.pk}/delete/", follow=True).text


def test_making_cards_again_leaves_printed_ones_working(cast):
    browser = browser_of(cast.teacher)
    url = f"/classes/{cast.classroom.pk}/cards/"
    assert browser.post(url, {"who": "new"}).text.count("data-password") == 3
    assert "Everyone has had a card" in browser.post(url, {"who": "new"}, follow=True).text


def test_users_text_stays_text(cast):
    attack = "<script>alert(1)</script>"
    Team.objects.update(name=attack)
    order = cast.go("10-05 10:00").order("buy", 10, "CALM", note=attack)
    cast.order("buy", 10, "<script>")
    team = f"/teams/{cast.go('10-06 16:00').otters.pk}/"
    competition = f"/competitions/{cast.competition.pk}/"
    for url in (
        team,
        f"{team}history/",
        f"{team}orders/",
        f"/orders/{order.pk}/",
        competition,
        f"{competition}rankings/",
    ):
        page = browser_of(cast.teacher).get(url).text
        assert "&lt;script&gt;" in page
        assert "<script>" not in page.lower()
