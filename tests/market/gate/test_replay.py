"""A holder of one $100 share is worth $100 on every day, whatever the source does to its figures."""

import csv
from collections import defaultdict
from dataclasses import replace
from datetime import date
from fractions import Fraction
from io import BytesIO
from random import Random

import pytest

from smg.market.gate.replay import screen
from smg.market.gate.series import Series
from smg.market.replay.downloads import Download, read_downloads
from smg.rules.securities import Bar, Kind
from tests.support.series import DAYS, october, screened, series_of, ticks, worth

STEADY = pytest.approx([100] * len(DAYS), abs=0.001)


def causes(result):
    return [(question.cause, question.needs_a_person) for question in result.questions]


def suggested(result):
    return [question.choices[0] for question in result.questions]


@pytest.mark.parametrize("file", ["", "ODD.csv"])
@pytest.mark.parametrize(("ratio", "after"), [("4", 25), ("1/10", 1000), ("5/4", 80)])
def test_a_split_that_the_price_shows_is_applied(ratio, after, file):
    result = screened({0: 100, 6: after}, splits={6: ratio}, file=file)
    assert (result.splits, result.questions) == ({october(6): Fraction(ratio)}, [])


@pytest.mark.parametrize("ratio", ["4", "1/10", "5/4", "21/20", "331/250"])
def test_a_download_that_allows_for_its_split_gets_none(ratio):
    result = screened({0: 100}, splits={6: ratio}, file="ODD.csv")
    assert (result.splits, result.dividends, result.questions, result.adjusted_for) == ({}, {}, [], [october(6)])


@pytest.mark.parametrize(
    "reported",
    [
        pytest.param({0: 400, 13: 25}, id="late"),
        pytest.param({0: 25}, id="twice"),
        pytest.param({0: 400, 6: 100, 13: 25}, id="only the newer part"),
        pytest.param({0: 100, 6: 400, 13: 25}, id="only the older part"),
        pytest.param({0: 100, 2: 25, 7: 100, 13: 25}, id="a stretch twice"),
        pytest.param({0: 100, 13: (100, 25), 14: 25}, id="the split's open at the old price"),
    ],
)
def test_a_history_that_is_wrongly_adjusted_is_put_back_as_traded(reported):
    result = screened(reported, splits={13: 4})
    assert result.bars == series_of({0: 100, 13: 25}).bars
    assert result.splits == {october(13): 4}
    assert result.questions


@pytest.mark.parametrize("file", ["", "ODD.csv"])
@pytest.mark.parametrize("moved_on", [9, 12, 14, 15])
def test_a_split_that_is_listed_for_the_wrong_day_is_moved(moved_on, file):
    result = screened({0: 100, moved_on: 25}, splits={13: 4}, file=file)
    assert (result.bars, result.splits) == (series_of({0: 100, moved_on: 25}).bars, {october(moved_on): 4})
    assert suggested(result) == [f"Apply it on October {moved_on}"]


@pytest.mark.parametrize("moved_on", [13, 14])
def test_a_split_that_is_listed_on_two_days_counts_once(moved_on):
    result = screened({0: 100, moved_on: 25}, splits={13: 4, 14: 4})
    assert (result.bars, result.splits) == (series_of({0: 100, moved_on: 25}).bars, {october(moved_on): 4})


def test_a_small_stock_dividend_that_is_adjusted_twice_makes_no_money():
    result = screened({0: 100}, splits={6: "21/20"})
    assert (worth(result), causes(result)) == (pytest.approx([105] * len(DAYS)), [("adjusted_wrongly", True)])


@pytest.mark.parametrize(
    ("ratio", "after", "as_traded"),
    [("21/20", 98, True), ("51/50", 99.2, True), ("5/4", 90.4, True), ("21/20", 97, False), ("1/10", 65, False)],
)
def test_a_files_own_word_on_a_split_outweighs_an_ordinary_move(ratio, after, as_traded):
    series = series_of({0: 100, 6: after}, splits={6: ratio}, volumes={6: 10_000}, file="ODD.csv")
    result = screen(replace(series, as_traded={october(6): as_traded}), {})
    assert (result.splits, result.questions) == (series.splits if as_traded else {}, [])


