"""The notices on Summary, and the button that clears them."""

from smg.oversight import announcements, corrections
from smg.oversight.corrections import posting
from smg.trading import orders
from tests.support.reading import plain_words
from tests.support.tabs import open_tab


def summary(cast, reader=None):
    return open_tab(reader or cast.ada, "summary", cast.otters)


def notices(tab):
    return [plain_words(line) for line in tab.page.select("[aria-label=Notices] li")]


def test_an_order_that_filled_overnight(cast):
    cast.order("buy", 10, "CALM")
    assert notices(summary(cast.go("10-01 10:00"))) == ["Buy 10 shares of CALM: filled at $50.00."]


def test_an_order_that_was_refused_overnight(cast):
    cast.order("buy", 10, "CALM", limit="40")
    [notice] = notices(summary(cast.go("10-01 10:00")))
    assert notice.startswith("Buy 10 shares of CALM, limit $40.00: not filled. ")


def test_an_order_that_a_correction_cut(cast):
    voided = cast.go("10-05 10:00").order("buy", 20, "CALM")
    cast.order("buy", 12, "CALM")
    cast.order("sell", 20, "CALM")
    posting.post(cast.competition, cast.teacher, corrections.void(voided), "A <b>mistake")
    told = notices(summary(cast, cast.ben))
    assert "Sell 20 shares of CALM: cut to 12, at $50.00." in told
    assert told[0].endswith("Reason: “A <b>mistake” Details")
    assert len(told) == 3


def test_a_trade_is_news_only_to_the_teammate(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    assert notices(summary(cast)) == []
    assert len(notices(summary(cast, cast.ben))) == 1


def test_the_teams_own_cancellation_is_no_news(cast):
    orders.cancel_order(cast.order("buy", 10, "CALM"), cast.ada)
    assert notices(summary(cast, cast.ben)) == []


def test_a_margin_calls_sale_is_told_until_it_is_seen(cast):
    cast.go("10-05 10:00").order("buy", 1490, "FALL")
    page = summary(cast.go("10-13 16:00"))
    [notice] = notices(page)
    assert notice.startswith("Margin call: Sold ")
    assert "The margin call was not met in time" in page.follow("Margin call: Sold").text
    assert notices(page.press("Got it")) == []


def test_a_teacher_sees_the_last_five_changes_and_cannot_clear_them(cast):
    order = cast.go("10-05 10:00").order("buy", 10, "CALM")
    for dollars in range(41, 47):
        posting.post(cast.competition, cast.teacher, corrections.reprice(order, dollars * 10_000), f"Try {dollars}")
    page = summary(cast, cast.teacher)
    assert len(notices(page)) == 5
    assert "Try 41" not in page.text
    assert "Got it" not in page.text


def test_a_time_in_the_future_does_not_hide_later_notices(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM", by=cast.ben)
    summary(cast).press("Got it", through="2999-01-01T00:00:00+00:00")
    cast.order("buy", 10, "RISE", by=cast.ben)
    assert notices(summary(cast)) == ["Buy 10 shares of RISE: filled at $100.00."]


def test_an_older_tab_does_not_bring_notices_back(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM", by=cast.ben)
    older = summary(cast)
    cast.order("buy", 10, "RISE", by=cast.ben)
    summary(cast).press("Got it")
    assert notices(older.press("Got it")) == []


def test_a_garbled_time_clears_nothing(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM", by=cast.ben)
    assert len(notices(summary(cast).press("Got it", through="soon"))) == 1


def test_an_announcement_from_the_very_instant_of_joining_is_news(cast):
    first = announcements.announce(cast.competition, "Quiz on Friday")
    announcements.announce(cast.competition, "Bring a pencil")
    cast.ada.memberships.update(notices_from=first.at)
    assert notices(summary(cast)) == ["Announcement: Quiz on Friday"]
