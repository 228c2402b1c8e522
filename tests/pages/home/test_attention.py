"""One page lists what needs a teacher, over all their classes."""

import pytest

from accounts.models import SignInFailures, User
from accounts.signin import check_sign_in
from smg.trading import competitions, suspensions
from tests.support.reading import plain_words
from tests.support.tabs import open_tab


def section(user, heading):
    """The lines under a heading, or None if the page has no such heading."""
    for card in open_tab(user, "attention").page.select("section.card"):
        if plain_words(card.h2) == heading:
            return [plain_words(line) for line in card.select("li, .chips a")]
    return None


def test_with_nothing_to_do(cast):
    assert "Nothing needs you just now." in open_tab(cast.other_teacher, "attention").text


def test_students_who_never_signed_in(cast):
    open_tab(cast.ada, "home")
    assert section(cast.teacher, "Never signed in") == ["Ben Example", "Cleo Example"]
    assert "Nothing needs you" not in open_tab(cast.teacher, "attention").text


def test_a_deactivated_student_is_not_expected_to_sign_in(cast):
    User.objects.filter(pk=cast.ben.pk).update(is_active=False)
    assert section(cast.teacher, "Never signed in") == ["Ada Example", "Cleo Example"]


def test_a_locked_out_student_can_be_unlocked(cast):
    check_sign_in(cast.ben.username, "wrong")
    assert section(cast.teacher, "Locked out") is None
    SignInFailures.objects.update(count=20)
    open_tab(cast.teacher, "attention").press("Unlock Ben")
    assert section(cast.teacher, "Locked out") is None


def test_teams_that_have_not_traded(cast):
    cast.go("10-01 10:00").order("buy", 10, "CALM")
    assert section(cast.teacher, "No trade yet") == ["Foxes Period 1"]


def test_a_margin_call_with_its_deadline(cast):
    cast.go("10-05 10:00").order("buy", 1400, "FALL")
    assert section(cast.go("10-07 10:00").teacher, "Margin calls") == [
        "Otters Period 1 $805.00 short. Enforced at the close on Tue, Oct 13, 2026."
    ]


@pytest.mark.parametrize(
    ("shares", "listed"), [(1599, None), (1600, ["Otters Period 1 80% of its equity is in Calm Cereal."])]
)
def test_four_fifths_in_one_stock(cast, shares, listed):
    cast.start(commission="0")
    cast.go("10-01 10:00").order("buy", shares, "CALM")
    assert section(cast.teacher, "Everything in one stock") == listed


def test_everything_in_a_fund_is_no_worry(cast):
    cast.order("buy", 4900, "FUND")
    assert section(cast.go("10-01 16:00").teacher, "Everything in one stock") is None


def test_one_stock_with_no_equity_left_gets_no_percent(cast):
    cast.start(leverage="2")
    cast.go("10-05 10:00").order("buy", 1900, "FALL")
    assert section(cast.go("10-06 10:00").teacher, "Everything in one stock") == [
        "Otters Period 1 Falling Fashions is worth far more than its equity of −$14,005.00."
    ]


def test_a_refused_order_is_listed_for_a_week(cast):
    cast.go("10-01 10:00").order("buy", 10, "SMALL")
    [line] = section(cast.go("10-08 10:00").teacher, "Orders refused this week")
    assert line.startswith("Otters Period 1 Buy 10 shares of SMALL: ")
    assert section(cast.go("10-08 10:01").teacher, "Orders refused this week") is None


def test_missing_journals_lead_to_the_latest_missing_week(cast):
    cast.go("10-12 10:00")
    assert section(cast.teacher, "Missing journals")[0] == "Ada Example: weeks 1, 2"
    link = open_tab(cast.teacher, "attention").page.select_one("a[href*=journals]")
    assert link["href"].endswith(f"?class={cast.classroom.pk}&week=2#student-{cast.ada.pk}")


def test_an_archived_competition_needs_nothing(cast):
    competitions.set_archived(cast.competition, True)
    assert section(cast.teacher, "No trade yet") is None


def test_a_finished_competition_needs_nothing(cast):
    assert section(cast.go("11-30 16:00").teacher, "No trade yet") is None


def test_a_coordinator_is_not_told_of_other_teachers_teams(cast):
    cast.join_program(owner=cast.coordinator)
    assert section(cast.coordinator, "No trade yet") is None


def test_a_coordinator_is_told_of_teachers_who_wait(cast):
    cast.program.participants.create(teacher=cast.other_teacher)
    assert section(cast.coordinator, "Teachers who wait for your approval") == ["Example State: 1"]


def test_a_suspended_holding_is_listed_for_whoever_runs_the_competition(live):
    live.tick("10-01 08:00").order("buy", 10, "CALM")
    cast = live.through("10-01 11:00").cast
    assert section(cast.teacher, "Suspended holdings") is None
    suspensions.suspend(cast.competition, "CALM", "A check", cast.teacher)
    assert section(cast.teacher, "Suspended holdings") == ["Autumn: CALM"]
    cast.join_program(owner=cast.coordinator)
    assert section(cast.teacher, "Suspended holdings") is None
    assert section(cast.coordinator, "Suspended holdings") == ["Autumn: CALM"]
