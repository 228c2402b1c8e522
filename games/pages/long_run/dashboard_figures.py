"""How the dashboard writes the rules' cents and basis points."""

from functools import lru_cache

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from games.engine.words import Money
from games.pages.wording import words
from games.rules.long_run.cents import PERCENT, dollars

NO_CHANGE = mark_safe('<span class="flat">0%</span>')


def in_dollars(cents: int) -> str:
    return words(Money(dollars(cents)))


def whole_percent(basis_points: int) -> int:
    """How large a rise or fall is. A half goes up, as it does in the game's own news."""
    return (abs(basis_points) + PERCENT // 2) // PERCENT


@lru_cache(maxsize=256)
def change(basis_points: int) -> SafeString:
    """A rise or fall, with its sign, its arrow and its color."""
    percent = whole_percent(basis_points)
    if percent == 0:
        return NO_CHANGE
    if basis_points > 0:
        return format_html('<span class="up">+{}%</span>', percent)
    return format_html('<span class="down">−{}%</span>', percent)
