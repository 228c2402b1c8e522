from dataclasses import replace

from smg.market.replay.proposals import Choices, propose
from tests.support.series import DAYS, benchmark, october, series_of, ticks


def test_a_fund_that_stands_in_for_the_index_shows_no_split():
    index = replace(benchmark({0: 400, 6: 100}), splits={october(6): 4})
    data = propose([index, series_of({0: 10})], {}).market_data()
    assert ({bar.close for bar in data.bars[0]}, data.actions) == ({ticks(100)}, [])


def test_a_file_of_nothing_but_doubts_must_be_left_out(monkeypatch):
    monkeypatch.setattr("smg.market.replay.proposals.MAX_DOUBTS_EACH", 3)
    noisy = series_of({0: 100}, dividends={day.day: 20 + day.day for day in DAYS if day.month == 10}, file="ODD.csv")
    assert "too many to trust" in propose([benchmark(), noisy], {}).problems[0]


def test_a_history_with_too_much_in_it_is_refused_unchecked(monkeypatch):
    monkeypatch.setattr("smg.market.gate.replay.MAX_STEPS_OF_NOTE", 2)
    busy = series_of({0: 100, 5: 60, 7: 100, 9: 60}, file="ODD.csv")
    assert "Use fewer years" in propose([benchmark(), busy], {}).problems[0]


def test_the_benchmark_cannot_be_left_out():
    data = propose([benchmark(), series_of({0: 10})], {0: Choices(left_out=True)}).market_data()
    assert [listing.symbol for listing in data.listings] == ["INDEX", "ODD"]


def test_a_symbol_from_the_feed_cannot_be_changed():
    data = propose([benchmark(), series_of({0: 10})], {1: Choices("OTHER")}).market_data()
    assert data.listings[1].symbol == "ODD"
