"""What a replay's preview asks, and how it was answered."""

from collections.abc import Mapping, Sequence
from datetime import date
from enum import StrEnum
from typing import NamedTuple
from zlib import crc32

from smg.market.gate.doubts import Cause

SUGGESTED = 0  # the place of the suggested fix among a question's choices


class HistoryCause(StrEnum):
    """Faults that show only in a whole history. Those of a single step in price are each a `Cause`."""

    REPEATED_DIVIDEND = "repeated_dividend"
    REPEATED_SPLIT = "repeated_split"
    SPLIT_ON_ANOTHER_DAY = "split_on_another_day"
    SMALL_SPLIT = "small_split"
    ADJUSTED_WRONGLY = "adjusted_wrongly"
    ADJUSTED_IN_PART = "adjusted_in_part"
    STRAY_PRICE = "stray_price"


class Question(NamedTuple):
    key: str  # names its field on the preview
    cause: Cause | HistoryCause
    day: date
    evidence: str
    choices: Sequence[str]  # the suggested one first
    chosen: int
    needs_a_person: bool  # if not, the prices leave little doubt
    is_answered: bool

    @property
    def suggestion(self) -> str:
        return self.choices[SUGGESTED]


class Questions:
    """Collects the questions that a history raises, and answers each from the teacher's answers so far."""

    def __init__(self, answers: Mapping[str, int]) -> None:
        self.answers = answers
        self.asked: list[Question] = []

    def ask(
        self,
        cause: Cause | HistoryCause,
        day: date,
        evidence: str,
        choices: Sequence[str],
        *,
        needs_a_person: bool = False,
    ) -> int:
        """The place of the chosen fix. An answer holds only for the very choices that it was given among."""
        digest = crc32(" ".join([cause, *choices]).encode())
        key = f"{day}-{digest:08x}"
        chosen = self.answers.get(key, SUGGESTED)
        if not 0 <= chosen < len(choices):
            chosen = SUGGESTED

        is_answered = key in self.answers
        self.asked.append(Question(key, cause, day, evidence, choices, chosen, needs_a_person, is_answered))
        return chosen
