from datetime import date

from smg.market.models import Market
from tests.support.markets import SECURITIES
from tests.support.reading import words
from tests.support.tabs import open_tab
from tests.support.uploads import is_made, made, three_files


def upload(cast, sent):
    return open_tab(cast.teacher, "markets").press("Upload", **sent)


def error_of(tab, field):
    return words(tab.page.select_one(f"#id_{field}_error"))


def test_three_files_become_a_market(cast):
    tab = upload(cast, three_files())
    market = Market.objects.get(name="Mine")
    assert "Mine is ready to play." in tab.text
    assert (market.owner, market.source) == (cast.teacher, "replay")
    assert (market.first_day, market.last_day) == (date(2026, 9, 30), date(2026, 11, 30))
    assert sorted(action.kind for action in made().actions) == ["cash_out", "dividend", "split"]


def test_the_actions_file_can_be_left_out(cast):
    upload(cast, three_files(actions=None))
    assert made().actions == []


def test_the_actions_file_can_be_empty(cast):
    upload(cast, three_files(actions=""))
    assert made().actions == []


def test_the_prices_file_is_required(cast):
    tab = upload(cast, three_files(prices=None))
    assert error_of(tab, "prices") == "This field is required."
    assert not is_made()


def test_a_name_is_required(cast):
    tab = upload(cast, three_files() | {"name": " "})
    assert error_of(tab, "name") == "This field is required."
    assert Market.objects.count() == 1


def test_a_name_of_101_letters_is_refused(cast):
    tab = upload(cast, three_files() | {"name": "x" * 101})
    assert "at most 100 characters" in error_of(tab, "name")


def test_a_fault_is_shown_beside_its_own_file(cast):
    tab = upload(cast, three_files(securities=SECURITIES + "CALM,Calm Again,stock\n"))
    assert error_of(tab, "securities") == "Line 16: CALM is listed twice."
    assert "Nothing was saved." in tab.text
    assert not is_made()


def test_a_refusal_keeps_the_name_and_the_list(cast):
    tab = upload(cast, three_files(prices="nonsense"))
    assert tab.value_of("name") == "Mine"
    assert "Round numbers" in tab.text


def test_the_files_can_be_sent_again_from_the_refusal(cast):
    refused = upload(cast, three_files(prices="nonsense"))
    assert "Mine is ready to play." in refused.press("Upload", **three_files()).text


def test_the_other_buttons_still_work_after_a_refusal(cast):
    refused = upload(cast, three_files(prices="nonsense"))
    assert "Round numbers, disguised is ready." in refused.press("Disguise").text
