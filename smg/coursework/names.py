"""Finding students' names in what people have typed."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from accounts.models import User

REDACTED = "[name]"
# Parts of a surname that are no mention by themselves.
PARTICLES = {"al", "bin", "da", "de", "del", "der", "di", "du", "el", "ii", "iii", "jr", "la", "le", "sr", "van", "von"}
# Names that are ordinary words too, such as Will and Price.
EVERYDAY = frozenset(Path(__file__).with_name("everyday_names.txt").read_text().split())
SHORTEST_ID = 5  # A shorter number is more likely an amount.

LETTER = r"[^\W\d_]"
# A name starts and ends with its word, or where a capital does the work of a space, as in TeamAdaRocks.
STARTS = rf"(?:(?<!{LETTER})|(?<=[a-z])(?=[A-Z]))"
ENDS = rf"(?:(?!{LETTER})|(?<=[a-z])(?=[A-Z]))"
ENDS_OR_IS_PLURAL = rf"(?:{ENDS}|(?=[sS](?!{LETTER})))"


class Names:
    """Some students' names, in any case and with or without accents.

    For those `in_part`, a first or last name alone counts too. That suits their own class, where it means them.
    One that is also an ordinary word needs its capital. With `doubtful`, only such words without one are found.
    """

    def __init__(self, students: Iterable[User], in_part: Iterable[User] = (), *, doubtful: bool = False) -> None:
        self.students = set(students)
        self.in_part = set(in_part)
        self.doubtful = doubtful
        words: set[str] = set()
        for student in self.students:
            words |= _spellings(student, student in self.in_part)
        everyday = {word.lower() for word in words} & EVERYDAY
        if doubtful:
            self.pattern = re.compile(rf"(?<!{LETTER})(?:{_any_of(everyday)})(?!{LETTER})")
            return

        words = {word for word in words if word.lower() not in everyday}
        numbers = {student.sis_id for student in self.students if len(student.sis_id) >= SHORTEST_ID}
        # Scripts without capitals, such as Chinese, may have no spaces to mark a word either.
        unspaced = {word for word in words if word.lower() == word.upper()}
        self.pattern = re.compile(
            rf"{STARTS}(?i:{_any_of(words - unspaced)}){ENDS_OR_IS_PLURAL}"
            rf"|{STARTS}(?=[A-Z])(?i:{_any_of(everyday)}){ENDS}"
            rf"|{_any_of(unspaced)}"
            rf"|(?<![\w$.,])(?i:{_any_of(numbers)})(?![\w%]|[.,]\d)"
        )

    def __or__(self, other: "Names") -> "Names":
        return Names(self.students | other.students, self.in_part | other.in_part, doubtful=self.doubtful)

    def places_in(self, text: str) -> list[tuple[int, int]]:
        """Where each mention starts and ends in `composed(text)`."""
        return [match.span() for match in self.pattern.finditer(_plain(text))]

    def redacted(self, text: str, longest: int | None = None) -> str:
        """Nothing else in the text changes, even where the usual mark would make it too long to store."""
        marked = self._replaced(text, REDACTED)
        return marked if longest is None or len(marked) <= longest else self._replaced(text, "*")

    def _replaced(self, text: str, mark: str) -> str:
        result = composed(text)
        for start, end in reversed(self.places_in(text)):
            result = result[:start] + mark + result[end:]
        return result


def composed(text: str) -> str:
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
            if sum(map(str.isalpha, part)) > 1 and (part == first or part.lower().rstrip(".") not in PARTICLES):
                found.add(part)
    return found


def _any_of(words: set[str]) -> str:
    """The longest first, so that a whole name is one mention. Its spaces may be left out."""
    patterns = [r"\s*".join(map(re.escape, word.split())) for word in sorted(words, key=len, reverse=True)]
    return "|".join(patterns) or "(?!)"
