"""Moving a competition's last day, as for snow days."""

from datetime import date

import pytest
from django.core.exceptions import ValidationError

from smg.market.models import DailyPrice
from smg.rules.settings import Rules
from smg.trading import clock, terms
from smg.trading.audit import audit
from smg.trading.competitions import create_competition
from tests.support.cast import api_of
from tests.support.markets import at
from tests.support.tabs import open_tab


def start(cast, ends_on, market=None):
    cast.competition = create_competition(
        cast.teacher, "Short", market or cast.market, date(2026, 10, 1), ends_on, Rules(), [cast.classroom]
    )
    return cast


def move(cast, ends_on):
    terms.change(cast.competition, cast.teacher, {"ends_on": ends_on})
    cast.competition.refresh_from_db()


def final_books(cast):
    cast.go("12-01 12:00")
    return list(cast.otters.statements.order_by("day").values_list("day", "cash", "equity"))


@pytest.mark.parametrize("planned", [date(2026, 10, 14), date(2026, 11, 30)])
def test_it_ends_as_if_that_had_always_been_its_last_day(cast, planned):
    wanted = date(2026, 10, 28)
    start(cast, wanted).order("buy", 1200, "RISE")
    expected = final_books(cast)
    start(cast, planned).order("buy", 1200, "RISE")
    move(cast.go("10-14 12:00"), wanted)
    assert final_books(cast) == expected
    assert list(audit()) == []


def test_every_team_is_told(cast):
    open_tab(cast.teacher, "settings", cast.competition).press("Save", ends_on="2026-11-20")
    assert "now ends at the close on Friday, November 20" in open_tab(cast.cleo, "summary", cast.foxes).text
    assert cast.competition.log.get().what == "Moved the last day from 2026-11-30 to 2026-11-20"


def test_it_cannot_move_to_a_day_that_has_closed_or_after_the_end(cast):
    with pytest.raises(ValidationError, match="has not closed"):
        move(cast.go("10-09 16:00"), date(2026, 10, 10))
    url = f"/api/v1/competitions/{cast.go('11-30 16:00').competition.pk}/"
    assert "has ended" in api_of(cast.teacher).patch(url, {"ends_on": "2026-12-04"}).data["ends_on"][0]


def test_a_jump_that_was_agreed_does_not_end_the_competition_unasked(cast):
    asked = open_tab(cast.teacher, "competition", cast.competition).press("Jump to that close", day="2026-10-30")
    move(cast, date(2026, 10, 23))
    assert "End the competition?" in asked.press("Yes, move the clock").text


def test_a_practice_market_carries_on_from_its_last_prices(cast, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 7 if bits == 128 else next(revisions))
    revisions = iter(range(1, 10_000))
    start(cast, date(2026, 10, 9), "practice").order("buy", 100, "ALLOF")
    move(cast.go("10-09 12:00"), date(2026, 10, 23))
    prices = DailyPrice.objects.filter(security__market=cast.competition.market)
    before, after = (dict(prices.filter(day=f"2026-10-{day}").values_list("security", "close")) for day in ("09", "12"))
    assert before.keys() == after.keys()
    moves = sorted(abs(after[security] / before[security] - 1) for security in before)
    assert moves[len(moves) // 2] < 0.02
    assert moves[-1] < 0.3
    clock.advance(cast.competition, at("10-23 16:00"))
    assert (cast.competition.finished, cast.otters.statements.count(), list(audit())) == (True, 17, [])


def test_only_the_latest_move_is_announced(cast):
    for day in (20, 24):
        terms.change(cast.competition, cast.teacher, {"ends_on": date(2026, 11, day)})
    assert cast.competition.announcements.get().text.endswith("Tuesday, November 24.")
