"""A correction posts what its preview showed, or shows a new one."""

from datetime import date

import pytest
from django.core.exceptions import ValidationError

from smg.oversight import corrections
from smg.oversight.corrections import posting
from smg.oversight.models import Flag
from smg.reports import rankings
from smg.rules.securities import ActionKind
from smg.trading import suspensions
from smg.trading.audit import audit
from smg.trading.models import Competition, LogEntry, Order
from tests.support.cast import api_of
from tests.support.tabs import open_tab


def preview_price(cast, symbol="RISE", **typed):
    typed = {"day": "2026-10-05", "open": "90"} | typed
    return open_tab(cast.teacher, "correct_price", cast.competition).press(
        "Preview", symbol=symbol, reason="Why", **typed
    )


def rename(cast, symbol, to, day):
    competition = Competition.objects.get()
    correction = corrections.action(competition, cast.teacher, symbol, date(2026, 10, day), ActionKind.RENAME, "", to)
    posting.post(competition, cast.teacher, correction, "Why")


def test_a_void_from_two_tabs_is_not_a_restore(cast):
    order = cast.go("10-05 10:00").order("buy", 100, "RISE")
    first, second = (open_tab(cast.teacher, "void", order).press("Preview", reason="Why") for _ in range(2))
    first.press("Post the correction")
    assert "already voided" in second.press("Post the correction").text
    assert Order.objects.get().voided
    reply = api_of(cast.teacher).post(f"/api/v1/orders/{order.pk}/void/", {"reason": "Why", "confirmed": True})
    assert (reply.status_code, reply.data["detail"]) == (409, "That trade is already voided.")


def test_a_restore_from_two_tabs_is_not_a_void(cast):
    order = cast.go("10-05 10:00").order("buy", 100, "RISE")
    open_tab(cast.teacher, "void", order).press("Preview", reason="Why").press("Post the correction")
    first, second = (open_tab(cast.teacher, "restore", order).press("Preview", reason="Why") for _ in range(2))
    first.press("Post the correction")
    assert "not voided" in second.press("Post the correction").text
    assert Order.objects.get().status == "filled"


@pytest.mark.parametrize("since", ["a close plays", "another team buys"])
def test_a_correction_is_previewed_again_if_other_teams_would_change(cast, since):
    cast.go("10-05 10:00").order("buy", 100, "RISE")
    preview = preview_price(cast)
    assert "1 team would change" in preview.text
    cast.order("buy", 10, "RISE", by=cast.cleo)
    if since == "a close plays":
        cast.go("10-05 20:00")
    again = preview.press("Post the correction")
    assert "nothing was posted" in again.text
    assert "2 teams would change" in again.text
    assert not LogEntry.objects.exists()
    assert "The correction is posted" in again.press("Post the correction").text


def test_trading_in_something_else_does_not_hold_it_up(cast):
    cast.go("10-05 10:00").order("buy", 100, "RISE")
    preview = preview_price(cast)
    cast.order("buy", 10, "CALM")
    assert "The correction is posted" in preview.press("Post the correction").text


def test_the_api_can_post_only_what_it_previewed(cast):
    cast.go("10-05 10:00").order("buy", 100, "RISE")
    api = api_of(cast.teacher)
    url = f"/api/v1/competitions/{cast.competition.pk}/corrections/price/"
    sent = {"symbol": "RISE", "day": "2026-10-05", "open": "90", "reason": "Why"}
    stale = api.post(url, sent).data["previewed"]
    cast.go("10-05 20:00")
    assert api.post(url, sent | {"confirmed": True, "previewed": stale}).status_code == 409
    fresh = api.post(url, sent).data["previewed"]
    assert api.post(url, sent | {"confirmed": True, "previewed": fresh}).status_code == 200


@pytest.mark.parametrize(
    ("day", "close", "shown"),
    [
        ("2026-10-06", "1100", "Otters Oct 6 +1.00% +10.00% −9.00%"),
        ("2026-09-30", "505", "Otters Oct 6 +1.00% +100.00% −99.00%"),
        ("2026-10-05", "1100", "Otters Oct 5 +1.00% +10.00% −9.00%"),
    ],
)
def test_correcting_the_index_shows_and_tells_every_team(cast, day, close, shown):
    cast.go("10-01 10:00").order("buy", 10, "CALM")
    cast.order("buy", 20, "CALM", by=cast.cleo)
    preview = preview_price(cast.go("10-06 20:00"), "IDX", day=day, open="", close=close)
    assert "2 teams would change" in preview.text
    assert shown in preview.text
    preview.press("Post the correction")
    assert "Results against the index have been worked out again" in open_tab(cast.cleo, "summary", cast.foxes).text
    assert len(rankings.official_ranks(Competition.objects.get())) == 2


@pytest.mark.parametrize("day", [2, 20])
def test_a_rename_cannot_take_a_symbol_that_is_in_use(cast, day):
    with pytest.raises(ValidationError, match="both trade as RISE"):
        rename(cast.go("10-05 10:00"), "CALM", "RISE", day)


def test_nor_one_that_another_takes_later_but_a_freed_one_can_be_taken(cast):
    rename(cast.go("10-05 10:00"), "RISE", "NEW", 20)
    with pytest.raises(ValidationError, match="both trade as NEW"):
        rename(cast, "CALM", "NEW", 6)
    rename(cast, "CALM", "RISE", 20)
    rename(cast, "DIVI", "GONE", 8)
    competition = Competition.objects.get()
    first = corrections.entered_by_hand(competition).last()
    with pytest.raises(ValidationError, match="both trade as RISE"):
        posting.post(competition, cast.teacher, corrections.undo_action(competition, cast.teacher, first), "Why")
    assert list(audit()) == []


def test_nor_can_the_end_of_a_suspension(cast):
    suspensions.suspend(cast.go("10-05 10:00").competition, "CALM", "Why", cast.teacher)
    told = open_tab(cast.teacher, "suspensions", cast.competition).press("Apply it", kind="rename", other_symbol="rise")
    assert "both trade as RISE" in told.text
    assert suspensions.open_suspensions(cast.competition).count() == 1


def test_a_flag_can_be_dismissed_after_the_clock_has_moved(cast):
    cast.go("10-05 10:00").order("short", 100, "FALL")
    queue = open_tab(cast.teacher, "flags", cast.go("10-06 20:00").competition)
    cast.go("10-07 20:00")
    queue.reload()
    assert "Nothing is flagged" in queue.press("Dismiss", reason="It really fell").text
    assert Flag.objects.get().dismissed
