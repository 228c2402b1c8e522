import pytest
from django.utils import timezone

from accounts.models import User
from smg.market.models import Settlement, Suspension
from smg.oversight import settling
from smg.rules.securities import ActionKind
from smg.trading import suspensions
from smg.trading.models import Competition
from tests.support.paper import NO_COSTS
from tests.support.prose import each
from tests.support.tabs import open_tab


@pytest.fixture
def suspended(cast):
    """The Otters hold 100 CALM, bought for $5,000, and it is suspended."""
    cast.start(**NO_COSTS)
    cast.go("10-05 10:00").order("buy", 100, "CALM")
    suspensions.suspend(cast.competition, "CALM", "A check", cast.teacher)
    return cast


def suspensions_page(cast):
    return open_tab(cast.teacher, "suspensions", cast.competition)


def test_the_suggestion_resumes_trading_at_the_next_open(suspended):
    settled = suspensions_page(suspended).press("Resume trading")
    assert each(settled, ".notice") == ["At the next open: Resume trading, and change no holdings."]
    assert suspended.go("10-06 10:00").order("sell", 100, "CALM").status == "filled"


def test_of_several_suggestions_the_first_is_marked_and_any_can_be_taken(suspended):
    Suspension.objects.update(cause=Suspension.Cause.SILENT)
    tab = suspensions_page(suspended)
    assert each(tab, "button[name=suggestion]") == [
        "Close every position at $50.00 a share (suggested)",
        "Resume trading, and change no holdings",
    ]
    assert "At the next open: Resume trading" in tab.press("Resume trading").text


def test_a_suggestion_that_has_changed_since_is_not_taken(suspended):
    stale = suspensions_page(suspended)
    Suspension.objects.update(cause=Suspension.Cause.SILENT)
    assert "Things have changed since that preview" in stale.press("Resume trading").text
    assert not Settlement.objects.exists()


def test_a_suggestion_that_was_never_offered_settles_nothing(suspended):
    refused = suspensions_page(suspended).press("Resume trading", suggestion="1")
    assert refused.page.select(".notice.error")
    assert not Settlement.objects.exists()


def test_a_typed_cash_out_pays_the_holders(suspended):
    suspensions_page(suspended).press("Apply it", kind="cash_out", value="$60")
    assert suspended.go("10-06 10:00").otters.cash == 10_100_000


def test_a_typed_merger_delivers_the_other_stock(suspended):
    suspensions_page(suspended).press("Apply it", kind="exchange", value="1:2", other_symbol="rise")
    held = suspended.go("10-06 10:00").otters.positions.values_list("security__symbol", "quantity")
    assert list(held) == [("RISE", 50)]


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ({"kind": "split", "value": "double"}, "Give new shares to old, such as 2:1."),
        ({"kind": "dividend", "value": "a lot"}, "Give dollars a share, such as 12.50."),
        ({"kind": "spinoff", "value": "1:1"}, "Give the symbol of the stock that holders receive."),
        ({"kind": ""}, "Choose how to end the suspension."),
    ],
)
def test_an_action_that_cannot_be_read_settles_nothing(suspended, typed, problem):
    assert problem in suspensions_page(suspended).press("Apply it", **typed).text
    assert not Settlement.objects.exists()


def test_a_second_tab_is_told_that_it_is_settled(suspended):
    stale = suspensions_page(suspended)
    suspensions_page(suspended).press("Resume trading")
    assert "settled already" in stale.press("Apply it", kind="cash_out", value="60").text
    assert Settlement.objects.count() == 1


def test_on_the_last_day_it_takes_effect_at_the_last_close(suspended):
    assert "At the last close:" in suspensions_page(suspended.go("11-30 10:00")).press("Resume trading").text


