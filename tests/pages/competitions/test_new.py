from datetime import date
from decimal import Decimal
from random import Random

import pytest

from smg.market.replay.disguise import disguise
from smg.market.store import save_market
from smg.trading import clock, deletion
from smg.trading.models import Competition
from tests.support.cast import make_class
from tests.support.markets import market_data
from tests.support.prose import each
from tests.support.tabs import open_tab


@pytest.fixture
def masked(cast):
    return save_market("Masked", "replay", cast.teacher, *disguise(market_data(), Random(1)))


def start_on(cast, market, **typed):
    return open_tab(cast.teacher, "new_competition", query=f"market={market.pk}").press("Start the", **typed)


def test_one_started_from_a_market_is_in_the_coordinators_program(cast):
    save_market("Hers", "replay", cast.program.coordinators.get(), market_data())
    open_tab(cast.coordinator, "markets").follow("Start a competition").press("Start the", name="Spring")
    assert Competition.objects.get(name="Spring").program == cast.program


def test_a_copy_keeps_its_program_and_its_conditions(cast):
    cast.join_program(owner=cast.coordinator, min_trades=4, information="Play fair.")
    copy = open_tab(cast.coordinator, "settings", cast.competition).follow("Start a new competition with this setup")
    copy.press("Start the", name="Spring")
    made = Competition.objects.get(name="Spring")
    assert (made.program, made.min_trades, made.information) == (cast.program, 4, "Play fair.")


def test_an_entered_teacher_never_sees_the_markets_private_name(cast):
    cast.market.owner = cast.coordinator
    cast.market.save()
    cast.join_program(owner=cast.coordinator)
    assert "Round numbers" not in open_tab(cast.teacher, "home").text
    assert "Round numbers" in open_tab(cast.coordinator, "home").text


@pytest.mark.parametrize("first_round", ["kept", "deleted"])
def test_a_new_round_on_a_revealed_disguise_warns_first(cast, masked, first_round):
    assert "Nothing has started" not in start_on(cast, masked, name="First").text
    first = Competition.objects.get(name="First")
    clock.advance(first, first.ends_at)
    if first_round == "deleted":
        deletion.delete_competition(first, cast.teacher)
    warned = start_on(cast, masked, name="Second")
    assert "were shown this market's key" in warned.text
    assert not Competition.objects.filter(name="Second").exists()
    warned.press("Start the", despite_the_key="on")
    assert Competition.objects.filter(name="Second").exists()
    assert "were shown this market's key" in start_on(cast, masked, name="Third").text


def checked(tab, name):
    return [box["value"] for box in tab.page.select(f"input[name={name}][checked]")]


def test_it_starts_with_the_name_dates_classes_and_rules_that_were_typed(cast):
    typed = {"name": "Spring", "ends_on": "2026-10-30", "classrooms": cast.classroom.pk, "starting_cash": "$5,000"}
    landed = start_on(cast, cast.market, **typed)
    made = Competition.objects.get(name="Spring")
    assert landed.path == f"/competitions/{made.pk}/"
    assert (made.starts_on, made.ends_on) == (date(2026, 10, 1), date(2026, 10, 30))
    assert sorted(made.teams.values_list("name", "cash")) == [("Foxes", 500_000), ("Otters", 500_000)]


def test_a_practice_term_is_suggested_from_next_monday_to_the_tenth_friday(cast, yahoo):
    tab = open_tab(cast.teacher, "new_competition")
    assert checked(tab, "market") == ["practice"]
    assert (tab.value_of("starts_on"), tab.value_of("ends_on")) == ("2026-10-05", "2026-12-11")


def test_a_replay_is_suggested_from_its_second_day_and_no_further_than_its_last(cast):
    tab = open_tab(cast.teacher, "new_competition", query=f"market={cast.market.pk}")
    assert checked(tab, "market") == [str(cast.market.pk)]
    assert (tab.value_of("starts_on"), tab.value_of("ends_on")) == ("2026-10-01", "2026-11-30")


def test_each_market_carries_its_dates_for_the_page_to_fill_in(cast):
    radio = open_tab(cast.teacher, "new_competition").page.select_one(f'[name=market][value="{cast.market.pk}"]')
    assert (radio["data-starts-on"], radio["data-ends-on"]) == ("2026-10-01", "2026-11-30")


def test_only_classes_that_have_never_played_are_checked(cast):
    fresh = make_class(cast.teacher, "Period 2")
    assert checked(open_tab(cast.teacher, "new_competition"), "classrooms") == [str(fresh.pk)]


def test_a_link_from_a_class_checks_that_class(cast):
    make_class(cast.teacher, "Period 2")
    tab = open_tab(cast.teacher, "new_competition", query=f"class={cast.classroom.pk}")
    assert checked(tab, "classrooms") == [str(cast.classroom.pk)]


def test_a_coordinator_who_starts_from_their_own_class_gets_no_program(cast):
    own = make_class(cast.program.coordinators.get(), "Club")
    assert open_tab(cast.coordinator, "new_competition", query=f"class={own.pk}").value_of("program") == ""


def test_a_link_from_a_program_chooses_that_program(cast):
    first = cast.program
    cast.coordinator.programs.create(name="A later one", code="LATER")
    tab = open_tab(cast.coordinator, "new_competition", query=f"program={first.pk}")
    assert tab.value_of("program") == str(first.pk)


def test_a_teacher_with_no_class_is_told_to_make_one(cast):
    tab = open_tab(cast.other_teacher, "new_competition")
    assert each(tab, ".notice") == ["You have no class yet. Make one first, or add it later."]


def test_a_copy_of_a_replay_offers_the_same_market_dates_and_rules(cast):
    source = cast.start(ends_on=date(2026, 10, 16), commission="2")
    open_tab(cast.teacher, "new_competition", query=f"copy={source.pk}").press("Start the", name="Again")
    made = Competition.objects.get(name="Again")
    assert (made.market, made.ends_on, made.rules.commission) == (cast.market, date(2026, 10, 16), Decimal(2))


def test_a_copy_of_a_live_competition_offers_the_live_market(live):
    tab = open_tab(live.cast.teacher, "new_competition", query=f"copy={live.cast.competition.pk}")
    assert checked(tab, "market") == ["live"]


def test_another_teachers_competition_cannot_be_copied(cast):
    tab = open_tab(cast.other_teacher, "new_competition", query=f"copy={cast.competition.pk}")
    assert tab.value_of("name") == "Stock Market Challenge"


def test_another_teachers_market_cannot_be_chosen(cast):
    refused = open_tab(cast.other_teacher, "new_competition").press("Start the", market=cast.market.pk)
    assert "Select a valid choice" in refused.text
    assert Competition.objects.count() == 1


def test_dates_outside_the_market_start_nothing(cast):
    refused = start_on(cast, cast.market, name="Term", ends_on="2027-03-01")
    assert "has prices from 2026-09-30 to 2026-11-30" in refused.text
    assert refused.value_of("name") == "Term"
    assert Competition.objects.count() == 1


def test_a_bad_rule_starts_nothing_and_opens_the_rules(cast):
    refused = start_on(cast, cast.market, commission="-1")
    assert each(refused, "details[open] .problem") == ["Choose a value from 0 to 10,000."]
    assert Competition.objects.count() == 1
