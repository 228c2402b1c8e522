from smg.market.models import Market
from smg.market.store import load_market
from tests.support.cast import browser_of
from tests.support.reading import rows, words
from tests.support.tabs import open_tab


def disguise(cast):
    return open_tab(cast.teacher, "markets").press("Disguise")


def copy():
    return Market.objects.get(disguise_key__isnull=False)


def test_a_disguise_is_a_new_market_of_the_teachers(cast):
    tab = disguise(cast)
    assert "Round numbers, disguised is ready. Students see its key when every competition on it has ended." in tab.text
    assert (copy().owner, copy().source, copy().securities.count()) == (cast.teacher, "replay", 14)
    assert 2040 <= copy().first_day.year <= 2050


def test_the_real_market_stays_as_it_was(cast):
    before = load_market(cast.market)
    disguise(cast)
    assert load_market(cast.market) == before


def test_a_long_name_is_cut_to_leave_room(cast):
    Market.objects.update(name="x" * 100)
    disguise(cast)
    assert copy().name == "x" * 85 + ", disguised"


def test_a_double_click_makes_one_copy(cast):
    submission = open_tab(cast.teacher, "markets").fill_in("Disguise")
    submission.send()
    submission.send()
    assert Market.objects.count() == 2


def test_a_copy_offers_its_key_in_place_of_another_disguise(cast):
    assert rows(disguise(cast).page.table)[0].endswith("Start a competition Key Delete")


def test_a_copy_cannot_be_disguised_again(cast):
    disguise(cast)
    assert browser_of(cast.teacher).post(f"/markets/{copy().pk}/disguise/").status_code == 404


def test_the_key_gives_the_real_dates(cast):
    key = disguise(cast).follow("Key")
    assert "The key to Round numbers, disguised" in key.text
    assert "The real market: September 30, 2026 to November 30, 2026" in key.text


def test_the_key_pairs_each_made_up_name_with_the_real_one(cast):
    key = disguise(cast).follow("Key")
    treasury = copy().securities.get(kind="treasury")
    assert len(rows(key.page.table)) == 14
    assert f"{treasury.name} {treasury.symbol} Example Treasury TBOND 1" in rows(key.page.table)


def test_the_key_gives_the_factor_that_prices_were_multiplied_by(cast):
    key = disguise(cast).follow("Key")
    [row] = [row for row in key.page.select("tbody tr") if "Calm Cereal" in row.text]
    masked = copy().securities.get(symbol=words(row.td.small))
    factor = float(words(row.select_one("td.num")))
    assert masked.prices.first().close == round(500000 * factor)


def test_a_real_market_has_no_key(cast):
    assert open_tab(cast.teacher, "disguise_key", cast.market).response.status_code == 404
