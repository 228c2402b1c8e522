from random import Random

import pytest

from smg.market.practice import news
from smg.wording import words


def every_headline(write):
    return {words(write(Random(seed))) for seed in range(100)}


@pytest.mark.parametrize(
    ("move", "start"), [(0.042, "Example Co opens up 4.2%"), (-0.1, "Example Co opens down 10.0%")]
)
@pytest.mark.parametrize(("has_reported", "causes"), [(True, 3), (False, 6)])
def test_each_cause_at_the_open_has_a_sentence_that_goes_the_right_way(move, start, has_reported, causes):
    found = every_headline(lambda rng: news.company_opens(rng, "Example Co", move, has_reported=has_reported))
    assert len(found) == causes
    assert {headline.partition(" after ")[0] for headline in found} == {start}


@pytest.mark.parametrize(("move", "way"), [(0.05, "up"), (-0.05, "down")])
def test_each_cause_at_the_close_has_one(move, way):
    found = every_headline(lambda rng: news.company_closes(rng, "Example Co", move))
    assert len(found) == 6
    assert {headline.partition(" after ")[0] for headline in found} == {f"Example Co ends the day {way} 5.0%"}


@pytest.mark.parametrize(("move", "way"), [(0.006, "rises"), (-0.006, "falls")])
def test_each_cause_for_the_market_has_one(move, way):
    found = every_headline(lambda rng: news.market_moves(rng, move))
    assert len(found) == 5
    assert {headline.partition(" as ")[0] for headline in found} == {f"The market {way} 0.6%"}


@pytest.mark.parametrize("sector", news.SECTORS)
def test_a_sectors_headline_names_that_sector(sector):
    assert words(news.sector_moves(Random(), sector, 0.02)).startswith(f"{sector} stocks gain 2.0% as ")
    assert words(news.sector_moves(Random(), sector, -0.02)).startswith(f"{sector} stocks lose 2.0% as ")


@pytest.mark.parametrize(("move", "ending"), [(0.0059, "up 0.59%"), (0, "up 0.00%"), (-0.0012, "down 0.12%")])
def test_a_quiet_day_has_no_cause(move, ending):
    assert words(news.market_moves(Random(), move)) == f"A quiet day: the index ends {ending}"
