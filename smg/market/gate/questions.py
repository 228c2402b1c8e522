"""What a replay's preview asks, and how it was answered."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple
from zlib import crc32


class Question(NamedTuple):
    key: str
    cause: str
    day: date
    evidence: str
    choices: Sequence[str]  # the suggested one first
    chosen: int
    needs_a_person: bool  # if not, the prices leave little doubt
    is_answered: bool


class Questions:
    def __init__(self, answers: Mapping[str, int]) -> None:
        self.answers = answers
        self.asked: list[Question] = []

    def ask(self, cause: str, day: date, evidence: str, choices: Sequence[str], *, needs_a_person: bool = False) -> int:
        """The place of the chosen fix. An answer holds only for the very choices that it was given among."""
        key = f"{day}-{crc32(' '.join([cause, *choices]).encode()):08x}"
        chosen = self.answers.get(key, 0)
        if not 0 <= chosen < len(choices):
            chosen = 0
        self.asked.append(Question(key, cause, day, evidence, choices, chosen, needs_a_person, key in self.answers))
        return chosen
