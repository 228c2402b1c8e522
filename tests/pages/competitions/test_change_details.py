from datetime import date

from smg.trading.competitions import blocked_symbols
from smg.trading.models import Competition
from tests.support.prose import each
from tests.support.tabs import open_tab


def settings_page(cast):
    return open_tab(cast.teacher, "settings", cast.competition)


def stored(cast):
    return Competition.objects.get(pk=cast.competition.pk)


def test_the_name_and_last_day_are_saved(cast):
    saved = settings_page(cast).press("Save", name="Winter", ends_on="2026-11-20")
    assert each(saved, ".notice") == ["Saved."]
    assert (stored(cast).name, stored(cast).ends_on) == ("Winter", date(2026, 11, 20))


def test_symbols_are_blocked_however_they_are_typed(cast):
    assert settings_page(cast).press("Save", blocked="rise,calm  FALL").value_of("blocked") == "CALM FALL RISE"


def test_a_symbol_that_is_taken_off_the_list_is_unblocked(cast):
    settings_page(cast).press("Save", blocked="CALM RISE").press("Save", blocked="RISE")
    assert blocked_symbols(stored(cast)) == ["RISE"]


def test_saving_the_name_leaves_the_blocked_symbols_alone(cast):
    settings_page(cast).press("Save", blocked="CALM").press("Save", name="Winter")
    assert blocked_symbols(stored(cast)) == ["CALM"]


def test_an_unknown_symbol_saves_nothing_and_keeps_the_typing(cast):
    refused = settings_page(cast).press("Save", name="Winter", blocked="CALM NOPE")
    assert each(refused, ".problem") == ["Not in this market: NOPE. Check the spelling."]
    assert (refused.value_of("name"), refused.value_of("blocked")) == ("Winter", "CALM NOPE")
    assert (stored(cast).name, blocked_symbols(stored(cast))) == ("Autumn", [])


def test_after_a_refusal_the_form_can_be_fixed_and_saved(cast):
    settings_page(cast).press("Save", name="").press("Save", name="Winter")
    assert stored(cast).name == "Winter"


def test_after_a_refusal_the_rules_can_still_be_saved(cast):
    settings_page(cast).press("Save", name="").press("Save the rules", commission="2")
    assert stored(cast).rules.commission == 2


def test_a_last_day_that_has_closed_is_refused(cast):
    refused = settings_page(cast.go("10-06 10:00")).press("Save", ends_on="2026-10-05")
    assert "Choose a day that has not closed" in refused.text


def test_after_the_end_the_name_can_change_and_the_last_day_is_not_offered(cast):
    tab = settings_page(cast.go("11-30 16:00"))
    assert not tab.page.select("[name=ends_on]")
    tab.press("Save", name="Last fall")
    assert stored(cast).name == "Last fall"


def test_a_page_from_before_the_end_is_told_that_the_last_day_cannot_move(cast):
    stale = settings_page(cast)
    cast.go("11-30 16:00")
    assert "its last day cannot move" in stale.press("Save", ends_on="2026-11-20").text


def test_only_the_live_market_has_barred_securities_to_allow(live):
    settings_page(live.cast).press("Save", allow_barred="on")
    assert stored(live.cast).allow_barred
    live.cast.start()
    assert not settings_page(live.cast).page.select("[name=allow_barred]")
