"""Choosing a level on the new-competition page."""

from dataclasses import replace
from decimal import Decimal

import pytest
from bs4 import BeautifulSoup
from django.core.exceptions import ValidationError
from django.urls import reverse

from smg.market.live import lookups
from smg.rules.presets import SETUPS, Preset
from smg.rules.settings import Ranking, Rules
from smg.trading import short_lists
from smg.trading.models import Competition
from tests.support.cast import browser_of
from tests.support.presets import list_only, start_beginner
from tests.support.tabs import open_tab

BEGINNER = SETUPS[Preset.BEGINNER].rules


def new_page(cast, query=""):
    return open_tab(cast.teacher, "new_competition", query=query or f"market={cast.market.pk}")


def start(tab, **typed):
    tab.press("Start the", name="Spring", **typed)
    return Competition.objects.get(name="Spring")


def test_standard_is_the_default(cast):
    made = start(new_page(cast))
    assert (made.rules, made.plain, made.short_list) == (Rules(), False, [])


def test_beginner_holds_although_the_page_showed_standards_rules(cast):
    made = start(new_page(cast), preset="beginner")
    assert (made.rules.starting_cash, made.rules.margin, made.rules.min_shares) == (10_000, False, 1)
    assert made.plain
    assert "CALM" in short_lists.symbols_of(made)


def test_advanced_adds_bonds_and_ranks_against_the_index(cast):
    made = start(new_page(cast), preset="advanced")
    assert made.rules == Rules(bonds=True, standing_orders=True, cboe_etfs=True, ranking=Ranking.VS_BENCHMARK)


def test_a_rule_that_was_typed_holds_over_the_preset_and_the_teacher_is_told(cast):
    landed = new_page(cast).press("Start the", name="Spring", preset="beginner", starting_cash="$2,500")
    assert Competition.objects.get(name="Spring").rules == replace(BEGINNER, starting_cash=Decimal(2500))
    assert "with your own choice of: Starting cash ($)." in landed.text


def test_a_refused_form_comes_back_with_the_chosen_presets_rules_to_change(cast):
    refused = new_page(cast).press("Start the", preset="beginner", commission="-1")
    assert (refused.value_of("starting_cash"), refused.value_of("commission")) == ("10,000", "-1")

    made = start(refused, commission="0", starting_cash="100,000", has_short_list=None)
    assert made.rules == replace(BEGINNER, starting_cash=Decimal(100_000), commission=Decimal(0))
    assert (made.plain, made.short_list) == (True, [])


@pytest.mark.parametrize("preset", ["expert", "copy"])
def test_a_level_that_is_not_offered_starts_nothing(cast, preset):
    assert "Select a valid choice" in new_page(cast).press("Start the", preset=preset).text
    assert Competition.objects.count() == 1


def test_choosing_a_level_fetches_its_rules_and_keeps_what_was_typed(cast):
    values = new_page(cast).fill_in("Start the", preset="beginner", commission="2").values
    fields = BeautifulSoup(browser_of(cast.teacher).get(reverse("preset_rules"), values).text, "html.parser")
    assert fields.select_one("[name=starting_cash]")["value"] == "10,000"
    assert fields.select_one("[name=commission]")["value"] == "2"
    assert not fields.select_one("[name=margin]").has_attr("checked")


def test_a_programs_competition_can_be_for_beginners(cast):
    program = cast.program
    made = start(open_tab(cast.coordinator, "new_competition"), preset="beginner")
    assert (made.program, made.rules, len(made.short_list)) == (program, BEGINNER, 16)


def test_a_copy_keeps_the_plain_pages_and_the_edited_list(cast):
    list_only(start_beginner(cast), "CALM", "FUND")
    made = start(new_page(cast, f"copy={cast.competition.pk}"))
    assert (made.rules, made.plain, short_lists.symbols_of(made)) == (BEGINNER, True, ["CALM", "FUND"])


def test_a_copy_on_a_market_without_those_companies_gets_the_suggested_list(cast):
    list_only(start_beginner(cast), "CALM", "FUND")
    made = start(new_page(cast, f"copy={cast.competition.pk}"), market="practice")
    assert "ALLOF" in short_lists.symbols_of(made)


def test_a_copy_can_move_up_a_level(cast):
    start_beginner(cast)
    made = start(new_page(cast, f"copy={cast.competition.pk}"), preset="standard")
    assert (made.rules, made.plain, made.short_list) == (Rules(), False, [])


def test_the_live_markets_list_is_the_familiar_names_that_the_feed_knows(live):
    live.prices("KO", {0: (60, 60)})
    live.prices("DIS", {0: (90, 90)})
    assert short_lists.symbols_of(start_beginner(live.cast, "live").competition) == ["DIS", "KO"]


def test_a_live_beginners_competition_waits_while_nothing_can_be_looked_up(live, monkeypatch):
    monkeypatch.setattr(lookups, "MAX_LOOKUPS_PER_MINUTE", 0)
    with pytest.raises(ValidationError, match="Live prices cannot be reached"):
        start_beginner(live.cast, "live")
