"""Finding students' names in what people have typed."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from accounts.models import User

REDACTED = "[name]"
# Parts of a surname that are no mention by themselves.
PARTICLES = {"al", "bin", "da", "de", "del", "der", "di", "du", "el", "ii", "iii", "jr", "la", "le", "sr", "van", "von"}
# Names that are ordinary words too, such as Will and Price.
EVERYDAY = frozenset(Path(__file__).with_name("everyday_names.txt").read_text().split())
SHORTEST_ID = 5  # A shorter number is more likely an amount.

NOTHING = "(?!)"  # never matches
LETTER = r"[^\W\d_]"
# A name starts and ends with its word, or where a capital does the work of a space, as in TeamAdaRocks.
STARTS = rf"(?:(?<!{LETTER})|(?<=[a-z])(?=[A-Z]))"
ENDS = rf"(?:(?!{LETTER})|(?<=[a-z])(?=[A-Z]))"
ENDS_OR_IS_PLURAL = rf"(?:{ENDS}|(?=[sS](?!{LETTER})))"


class Span(NamedTuple):
    start: int
    end: int


class Names:
    """Some students' names, in any case and with or without accents.

    For those `in_part`, a first or last name alone counts too. That suits their own class, where it means them.
    One that is also an ordinary word needs its capital. With `doubtful`, only such words without one are found.
    """

    def __init__(self, students: Iterable[User], in_part: Iterable[User] = (), *, doubtful: bool = False) -> None:
        self.students = set(students)
        self.in_part = set(in_part)
        self.doubtful = doubtful

        spellings: set[str] = set()
        for student in self.students:
            spellings |= _spellings(student, student in self.in_part)
        everyday = {word.lower() for word in spellings} & EVERYDAY
        if doubtful:
            self.pattern = re.compile(rf"(?<!{LETTER})(?:{_any_of(everyday)})(?!{LETTER})")
        else:
            distinctive = {word for word in spellings if word.lower() not in everyday}
            school_ids = {student.sis_id for student in self.students if len(student.sis_id) >= SHORTEST_ID}
            self.pattern = _likely_mentions(distinctive, everyday, school_ids)

    def __or__(self, other: "Names") -> "Names":
        return Names(self.students | other.students, self.in_part | other.in_part, doubtful=self.doubtful)

    def places_in(self, text: str) -> list[Span]:
        """Where each mention starts and ends in `composed(text)`."""
        return [Span(match.start(), match.end()) for match in self.pattern.finditer(_plain(text))]

    def redacted(self, text: str, longest: int | None = None) -> str:
        """Nothing else in the text changes, even where the usual mark would make it too long to store."""
        marked = self._replaced(text, REDACTED)
        return marked if longest is None or len(marked) <= longest else self._replaced(text, "*")

    def _replaced(self, text: str, mark: str) -> str:
        result = composed(text)
        for name in reversed(self.places_in(text)):
            result = result[: name.start] + mark + result[name.end :]
        return result


def _likely_mentions(distinctive: set[str], everyday: set[str], school_ids: set[str]) -> re.Pattern[str]:
    # Scripts without capitals, such as Chinese, may have no spaces to mark a word either.
    unspaced = {word for word in distinctive if word.lower() == word.upper()}

    in_any_case = rf"{STARTS}(?i:{_any_of(distinctive - unspaced)}){ENDS_OR_IS_PLURAL}"
    with_a_capital = rf"{STARTS}(?=[A-Z])(?i:{_any_of(everyday)}){ENDS}"
    anywhere = _any_of(unspaced)
    an_id_and_no_amount = rf"(?<![\w$.,])(?i:{_any_of(school_ids)})(?![\w%]|[.,]\d)"
    return re.compile("|".join([in_any_case, with_a_capital, anywhere, an_id_and_no_amount]))


def composed(text: str) -> str:
    """With each accented letter as one character, however it was typed."""
    return unicodedata.normalize("NFC", text)


def _plain(text: str) -> str:
    """Without accents, and letter for letter as long as `composed(text)`."""
    if text.isascii():
        return text
    letters = []
    for letter in composed(text).replace("’", "'"):
        parts = unicodedata.normalize("NFD", letter)
        letters.append(parts[0] if all(map(unicodedata.combining, parts[1:])) else letter)
    return "".join(letters)


def _spellings(student: User, in_part: bool) -> set[str]:
    first = _plain(student.first)
    last = _plain(student.last).rstrip(".")
    found = {student.username}
    if last:
        found |= {f"{first} {last}", f"{last}, {first}"}
    if in_part:
        for part in (first, last, *re.split(r"[\s-]+", f"{first} {last}")):
            is_an_initial = len([letter for letter in part if letter.isalpha()]) < 2
            is_a_particle = part != first and part.lower().rstrip(".") in PARTICLES
            if not is_an_initial and not is_a_particle:
                found.add(part)
    return found


def _any_of(words: set[str]) -> str:
    """The longest first, so that a whole name is one mention. Its spaces may be left out."""
    patterns = [r"\s*".join(map(re.escape, word.split())) for word in sorted(words, key=len, reverse=True)]
    return "|".join(patterns) if patterns else NOTHING