def test_a_small_split_that_nothing_settles_is_asked_about():
    assert causes(screened({0: 100, 6: 97.5}, splits={6: "21/20"}, file="ODD.csv")) == [("small_split", True)]


@pytest.mark.parametrize(
    ("after", "volume", "ratio"),
    [(26.25, 1000, 4), (470, 1000, "1/5"), (2220, 50, "1/20"), (54, 2000, 2), (185, 500, "1/2"), (880, 100, "1/9")],
)
def test_an_unlisted_split_is_held_though_the_price_moved_too(after, volume, ratio):
    result = screened({0: 100, 6: after}, volumes={6: volume})
    assert (causes(result), result.splits) == ([("unreported_split", True)], {october(6): Fraction(ratio)})


@pytest.mark.parametrize(("ratio", "after"), [("1/20", 1743), ("1/10", 750), ("2", 57)])
def test_a_real_move_on_a_splits_day_casts_no_doubt_on_its_ratio(ratio, after):
    assert screened({0: 100, 6: after}, splits={6: ratio}).questions == []


def test_a_split_after_the_replay_can_explain_a_false_jump_in_it():
    series = replace(series_of({0: 400, 6: 100}), splits={date(2027, 3, 1): Fraction(4)})
    result = screen(series, {})
    assert (worth(result), causes(result)) == (STEADY, [("adjusted_in_part", True)])
    kept = screen(series, {result.questions[0].key: 1})
    assert (kept.bars, kept.splits, len(kept.questions)) == (series.bars, {}, 1)


@pytest.mark.parametrize("reported_dividend", [1, 4])
def test_a_dividend_is_put_back_with_its_prices_if_it_was_adjusted_with_them(reported_dividend):
    result = screened({0: 400, 6: 396, 13: 24.75}, dividends={6: reported_dividend}, splits={13: 4})
    assert (result.dividends, worth(result)) == ({october(6): ticks(1)}, STEADY)


def test_a_download_that_is_adjusted_in_part_has_no_false_jump():
    result = screened({0: 400, 6: 100}, splits={27: 4}, file="ODD.csv")
    assert (worth(result), result.splits) == (STEADY, {})


def test_a_split_that_a_download_does_not_list_is_suggested():
    result = screened({0: 100, 6: 25}, file="ODD.csv")
    assert (causes(result), suggested(result)) == ([("unreported_split", True)], ["Apply a 4-for-1 split"])
    assert worth(result) == STEADY


def test_an_unlisted_split_moves_an_open_that_was_filled_in_from_the_day_before():
    assert screened({0: 100, 6: (100, 25), 7: 25}, file="ODD.csv").bars == series_of({0: 100, 6: 25}).bars


@pytest.mark.parametrize(
    ("reported", "after", "fix"),
    [
        ("1/12", 2000, "a 1-for-20"),
        ("1/15", 2000, "a 1-for-20"),
        ("1/10", 1200, "a 1-for-12"),
        ("4", 20, "a 5-for-1"),
        ("7", 12.5, "an 8-for-1"),
    ],
)
def test_a_wrong_ratio_gets_the_one_that_the_price_shows(reported, after, fix):
    result = screened({0: 100, 6: after}, splits={6: reported})
    assert (causes(result), suggested(result), worth(result)) == ([("split", True)], [f"Apply {fix} split"], STEADY)


@pytest.mark.parametrize(("reported", "real"), [(25, 0.25), (6, 0.06), (150, 1.5)])
def test_a_dividend_100_times_too_large_is_held(reported, real):
    result = screened({0: 100, 6: 100 - real}, dividends={6: reported})
    assert (causes(result), result.dividends) == ([("large_dividend", True)], {october(6): ticks(real)})


def test_a_tiny_dividend_100_times_too_large_shows_beside_the_others():
    result = screened({0: 100}, dividends={1: 0.01, 15: 1, 29: 0.01})
    assert (causes(result), set(result.dividends.values())) == ([("large_dividend", True)], {ticks(0.01)})


