"""Nothing that a team is told hides anything else."""

from datetime import date

from smg.oversight import corrections, price_reports
from smg.oversight.corrections import posting
from smg.oversight.models import PriceReport
from smg.rules.money import to_price
from smg.trading import interventions
from tests.support.tabs import open_tab


def summary(cast, student):
    return open_tab(student, "summary", cast.otters)


def test_notices_stay_until_seen_by_each_student(cast):
    cast.order("buy", 10, "CALM")
    cast.go("10-01 10:00")
    assert "filled at $50.00" not in summary(cast, cast.ada).press("Got it").text
    assert "filled at $50.00" in summary(cast, cast.ben).text
    cast.order("buy", 10, "SMALL", by=cast.ben)
    assert "too small" in summary(cast, cast.ada).text


def test_got_it_clears_only_what_was_shown(cast):
    cast.order("buy", 10, "CALM")
    older = summary(cast.go("10-01 10:00"), cast.ada)
    cast.order("buy", 10, "RISE", by=cast.ben)
    text = older.press("Got it").text
    assert "of RISE" in text
    assert "of CALM" not in text


def test_every_outcome_shows(cast):
    for quantity in range(10, 22):
        cast.order("buy", quantity, "CALM")
    assert summary(cast.go("10-01 10:00"), cast.ada).text.count("filled at $50.00") == 12


def test_a_small_correction_does_not_hide_a_warning(cast):
    order = cast.go("10-05 10:00").order("buy", 12, "CALM")
    interventions.act_on_team(cast.otters, cast.teacher, "warn", "This is your final warning")
    posting.post(cast.competition, cast.teacher, corrections.reprice(order, to_price(49)), "A stale price")
    for reader in (cast.ada, cast.teacher):
        text = summary(cast, reader).text
        assert "final warning" in text
        assert "A stale price" in text
    seen = summary(cast, cast.ada).press("Got it").text
    assert "final warning" in seen
    assert "A stale price" not in seen


def test_a_new_announcement_does_not_hide_an_unread_one(cast):
    for text in ("Quiz on Friday", "Bring a pencil"):
        cast.competition.announcements.create(typed=text)
    page = summary(cast, cast.ada)
    assert "Quiz on Friday" in page.text
    seen = page.press("Got it").text
    assert "Quiz on Friday" not in seen
    assert "Bring a pencil" in seen


def test_a_price_report_waits_with_the_coordinator_and_each_person_is_told_in_turn(cast):
    def attention(user):
        return open_tab(user, "attention").text

    cast.join_program(owner=cast.coordinator)
    report = price_reports.report(cast.otters, cast.ada, "FALL", date(2026, 10, 1), "Too low?")
    assert "wait for you FALL on Oct 1" in attention(cast.teacher)
    assert "FALL" not in attention(cast.coordinator)

    price_reports.forward(report, cast.teacher, "Please look")
    price_reports.reply(report, cast.ben, "Any news?")
    price_reports.reply(report, cast.teacher, "Be patient")
    assert PriceReport.objects.get().state == "forwarded"
    assert "wait for you FALL on Oct 1" in attention(cast.coordinator)
    assert "Waiting for the coordinator FALL" in attention(cast.teacher)

    price_reports.reply(report, cast.coordinator, "It is right")
    assert "FALL" not in attention(cast.coordinator)
    assert "The coordinator has answered FALL" in attention(cast.teacher)
    assert "Mx. Sample wrote about your report on FALL" in summary(cast, cast.ada).text
    open_tab(cast.teacher, "report", report)
    assert "FALL" not in attention(cast.teacher)
