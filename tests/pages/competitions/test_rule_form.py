from decimal import Decimal

import pytest

from smg.pages.competitions.rule_form import RulesForm
from smg.rules.settings import Rules


def as_shown(**changed):
    form = RulesForm(None, Rules())
    return {field.name: field.value() for field in form if field.value() not in (None, False)} | changed


def test_the_rules_form_offers_every_setting_and_returns_the_defaults():
    form = RulesForm(as_shown(), Rules(commission=Decimal(9)))
    assert form.is_valid()
    assert form.rules == Rules()
    assert {
        field.name for _, fields in form.groups() for field in fields if field.help_text
    } == Rules().to_json().keys()


def test_the_rules_form_takes_percents():
    form = RulesForm(as_shown(debit_rate="6.5%", max_position="25", starting_cash="$10,000"), Rules())
    assert form.is_valid()
    assert (form.rules.debit_rate, form.rules.max_position, form.rules.starting_cash) == (
        Decimal("0.065"),
        Decimal("0.25"),
        10000,
    )


def test_settings_that_clash_put_the_error_on_one_field():
    assert list(RulesForm(as_shown(leverage="4"), Rules()).errors) == ["leverage"]


def test_rates_are_shown_as_percents():
    shown = as_shown()
    assert (shown["maintenance"], shown["debit_rate"], shown["credit_rate"]) == ("30", "7", "0.75")


def test_a_percent_out_of_range_is_told_its_range_in_percents():
    form = RulesForm(as_shown(commission_rate="51"), Rules())
    assert form.errors == {"commission_rate": ["Choose a value from 0 to 50."]}


@pytest.mark.parametrize("name", ["margin_call_days", "min_shares", "min_market_cap"])
def test_a_count_must_be_whole(name):
    assert list(RulesForm(as_shown(**{name: "1.5"}), Rules()).errors) == [name]


def test_an_emptied_cap_means_no_cap():
    form = RulesForm(as_shown(max_position=""), Rules(max_position=Decimal("0.2")))
    assert form.is_valid()
    assert form.rules.max_position is None