def test_a_dividend_that_is_cut_to_a_cent_casts_no_doubt_on_the_earlier_ones():
    assert screened({0: 100}, dividends={1: 0.64, 8: 0.32, 15: 0.01, 22: 0.01, 29: 0.01}).questions == []


@pytest.mark.parametrize("amount", [0.25, 8, 25, 60])
def test_a_dividend_that_the_price_shows_is_paid(amount):
    result = screened({0: 100, 6: 100 - amount}, dividends={6: amount})
    assert (result.questions, worth(result)) == ([], STEADY)


@pytest.mark.parametrize(("days", "fell_on"), [((6, 7), 6), ((6, 7), 7), ((9, 12), 12), ((6, 8), 6), ((6, 7, 8), 7)])
def test_the_same_dividend_on_neighboring_days_is_paid_once(days, fell_on):
    result = screened({0: 100, fell_on: 99}, dividends=dict.fromkeys(days, 1))
    assert (result.dividends, worth(result)) == ({october(fell_on): ticks(1)}, STEADY)


@pytest.mark.parametrize("paid", [{6: 1, 7: 2}, {6: 0.1, 13: 0.1}, dict.fromkeys([5, 6, 7, 8, 9, 12], 0.01)])
def test_different_weekly_and_daily_dividends_are_all_paid(paid):
    result = screened({0: 100}, dividends=paid)
    assert (len(result.dividends), result.questions) == (len(paid), [])


@pytest.mark.parametrize(
    ("ratio", "after", "reported"),
    [("2", 49, 2), ("2", 49, 1), ("1/10", 980, 2), ("1/10", 980, 20)],
    ids=["2:1 per old", "2:1 per new", "1:10 per old", "1:10 per new"],
)
def test_the_price_decides_which_share_a_split_days_dividend_is_for(ratio, after, reported):
    result = screened({0: 100, 6: after}, dividends={6: reported}, splits={6: ratio})
    assert (result.dividends, worth(result)) == ({october(6): ticks(2)}, STEADY)
    assert causes(result) == [("dividend_with_a_split", False)]


@pytest.mark.parametrize("reported", [1, 2])
def test_the_price_decides_in_an_adjusted_download_too(reported):
    result = screened({0: 100, 6: 99}, dividends={6: reported}, splits={6: 2}, file="ODD.csv")
    assert (result.dividends, result.splits) == ({october(6): ticks(1)}, {})


@pytest.mark.parametrize("known_from", ["dividends", "implied_dividends"])
def test_a_split_days_dividend_that_is_lost_in_the_days_move_follows_the_other_figures(known_from):
    series = series_of({0: 400, 20: 39.3}, dividends={20: 1}, splits={20: 10})
    getattr(series, known_from)[october(1 if known_from == "dividends" else 20)] = ticks(1)
    assert screen(series, {}).dividends[october(20)] == ticks(1)


def test_a_files_adjusted_closes_show_up_a_small_dividend_that_is_100_times_too_large():
    series = replace(series_of({0: 100, 6: 96}, dividends={6: 4}), implied_dividends={october(6): ticks(0.04)})
    assert causes(screen(series, {})) == [("large_dividend", True)]


def test_a_spin_off_that_is_listed_as_a_plain_split_and_a_dividend_counts_once():
    result = screened({0: 100, 6: 80}, dividends={6: 20}, splits={6: "5/4"})
    assert (worth(result), causes(result)) == (STEADY, [("spin_off_twice", False)])


def test_a_dividend_100_times_too_large_does_not_hide_its_days_split():
    result = screened({0: 100, 6: 49.8}, dividends={6: 40}, splits={6: 2})
    assert worth(result) == STEADY


@pytest.mark.parametrize("file", ["", "ODD.csv"])
@pytest.mark.parametrize("dividends", [{6: 20}, {6: 16}, {7: 20}, {5: 20}])
def test_a_spin_off_that_is_listed_twice_counts_once(dividends, file):
    result = screened({0: 100, 6: 80}, dividends=dividends, splits={6: "1251/1000"}, file=file)
    assert (worth(result), result.splits) == (pytest.approx([100] * len(DAYS), abs=0.02), {})
    assert causes(result) == [("spin_off_twice", False)]


