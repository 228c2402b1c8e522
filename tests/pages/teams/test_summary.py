import pytest

from smg.trading import competitions
from smg.trading.models import Team
from tests.support.reading import facts, plain_words, rows, team_page
from tests.support.tabs import open_tab


def headline(cast):
    return facts(team_page(cast).select_one(".stats"))


def account(cast):
    return facts(team_page(cast).select_one(".facts"))


def test_before_the_first_trade(cast):
    assert headline(cast) == {
        "Equity": "$100,000.00 $0.00 so far. Why?",
        "Rank": "– Comes after the first trade",
        "Return": "0.00% Index 0.00%",
        "Buying power": "$150,000.00 Includes what can be borrowed",
    }
    assert "The chart starts at the first close." in plain_words(team_page(cast))


def test_after_a_good_day(cast):
    cast.go("10-05 10:00").order("buy", 200, "RISE")
    assert headline(cast.go("10-05 16:00")) == {
        "Equity": "$101,995.00 +$1,995.00 so far. Why?",
        "Rank": "1st of 1 At the last close",
        "Return": "+2.00% Index +1.00%",
        "Buying power": "$130,992.50 Includes what can be borrowed",
    }


def test_a_rank_waits_for_the_close(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    assert headline(cast)["Rank"] == "– Comes at the next close"


def test_the_rank_in_class_is_given_when_it_differs(cast):
    cast.start(classrooms=[cast.classroom, cast.outsider.classroom])
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    cast.order("buy", 10, "RISE", by=cast.outsider)
    assert headline(cast.go("10-05 16:00"))["Rank"] == "2nd of 2 1st in class, at the last close"


def test_the_account_with_a_loan(cast):
    cast.go("10-05 10:00").order("buy", 2500, "CALM")
    assert account(cast) == {
        "Cash (borrowed)": "−$25,005.00",
        "Value of what you own": "$125,000.00",
        "Equity": "$99,995.00",
        "Value of shorts": "$0.00",
        "Minimum maintenance": "$37,500.00",
    }


def test_the_account_with_a_short(cast):
    cast.go("10-05 10:00").order("short", 100, "FALL")
    shown = account(cast.go("10-06 10:00"))
    assert (shown["Shorts since the last close"], shown["Value of shorts"]) == ("$6,000.00", "$4,000.00")


def test_without_margin_nothing_is_said_of_it(cast):
    cast.start(margin=False)
    assert list(account(cast)) == ["Cash", "Value of what you own", "Equity"]
    assert headline(cast)["Buying power"] == "$100,000.00 Cash to spend"


def test_the_chart_is_also_a_table(cast):
    cast.go("10-05 10:00").order("buy", 100, "RISE")
    assert rows(team_page(cast.go("10-05 16:00")).details) == [
        "Oct 5 $100,995.00 $101,000.00",
        "Oct 2 $100,000.00 $100,000.00",
        "Oct 1 $100,000.00 $100,000.00",
        "Sep 30 $100,000.00 $100,000.00",
    ]


@pytest.mark.parametrize(("count", "said"), [(1, "1 pending order, not"), (2, "2 pending orders, not")])
def test_pending_orders_are_counted(cast, count, said):
    for _ in range(count):
        cast.order("buy", 10, "CALM")
    assert said in plain_words(team_page(cast))


def test_a_coordinator_sees_no_students_names(cast):
    cast.join_program(owner=cast.coordinator)
    assert "Ben" in open_tab(cast.teacher, "summary", cast.otters).text
    assert "Ben" not in open_tab(cast.coordinator, "summary", cast.otters).text


def test_a_teachers_own_portfolio_is_not_ranked(cast):
    summary = open_tab(cast.teacher, "competition", cast.competition).press("My portfolio")
    assert "For showing the class how to trade." in summary.text
    assert facts(summary.page)["Rank"] == "– Not ranked"


def test_a_team_that_was_taken_out_is_told(cast):
    Team.objects.filter(pk=cast.otters.pk).update(withdrawn=True, ranked=False)
    assert "It has been taken out of the competition." in plain_words(team_page(cast))


def test_an_archived_competition_offers_no_trade(cast):
    competitions.set_archived(cast.competition, True)
    text = plain_words(team_page(cast))
    assert "This competition is archived" in text
    assert "Make a trade" not in text


def test_only_the_teacher_can_retry_a_paused_portfolio(cast):
    Team.objects.filter(pk=cast.otters.pk).update(frozen=True)
    assert "paused this portfolio at Thu, Oct 1, 12:00 a.m. ET." in plain_words(team_page(cast))
    assert "Try again" not in plain_words(team_page(cast))
    assert "paused" not in open_tab(cast.teacher, "summary", cast.otters).press("Try again").text
