from datetime import date

from smg.market.replay import builds, drafts
from smg.market.store import save_market
from smg.wording.catalog import OLD_SENTENCE
from tests.support.markets import market_data
from tests.support.reading import rows
from tests.support.series import doubtful_downloads
from tests.support.tabs import open_tab


def start_build(cast):
    return builds.start_build(cast.teacher, "Later", ["CALM", "RISE"], date(2020, 1, 2), date(2020, 2, 3))


def refreshes_itself(tab):
    return bool(tab.page.select("#markets [hx-get]"))


def test_a_market_is_listed_with_its_dates_and_its_size(cast):
    [row] = rows(open_tab(cast.teacher, "markets").page.table)
    assert row == "Round numbers Sep 30, 2026 to Nov 30, 2026 14 Start a competition Disguise"


def test_the_newest_market_comes_first(cast):
    save_market("Newer", "replay", cast.teacher, market_data())
    names = [cell.text.strip() for cell in open_tab(cast.teacher, "markets").page.select("tbody th")]
    assert names == ["Newer", "Round numbers"]


def test_another_teachers_market_is_not_listed(cast):
    tab = open_tab(cast.other_teacher, "markets")
    assert "Round numbers" not in tab.text
    assert tab.page.table is None


def test_a_practice_market_is_not_listed(cast):
    save_market("Made up", "practice", cast.teacher, market_data())
    assert "Made up" not in open_tab(cast.teacher, "markets").text


def test_a_name_is_shown_as_it_was_typed(cast):
    save_market("<b>Bull</b> & bear", "replay", cast.teacher, market_data())
    assert "<b>Bull</b> & bear" in open_tab(cast.teacher, "markets").text


def test_a_market_being_fetched_shows_its_progress(cast):
    start_build(cast).parts.filter(symbol="CALM").update(done=True)
    tab = open_tab(cast.teacher, "markets")
    assert "1 of 3 symbols fetched." in tab.text
    assert (tab.page.progress["value"], tab.page.progress["max"]) == ("1", "3")


def test_the_list_refreshes_itself_while_a_market_is_being_fetched(cast):
    start_build(cast)
    assert refreshes_itself(open_tab(cast.teacher, "markets"))


def test_the_list_stays_still_when_a_preview_is_all_that_waits(cast):
    drafts.keep_downloads(cast.teacher, "Mine", doubtful_downloads())
    tab = open_tab(cast.teacher, "markets")
    assert "Its prices are in. Look them over before the market can be used." in tab.text
    assert not refreshes_itself(tab)


def test_another_teachers_build_is_not_listed(cast):
    start_build(cast)
    assert "Later" not in open_tab(cast.other_teacher, "markets").text


def test_a_build_that_an_earlier_version_gave_up_on_keeps_its_words(cast):
    build = start_build(cast)
    build.failure = OLD_SENTENCE(text="The feed had nothing that year.")
    build.save()
    build.parts.filter(symbol="CALM").update(
        done=True, reason_left_out=OLD_SENTENCE(text="CALM was left out: it was asleep.")
    )
    tab = open_tab(cast.teacher, "markets")
    assert "The feed had nothing that year." in tab.text
    assert "CALM was left out: it was asleep." in tab.text
    assert not refreshes_itself(tab)