def test_a_spin_off_that_a_download_allows_for_is_not_paid_as_well():
    result = screened({0: 100}, dividends={6: 25}, splits={6: "1251/1000"}, file="ODD.csv")
    assert (worth(result), causes(result)) == (STEADY, [("spin_off_twice", False)])


def test_a_spin_off_and_an_ordinary_dividend_are_both_paid():
    result = screened({0: 100, 6: 79.136}, dividends={6: 1}, splits={6: "1251/1000"})
    assert worth(result) == pytest.approx([100] * len(DAYS), abs=0.001)


@pytest.mark.parametrize(
    ("prices", "volumes"),
    [
        pytest.param({6: 40}, {}, id="a crash"),
        pytest.param({6: 250}, {}, id="a spike"),
        pytest.param({6: 50}, {6: 20_000}, id="by half, on heavy trading"),
        pytest.param({6: 1000}, {6: 20_000}, id="tenfold, on heavy trading"),
        pytest.param({6: (95, 47.5), 7: 47.5}, {}, id="by half, during the day"),
        pytest.param({6: (50, 42), 7: 42}, {}, id="by half, and further"),
        pytest.param({6: 66}, {6: 3000}, id="by a third, on heavy trading"),
        pytest.param({6: 50}, {6: 5000}, id="by half, on five times the trading"),
        pytest.param({6: 200}, {6: 4000}, id="double, on heavy trading"),
        pytest.param({6: 1}, {}, id="to a dollar"),
    ],
)
def test_a_real_move_gets_through_unasked(prices, volumes):
    result = screened({0: 100} | prices, volumes=volumes)
    assert (result.questions, result.splits, len(result.real_moves)) == ([], {}, 1)
    assert result.bars == series_of({0: 100} | prices).bars


@pytest.mark.parametrize("stray", [1, 10_000, (100, 1), (37, 100)])
def test_a_stray_price_never_counts(stray):
    result = screened({0: 100, 6: stray, 7: 100})
    assert (result.bars, causes(result)) == (series_of({0: 100}).bars, [("stray_price", False)])


@pytest.mark.parametrize("factor", [100, 0.01])
def test_a_week_in_the_wrong_unit_is_put_back(factor):
    result = screened({0: 100, 6: 101 * factor, 8: 102 * factor, 13: 103})
    assert (result.bars, causes(result)) == (
        series_of({0: 100, 6: 101, 8: 102, 13: 103}).bars,
        [("stray_price", False)],
    )


@pytest.mark.parametrize(("day", "volume"), [((220, 198), 40_000), ((50, 50), 30_000), ((60, 61), 1000)])
def test_a_real_day_that_the_next_one_takes_back_is_kept(day, volume):
    series = series_of({0: 100, 6: day, 7: 96}, volumes={6: volume, 7: volume})
    result = screen(series, {})
    assert (result.bars, result.questions, result.splits) == (series.bars, [], {})


def test_a_stray_price_can_be_kept():
    series = series_of({0: 100, 6: 50, 7: 100})
    kept = screen(series, {screen(series, {}).questions[0].key: 1})
    assert (kept.bars, kept.splits, len(kept.questions)) == (series.bars, {}, 1)


def test_an_action_on_a_day_with_no_price_is_judged_by_the_next_one():
    assert worth(screened({0: 100, 6: None, 8: 25}, splits={6: 4})) == pytest.approx([100] * (len(DAYS) - 2))


def noisy(random, ratio, split_on):
    """A real-looking history, as traded."""
    price = random.uniform(20, 300)
    bars = []
    for day in DAYS:
        price *= random.gauss(1, 0.006) / (float(ratio) if day == split_on else 1)
        opening = round(price * 100) * 100
        price *= random.gauss(1, 0.015)
        bars.append(Bar(day, opening, round(price * 100) * 100))
    return Series("ODD", Kind.STOCK, bars, splits={split_on: ratio})


