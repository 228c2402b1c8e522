"""The eight investments (LR-2). Everywhere they are in this order, which is the order in which they open."""

from collections.abc import Sequence
from math import ceil

from games.engine.about import content

# Each is also the name of a move's argument.
KEYS = ("savings", "index", "bonds", "star", "company1", "company2", "company3", "company4")
SAVINGS, INDEX, BONDS, STAR, FIRST_COMPANY = range(5)
COMPANIES = range(FIRST_COMPANY, len(KEYS))
FEES = (0, 5, 5, 120, 0, 0, 0, 0)  # in basis points a year
OPEN_AT_FIRST = 2

_WORDS = content(__file__, "investments")


def open_in(turn: int, turns: int) -> int:
    """How many are open in this turn, of a game planned to have so many. One opens after each turn.

    A very short game opens several at once, so that all are there for its last two turns.
    """
    later = len(KEYS) - OPEN_AT_FIRST
    at_once = ceil(later / (turns - 2))
    return min(OPEN_AT_FIRST + at_once * (turn - 1), len(KEYS))


def name_of(investment: int, failures: Sequence[int]) -> str:
    """Its name now, given every investment that has failed so far."""
    if investment not in COMPANIES:
        return str(_WORDS[KEYS[investment]]["name"])
    names: list[str] = _WORDS["companies"][investment - FIRST_COMPANY]
    return names[failures.count(investment) % len(names)]


def card_of(investment: int) -> str:
    """What it is, in a child's words."""
    key = "company" if investment in COMPANIES else KEYS[investment]
    return str(_WORDS[key]["card"])
