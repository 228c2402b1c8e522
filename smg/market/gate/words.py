"""A doubt, in words for a teacher."""

from datetime import date
from fractions import Fraction

from smg.market.gate import splits
from smg.market.gate.doubts import Cause, Doubt
from smg.rules.money import price_text


def split_text(ratio: Fraction) -> str:
    if splits.is_spin_off(ratio):
        return f"{float(ratio):g}-for-1 split"
    return f"{ratio.numerator}-for-{ratio.denominator} split"


def a_split(ratio: Fraction) -> str:
    text = split_text(ratio)
    return f"an {text}" if text.startswith(("8", "11-", "18-")) else f"a {text}"


def day_text(day: date) -> str:
    return f"{day:%B} {day.day}"


def evidence(doubt: Doubt, source: str) -> str:
    """`source` begins a sentence, as "The feed" does."""
    step = doubt.step
    moved = f"The price went from {price_text(step.before)} to {price_text(step.after)}" if step.after else ""
    dividend = f"dividend of {price_text(step.dividend)} a share"
    split = a_split(step.ratio)
    match doubt.cause:
        case Cause.JUMP:
            return f"{moved}, and no split or dividend explains it."
        case Cause.UNREPORTED_SPLIT:
            return f"{moved}, which looks like a split, but {source.lower()} reports none."
        case Cause.SPLIT if splits.is_spin_off(step.ratio):
            reported = f"{split}, which usually means a spin-off"
        case Cause.SPLIT if not splits.is_ordinary(step.ratio):
            reported = f"{split}, which is an unusual ratio"
        case Cause.SPLIT:
            reported = f"{split}, without a matching price"
        case Cause.LARGE_DIVIDEND:
            reported = f"a very large {dividend}, which may be 100 times too much"
        case Cause.DIVIDEND_WITH_A_SPLIT:
            reported = f"a {dividend} with {split}, and does not say whether that is for an old share or a new one"
        case Cause.SPIN_OFF_TWICE:
            reported = f"one spin-off twice: as {split}, and as a {dividend}"
    return f"{source} reports {reported}." + (f" {moved}." if moved else "")