@pytest.mark.parametrize("seed", range(60))
def test_any_wrongly_adjusted_stretch_of_a_noisy_history_is_put_back(seed):
    random = Random(seed)
    ratio = Fraction(random.choice(["2", "3", "4", "10", "3/2", "1/2", "1/8", "1/20"]))
    first, last, split_on = sorted(random.sample(DAYS[1:], 3))
    real = noisy(random, ratio, split_on)
    start = random.choice([DAYS[0], first])
    end = random.choice([last, split_on])
    factor = ratio ** random.choice([1, -1])
    reported = [
        Bar(bar.day, round(bar.open * factor), round(bar.close * factor)) if start <= bar.day < end else bar
        for bar in real.bars
    ]
    assert screen(real, {}).questions == []
    result = screen(replace(real, bars=reported), {})
    assert worth(result) == pytest.approx(worth(screen(real, {})), rel=1e-4)


@pytest.mark.parametrize("year", ["2008", "2020"])
def test_the_real_crashes_of_a_year_raise_no_doubt_even_without_volumes(shared, year):
    found = defaultdict(lambda: Series("", Kind.STOCK, []))
    for row in csv.DictReader((shared / "markets" / year / "prices.csv").read_text().splitlines()):
        opening = round(ticks(row["open"])) if row["open"] else None
        found[row["symbol"]].bars.append(Bar(date.fromisoformat(row["date"]), opening, round(ticks(row["close"]))))
    for row in csv.DictReader((shared / "markets" / year / "actions.csv").read_text().splitlines()):
        day = date.fromisoformat(row["date"])
        if row["kind"] == "dividend":
            found[row["symbol"]].dividends[day] = ticks(row["value"])
        elif row["kind"] == "split":
            found[row["symbol"]].splits[day] = Fraction(row["value"].replace(":", "/"))
    for symbol, series in found.items():
        result = screen(series, {})
        assert (symbol, result.questions, result.bars) == (symbol, [], series.bars)
        after_the_first_price = {day: paid for day, paid in series.dividends.items() if day > series.bars[0].day}
        assert (result.dividends, result.splits) == (after_the_first_price, series.splits)


def recorded(shared, name):
    data = (shared / "samples" / "yahoo-faults" / name).read_bytes()
    return read_downloads(Download(name, BytesIO(data)), [Download(name, BytesIO(data))])[1]


def test_recorded_faults_come_out_as_their_repairs(shared):
    repaired = recorded(shared, "SAND-1d-bad-div-fixed.csv").dividends
    assert screen(recorded(shared, "SAND-1d-bad-div.csv"), {}).dividends == repaired
    repaired = screen(recorded(shared, "CNE-L-1d-bad-stock-split-fixed.csv"), {})
    assert max(worth(repaired)) < 1.15 * min(worth(repaired))
    for name in ("CALM-1d-no-bad-divs.csv", "VWILX-1d-cg-double-count.csv", "DODFX-1d-cg-double-count.csv"):
        assert screen(recorded(shared, name), {}).questions == []


def test_a_split_that_looks_adjusted_twice_can_be_left_out_instead():
    series = series_of({0: 100}, splits={13: 4})
    [question] = screen(series, {}).questions
    assert question.evidence.endswith("Earlier prices were adjusted for it twice.")
    assert question.choices == ["Multiply the earlier prices by 4", "Keep the prices, and leave the split out"]

    result = screen(series, {question.key: 1})
    assert (result.splits, result.bars) == ({}, series.bars)


def test_a_dividend_on_neighboring_days_can_be_paid_on_both():
    series = series_of({0: 100, 6: 99}, dividends={6: 1, 7: 1})
    [question] = screen(series, {}).questions
    assert question.evidence == "The feed reports the same dividend of $1.00 for October 6 too."
    assert list(screen(series, {question.key: 1}).dividends) == [october(6), october(7)]


def test_a_split_that_seems_misdated_can_be_left_where_it_is():
    series = series_of({0: 100, 12: 25}, splits={13: 4})
    [question] = screen(series, {}).questions
    assert question.choices == ["Apply it on October 12", "Leave it where it is"]
    assert october(12) not in screen(series, {question.key: 1}).splits


def test_an_answer_beyond_the_choices_takes_the_suggested_fix():
    series = series_of({0: 100}, dividends={6: 25})
    [question] = screen(series, {}).questions
    assert screen(series, {question.key: 3}).dividends == {october(6): 2500}