def test_after_the_end_it_is_previewed_and_then_posted(suspended):
    preview = suspensions_page(suspended.go("11-30 16:00")).press("Apply it", kind="cash_out", value="60")
    assert "Nothing is posted yet." in preview.text
    assert suspended.otters.cash == 9_500_000
    preview.press("Post the correction")
    assert suspended.otters.cash == 10_100_000


def test_after_the_end_a_suggestion_is_previewed_too(suspended):
    preview = suspensions_page(suspended.go("11-30 16:00")).press("Resume trading")
    assert not Settlement.objects.exists()
    preview.press("Post the correction")
    assert Settlement.objects.count() == 1


def test_once_results_are_published_nothing_is_offered(suspended):
    suspended.go("11-30 16:00")
    Competition.objects.update(published_at=timezone.now())
    tab = suspensions_page(suspended)
    assert "The results are published, so nothing here can change." in tab.text
    assert each(tab, "button") == []


def test_a_refused_action_keeps_its_typing_in_its_own_form(suspended):
    suspensions.suspend(suspended.competition, "RISE", "Another check", suspended.teacher)
    refused = suspensions_page(suspended).press("Apply it", kind="dividend", value="a lot")
    assert [field.get("value") for field in refused.page.select("[name=value]")] == ["a lot", None]
    assert each(refused, "details[open] .problem") == ["Give dollars a share, such as 12.50."]
    assert "At the next open: Pay holders $2.00" in refused.press("Apply it", value="2").text


def test_after_a_refused_action_another_security_can_be_suspended(suspended):
    refused = suspensions_page(suspended).press("Apply it", value="double")
    assert "Rising Rockets" in refused.press("Suspend it", symbol="RISE", reason="Another check").text


def test_a_button_whose_suggestion_has_gone_is_told_that_things_changed(suspended):
    Suspension.objects.update(cause=Suspension.Cause.SILENT)
    stale = suspensions_page(suspended)
    Suspension.objects.update(cause=Suspension.Cause.BY_HAND)
    assert "Things have changed since that preview" in stale.press("Resume trading").text


def test_the_operators_typed_action_holds_for_the_whole_site(suspended):
    Suspension.objects.update(scope=None)
    operator = User.objects.create(username="host", role="teacher", is_operator=True)
    settled = open_tab(operator, "operator").press("Apply it", kind="cash_out", value="60")
    assert "At the next open: Close every position at $60.00 a share." in settled.text
    assert Settlement.objects.get().scope is None


def test_a_typed_note_is_logged_as_typed_text(suspended):
    suspensions_page(suspended).press("Resume trading")
    line = suspended.competition.log.first()
    assert (line.typed_reason, line.site_reason) == ("A check", None)


def test_the_feeds_evidence_is_logged_as_a_fact(suspended):
    Suspension.objects.update(cause=Suspension.Cause.SILENT)
    suspensions_page(suspended).press("Resume trading")

    line = suspended.competition.log.first()
    assert (line.typed_reason, line.site_reason) == ("", {"code": "stopped_trading", "figures": {"price": 500000}})
    log = open_tab(suspended.teacher, "log", suspended.competition)
    assert "It last traded at $50.00, three trading days before. It was probably bought." in log.text


def test_after_the_end_the_correction_and_the_teams_notice_keep_the_evidence_as_a_fact(suspended):
    Suspension.objects.update(cause=Suspension.Cause.JUMP, new_price=210000)
    suspended.go(f"{suspended.competition.ends_on:%m-%d} 16:00")
    competition = Competition.objects.get(pk=suspended.competition.pk)
    choice = settling.Choice(kind=ActionKind.CASH_OUT, value="21")
    settling.settle(competition, Suspension.objects.get(), choice, suspended.teacher)

    notice, correction = competition.log.all()[:2]
    assert notice.team == suspended.otters
    assert notice.typed_reason == correction.typed_reason == ""
    assert notice.reason == correction.reason
    assert notice.reason == (
        "The price went from $50.00 to $21.00, and no split or dividend explains it. "
        "It resumes by itself if the next day's prices agree."
    )
