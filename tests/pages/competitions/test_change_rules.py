from smg.trading.models import Competition
from tests.support.prose import each
from tests.support.tabs import open_tab


def settings_page(cast):
    return open_tab(cast.teacher, "settings", cast.competition)


def rules():
    return Competition.objects.get().rules


def test_new_starting_cash_reaches_every_team(cast):
    assert each(settings_page(cast).press("Save the rules", starting_cash="2,500"), ".notice") == ["Saved."]
    assert (cast.otters.cash, cast.foxes.cash) == (250_000, 250_000)


def test_an_unchecked_box_turns_its_rule_off(cast):
    settings_page(cast).press("Save the rules", margin=None)
    assert rules().margin is False


def test_a_bad_value_saves_nothing_and_keeps_the_typing(cast):
    refused = settings_page(cast).press("Save the rules", commission="2", min_price="cheap")
    assert each(refused, ".problem") == ["Type a number, such as 25."]
    assert (refused.value_of("commission"), rules().commission) == ("2", 5)


def test_after_a_refusal_the_details_can_still_be_saved(cast):
    settings_page(cast).press("Save the rules", min_price="cheap").press("Save", name="Winter")
    assert Competition.objects.get().name == "Winter"


def test_after_the_first_order_the_rules_are_not_offered(cast):
    cast.order("buy", 10, "CALM")
    tab = settings_page(cast)
    assert "The rules were fixed when the first order was entered." in tab.text
    assert not tab.page.select("[name=commission]")


def test_a_page_from_before_the_first_order_is_refused(cast):
    stale = settings_page(cast)
    cast.order("buy", 10, "CALM")
    assert "The rules are fixed now" in stale.press("Save the rules", commission="0").text
    assert rules().commission == 5
