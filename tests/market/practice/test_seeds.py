"""What one seed gives. A change to the order or number of the generator's random draws shows here."""

from datetime import date
from functools import cache

from smg.market.practice import generate
from smg.wording import words


@cache
def market():
    return generate(7, date(2030, 1, 7), date(2030, 3, 15))


def last_bar(symbol):
    [listing] = [listing for listing in market().listings if listing.symbol == symbol]
    bar = market().bars[listing.id][-1]
    return bar.open, bar.close


def test_its_last_prices():
    assert last_bar("GLOWW") == (759800, 756400)
    assert last_bar("PRIDX") == (None, 48825400)
    assert last_bar("INCFX") == (None, 231600)
    assert last_bar("UST40") == (None, 999930)


def test_the_sum_of_all_its_closes():
    total = 0
    for bars in market().bars.values():
        total += sum(bar.close for bar in bars)
    assert total == 19959454369


def test_its_last_headlines():
    assert [words(story.fact) for story in market().stories[-4:]] == [
        "The market rises 1.0% as more people find jobs",
        "Digdog Machines pays its owners a dividend of $0.71 a share",
        "The market rises 1.5% as shoppers spend more than expected",
        "A quiet day: the index ends up 0.19%",
    ]
