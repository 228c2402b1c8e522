from datetime import date

from smg.market.symbols import shared_symbol

START = date(2026, 10, 1)


def rename(cast, old, new, day, scope=None):
    security = cast.market.securities.get(symbol=old)
    security.actions.create(day=date(2026, 10, day), kind="rename", new_symbol=new, scope=scope)
    return security


def test_a_new_symbol_is_nobody_elses(cast):
    assert shared_symbol(rename(cast, "CALM", "NEW", 5), START, None) is None


def test_taking_a_symbol_that_is_in_use_is_found(cast):
    assert shared_symbol(rename(cast, "CALM", "RISE", 5), START, None) == "RISE"


def test_two_renames_to_one_symbol_are_found(cast):
    rename(cast, "RISE", "NEW", 20)
    assert shared_symbol(rename(cast, "CALM", "NEW", 5), START, None) == "NEW"


def test_a_symbol_is_free_on_the_day_of_its_cash_out(cast):
    assert shared_symbol(rename(cast, "CALM", "GONE", 8), START, None) is None


def test_it_is_not_free_the_day_before(cast):
    assert shared_symbol(rename(cast, "CALM", "GONE", 7), START, None) == "GONE"


def test_an_overlap_that_ended_before_the_day_asked_about_is_ignored(cast):
    assert shared_symbol(rename(cast, "CALM", "GONE", 7), date(2026, 10, 8), None) is None


def test_two_securities_can_swap_symbols(cast):
    rename(cast, "RISE", "CALM", 5)
    assert shared_symbol(rename(cast, "CALM", "RISE", 5), START, None) is None


def test_one_competitions_rename_frees_the_symbol_for_no_other(cast):
    rename(cast, "RISE", "NEW", 5, scope=1)
    calm = rename(cast, "CALM", "RISE", 6)
    assert shared_symbol(calm, START, 1) is None
    assert shared_symbol(calm, START, 2) == "RISE"
