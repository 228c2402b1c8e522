"""Telling a split from a real move in price."""

from bisect import bisect_left
from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from statistics import median

from smg.market.series import Series
from smg.rules.money import TICKS_PER_DOLLAR, Price
from smg.rules.prices import is_jump
from smg.rules.securities import Bar

NO_SPLIT = Fraction(1)
COMMON_FORWARD: tuple[Fraction | int, ...] = (Fraction(3, 2), 2, 3, 4, 5, 10, 20)
COMMON_REVERSE = (2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 100)
RARER_FORWARD = (6, 7, 8, 15, 25, 50, 100)
RARER_REVERSE = (7, 9, 16, 18, 35, 60, 70, 75, 80, 150, 200, 250)
COMMON = [*(Fraction(new) for new in COMMON_FORWARD), *(Fraction(1, old) for old in COMMON_REVERSE)]
RARER = [*map(Fraction, RARER_FORWARD), *(Fraction(1, old) for old in RARER_REVERSE)]
HANDICAP = 1.05  # a rarer ratio must fit this much better than a common one

# How far a price may be from what a ratio leaves. Real moves are common at the size of small ratios, and rare beyond.
LARGE_RATIO = 5.5
CLOSE_TO_A_SMALL_RATIO = 1.04
CLOSE_TO_A_LARGE_RATIO = 1.1

NOBODY_SPLITS_TO = 3 * TICKS_PER_DOLLAR
USUAL_VOLUME_DAYS = 60
HEAVY_TRADING = 5  # times the usual volume, in shares of the same size
WILD_MOVE = 1.1
WILD_RATIOS_UP_TO = 3.5  # shares that are merged by more than this are often wild as well


def apart(one: Price | float, other: Price | float) -> float:
    """How many times the smaller of two positive figures goes into the larger. It only compares, so it can be rough."""
    times = float(one) / float(other)
    return max(times, 1 / times)


def is_ordinary(ratio: Fraction) -> bool:
    return 1 in (ratio.numerator, ratio.denominator) or max(ratio.numerator, ratio.denominator) <= 25


def is_spin_off(ratio: Fraction) -> bool:
    """One is often served as a split with a ratio such as 1324:1000."""
    return ratio > 1 and not is_ordinary(ratio)


def worth_of_spin_off(price: Price, ratio: Fraction) -> Fraction:
    """What a spin-off that is served as a split takes out of each share."""
    return price * (1 - 1 / ratio)


def _off_by(before: Price, after: Price, ratio: Fraction) -> float:
    return apart(float(before) / float(after), ratio)


def matches(before: Price, after: Price, ratio: Fraction) -> bool:
    """Whether the move is so close to the ratio that it could be that split and little else."""
    off_by = _off_by(before, after, ratio)
    if off_by > CLOSE_TO_A_LARGE_RATIO:
        return False
    return off_by <= CLOSE_TO_A_SMALL_RATIO or apart(ratio, 1) >= LARGE_RATIO


def nearest_usual(before: Price, after: Price) -> Fraction | None:
    """The usual ratio that the move matches, if any."""
    fitting = [ratio for ratio in (*COMMON, *RARER) if matches(before, after, ratio)]
    return min(fitting, key=lambda one: _off_by(before, after, one) * (HANDICAP if one in RARER else 1), default=None)


def suspected(before: Price, after: Price, day: date, series: Series) -> Fraction | None:
    """The split that a jump looks like, though none is reported."""
    ratio = nearest_usual(before, after)
    if ratio is None or (ratio > 1 and after < NOBODY_SPLITS_TO):
        return None
    return None if traded_like_a_real_move(ratio, day, series) else ratio


def traded_like_a_real_move(ratio: Fraction, day: date, series: Series) -> bool:
    """A split comes overnight, on an otherwise ordinary day. A crash or a spike seldom does."""
    index = bisect_left(series.bars, day, key=lambda bar: bar.day)
    if not 0 < index < len(series.bars) or series.bars[index].day != day:
        return False
    earlier = series.bars[max(index - USUAL_VOLUME_DAYS, 0) : index]
    today = series.bars[index]
    if _moved_during_the_day(earlier[-1], today) or _was_traded_heavily(ratio, earlier, today, series):
        return True
    return apart(ratio, 1) <= WILD_RATIOS_UP_TO and (_is_wild(earlier[-1]) or _is_wild(today))


def _moved_during_the_day(yesterday: Bar, today: Bar) -> bool:
    """A feed can repeat one of yesterday's prices as today's open, which then shows nothing."""
    if not today.open or not yesterday.close or today.open in (yesterday.open, yesterday.close):
        return False
    return not is_jump(yesterday.close, today.open)


def _was_traded_heavily(ratio: Fraction, earlier: Sequence[Bar], today: Bar, series: Series) -> bool:
    volumes = [volume for bar in earlier if (volume := series.volumes.get(bar.day))]
    return bool(volumes) and series.volumes.get(today.day, 0) >= median(volumes) * HEAVY_TRADING * max(ratio, NO_SPLIT)


def _is_wild(bar: Bar) -> bool:
    """A jump from the open to the close may be the split itself, after a stale open."""
    if not bar.open or not bar.close or nearest_usual(bar.open, bar.close):
        return False
    return apart(bar.open, bar.close) > WILD_MOVE
