"""Matching what a student types to companies' names and symbols, whatever the punctuation, accents or small slips."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

# Two letters swapped in a word of four leave it this much alike.
LEAST_LIKENESS = 0.75
SHORTEST_MISSPELLING = 4
# Dropped without leaving a gap, so that "McDougal's" and "U.S." are each one word.
JOINERS = re.compile(r"['‘’ʼ`´.]")
WORD = re.compile(r"[^\W_]+")


class Candidate(NamedTuple):
    """A security that the text might mean. `about` is its sector or description."""

    symbol: str
    name: str
    about: str = ""


class Match(IntEnum):
    """Best first."""

    EXACT = 0
    BEGINNING = 1
    INSIDE = 2
    MISSPELLED = 3
    MENTIONED = 4


class Fit(NamedTuple):
    """How well a candidate matches. The best sorts first."""

    match: Match
    unlikeness: float = 0  # of a misspelling


def without_cashtag(text: str) -> str:
    """People write a symbol as $ACME."""
    return text.strip().removeprefix("$").strip()


@lru_cache(20_000)
def plain(text: str) -> str:
    """Lower-case words, with no accents or punctuation."""
    letters = unicodedata.normalize("NFKD", JOINERS.sub("", text).replace("&", " and ").casefold())
    unaccented = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(WORD.findall(unaccented))


def _joined(text: str) -> str:
    """Without spaces too, since "Sun-Ray", "Sun Ray" and "SunRay" are the same name."""
    return plain(text).replace(" ", "")


def same(one: str, other: str) -> bool:
    """Whether two names differ only in case, accents, spaces and punctuation."""
    return _joined(one) == _joined(other)


def best_matches(text: str, candidates: Sequence[Candidate]) -> list[int]:
    """The indexes of those that match, best first. A misspelling is supposed only if no name or symbol has the text."""
    if not plain(text):
        return []
    found: dict[int, Fit] = {}
    for index, candidate in enumerate(candidates):
        match = _match(text, candidate)
        if match is not None:
            found[index] = Fit(match)

    if all(fit.match is Match.MENTIONED for fit in found.values()):
        for index, likeness in _misspellings(text, candidates):
            found[index] = Fit(Match.MISSPELLED, 1 - likeness)
    return sorted(found, key=lambda index: (found[index], index))


def _match(text: str, candidate: Candidate) -> Match | None:
    typed = _joined(text)
    symbol = _joined(candidate.symbol)
    name = _joined(candidate.name)
    if typed in (symbol, name):
        return Match.EXACT
    if symbol.startswith(typed) or name.startswith(typed):
        return Match.BEGINNING
    if plain(text) in plain(candidate.name):
        return Match.INSIDE
    everything = f"{plain(candidate.name)} {plain(candidate.about)}"
    return Match.MENTIONED if all(word in everything for word in plain(text).split()) else None


def _misspellings(text: str, candidates: Sequence[Candidate]) -> Iterator[tuple[int, float]]:
    """The index of each candidate that is spelled much like the text, and how alike they are, from 0 to 1."""
    typed = _joined(text)
    if len(typed) < SHORTEST_MISSPELLING:
        return
    matcher = SequenceMatcher(b=typed, autojunk=False)
    for index, candidate in enumerate(candidates):
        best = 0.0
        for spelling in _spellings(candidate, len(typed)):
            matcher.set_seq1(spelling)
            # The first two are quick upper bounds of the third.
            if matcher.real_quick_ratio() >= LEAST_LIKENESS and matcher.quick_ratio() >= LEAST_LIKENESS:
                best = max(best, matcher.ratio())
        if best >= LEAST_LIKENESS:
            yield index, best


def _spellings(candidate: Candidate, letters_typed: int) -> Iterator[str]:
    """What may have been meant: the symbol, any run of the name's words, or the name as far as it has been typed."""
    yield _joined(candidate.symbol)
    words = plain(candidate.name).split()
    for first in range(len(words)):
        for last in range(first, len(words)):
            yield "".join(words[first : last + 1])
    if letters_typed > SHORTEST_MISSPELLING:
        yield _joined(candidate.name)[:letters_typed]
