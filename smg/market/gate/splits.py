"""Telling a split from a real move in price."""

from bisect import bisect_left
from datetime import date
from fractions import Fraction
from statistics import median

from smg.market.gate.series import Series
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
LARGE_RATIO = 3.5
CLOSE_TO_A_SMALL_RATIO = 1.04
CLOSE_TO_A_LARGE_RATIO = 1.12
ROUGHLY = 1.15

# A real move on a split's day can be large: AIG opened 13% down on its 1-for-20. So a reported ratio is doubted only if
# it is this far off, and another fits several times better.
WRONG_RATIO = 1.12
FITS_BETTER = 6
SHOWS_IN_THE_PRICE = 1.09  # a smaller stock dividend can be lost in an ordinary day's move
SMALLEST_TO_TELL = 1.029

LARGEST_ORDINARY_TERM = 25  # 21-for-20 is a real split, and 331-for-250 is not
NOBODY_SPLITS_TO = 3 * TICKS_PER_DOLLAR  # a fall to a lower price is a crash
USUAL_VOLUME_DAYS = 60
HEAVY_TRADING = 3  # times the usual volume
WILD_MOVE = 1.1


def times_apart(one: Price | float, other: Price | float) -> float:
    """How many times the smaller of two positive figures goes into the larger. It only compares, so it can be rough."""
    times = float(one) / float(other)
    return max(times, 1 / times)


def is_ordinary(ratio: Fraction) -> bool:
    """Whether a company would really split by this ratio: a simple one, or a stock dividend of 1% to 10%."""
    percent = ratio * 100
    is_stock_dividend = 100 < percent <= 110 and percent.denominator == 1
    terms = (ratio.numerator, ratio.denominator)
    return is_stock_dividend or 1 in terms or max(terms) <= LARGEST_ORDINARY_TERM


def is_spin_off(ratio: Fraction) -> bool:
    """Whether a reported split is really a spin-off, which sources often give an odd ratio such as 1324:1000."""
    return ratio > 1 and not is_ordinary(ratio)


def worth_of_spin_off(price: Price, ratio: Fraction) -> Fraction:
    """What a spin-off that is reported as a split takes out of each share."""
    return price * (1 - 1 / ratio)


def _off_by(before: Price, after: Price, ratio: Fraction) -> float:
    return times_apart(float(before) / float(after), ratio)


def matches(before: Price, after: Price, ratio: Fraction) -> bool:
    """Whether the move is so close to the ratio that it could be that split and little else."""
    off_by = _off_by(before, after, ratio)
    if off_by > CLOSE_TO_A_LARGE_RATIO:
        return False
    return off_by <= CLOSE_TO_A_SMALL_RATIO or times_apart(ratio, 1) >= LARGE_RATIO


def roughly_matching_ratio(before: Price, after: Price) -> Fraction | None:
    """The usual ratio that comes nearest to the move, unless none comes near."""

    def distance(ratio: Fraction) -> float:
        handicap = HANDICAP if ratio in RARER else 1
        return _off_by(before, after, ratio) * handicap

    near = [ratio for ratio in (*COMMON, *RARER) if _off_by(before, after, ratio) <= ROUGHLY]
    return min(near, key=distance, default=None)


def closely_matching_ratio(before: Price, after: Price) -> Fraction | None:
    """The usual ratio that the move matches, if any."""
    ratio = roughly_matching_ratio(before, after)
    return ratio if ratio and matches(before, after, ratio) else None


def is_shown(before: Price, after: Price | None, ratio: Fraction, is_vouched_for: bool = False) -> bool:
    """Whether the price moved as a reported ratio would move it, or at least says nothing against it.

    A file vouches for a split if its adjusted closes show that its prices are as traded.
    """
    if not after:
        return True
    off_by = _off_by(before, after, ratio)
    unmoved = times_apart(before, after)
    size = times_apart(ratio, 1)
    if is_jump(before / ratio, after):
        return False
    if size >= SHOWS_IN_THE_PRICE and unmoved < off_by and not is_vouched_for:
        return False
    smallest_that_must_show = WRONG_RATIO if is_vouched_for else SMALLEST_TO_TELL
    if size >= smallest_that_must_show and unmoved**FITS_BETTER < off_by:
        return False

    other = roughly_matching_ratio(before, after)
    return off_by < WRONG_RATIO or not other or _off_by(before, after, other) ** FITS_BETTER > off_by


def suspected_ratio(before: Price, after: Price, day: date, series: Series) -> Fraction | None:
    """The split that a jump looks like, though none is reported."""
    ratio = roughly_matching_ratio(before, after)
    if ratio is None:
        return None
    if ratio > 1 and after < NOBODY_SPLITS_TO:
        return None
    if traded_like_a_real_move(ratio, day, series):
        return None
    return ratio if matches(before, after, ratio) or _volume_follows(ratio, day, series) else None


def traded_like_a_real_move(ratio: Fraction, day: date, series: Series) -> bool:
    """Whether the day's trading points to a crash or a spike. A split comes overnight, on an ordinary day."""
    index = bisect_left(series.bars, day, key=lambda bar: bar.day)
    if not 0 < index < len(series.bars) or series.bars[index].day != day:
        return False
    yesterday = series.bars[index - 1]
    today = series.bars[index]
    if _moved_during_the_day(yesterday, today) or was_traded_heavily(ratio, day, series):
        return True
    # Shares that are merged by a large ratio are often wild as well.
    return times_apart(ratio, 1) < LARGE_RATIO and (_is_wild(yesterday) or _is_wild(today))


def was_traded_heavily(ratio: Fraction, day: date, series: Series) -> bool:
    """Whether the day's volume was too high for a split of this ratio.

    A split multiplies the volume too, so a fall needs more: 3 times the usual for 3-for-2, and 10.5 for 4-for-1.
    """
    return (_times_usual_volume(day, series) or 0) >= HEAVY_TRADING * max(float(ratio) - 0.5, 1)


def _volume_follows(ratio: Fraction, day: date, series: Series) -> bool:
    """Whether the volume changed much as a split of two or more would change it."""
    times = _times_usual_volume(day, series)
    return (
        times is not None and times_apart(ratio, 1) >= 2 and times_apart(times, ratio) < min(times_apart(times, 1), 2)
    )


def _times_usual_volume(day: date, series: Series) -> float | None:
    index = bisect_left(series.bars, day, key=lambda bar: bar.day)
    earlier = series.bars[max(index - USUAL_VOLUME_DAYS, 0) : index]
    volumes = [series.volumes[bar.day] for bar in earlier if series.volumes.get(bar.day)]
    today = series.volumes.get(day)
    return today / median(volumes) if today and volumes else None


def _moved_during_the_day(yesterday: Bar, today: Bar) -> bool:
    """A feed can repeat one of yesterday's prices as today's open, which then shows nothing."""
    if not today.open or not yesterday.close or today.open in (yesterday.open, yesterday.close):
        return False
    return not is_jump(yesterday.close, today.open)


def _is_wild(bar: Bar) -> bool:
    """Whether the price swung within the day. A move by a usual ratio may be the split, after a stale open."""
    if not bar.open or not bar.close or closely_matching_ratio(bar.open, bar.close):
        return False
    return times_apart(bar.open, bar.close) > WILD_MOVE
