"""What is kept of a failure of the feed, and how long the site then leaves it alone."""

from datetime import timedelta

import pytest

from smg.market.live import clock, feed
from smg.market.live.source import FeedDown, RateLimited
from smg.wording import market as wording

pytestmark = pytest.mark.usefixtures("db", "yahoo")


def fail_with(error):
    with pytest.raises(FeedDown), feed.calling():
        raise error


def test_a_failure_is_kept_as_a_code_and_shown_in_words():
    fail_with(RateLimited(wording.RATE_LIMITED(source="Yahoo")))
    assert feed.state().failure == {"code": "feed_rate_limited", "figures": {"source": "Yahoo"}}
    assert feed.state().error == "Yahoo is limiting our requests"


@pytest.mark.parametrize(
    ("error", "shown"),
    [
        (FeedDown("The {district} feed is asleep"), "The {district} feed is asleep"),
        (FeedDown(OSError("no route")), "no route"),
        (FeedDown("x" * 400), "x" * 300),
        (FeedDown(), ""),
    ],
)
def test_a_source_of_your_own_can_give_any_reason(error, shown):
    fail_with(error)
    assert feed.state().error == shown


def test_a_call_while_the_site_backs_off_gets_the_same_reason():
    fail_with(FeedDown("It is asleep"))
    with pytest.raises(FeedDown, match="It is asleep"), feed.calling():
        pytest.fail("The feed was asked")


def test_an_answer_clears_the_failure(yahoo):
    fail_with(FeedDown("It is asleep"))
    yahoo.now += timedelta(seconds=10)
    with feed.calling() as source:
        source.quotes(["CALM"])
    assert (feed.state().error, feed.state().failures) == ("", 0)


@pytest.mark.parametrize(
    ("error", "seconds"),
    [(FeedDown, [10, 20, 40, 80, 160, 300, 300]), (RateLimited, [60, 120, 240, 480, 960, 1800, 1800])],
)
def test_each_failure_in_a_row_doubles_the_wait(yahoo, error, seconds):
    waits = []
    for _ in seconds:
        fail_with(error("Again"))
        waits.append((feed.state().retry_at - yahoo.now).total_seconds())
        yahoo.now = feed.state().retry_at
    assert waits == seconds


@pytest.mark.parametrize(
    ("seconds", "text"),
    [
        (1, "1 second"),
        (119, "119 seconds"),
        (120, "2 minutes"),
        (90 * 60, "90 minutes"),
        (47 * 3600, "47 hours"),
        (1200 * 86400, "1,200 days"),
    ],
)
def test_a_span_is_given_in_a_unit_that_suits_it(seconds, text):
    assert clock.in_words(timedelta(seconds=seconds)) == text
