"""Finding a lesson or a band's tests. Each file is read once, when it is first needed."""

from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec

from smg.teaching.curriculum.format import Lesson, Tests
from smg.teaching.models import Assignment

CONTENT = Path(__file__).parent.parent / "content"

LONG_RUN = "10-forty-years"  # the lesson that is built around that game
# The names of the lessons' files, in order. Assignments store them.
LESSONS = (
    "01-owning",
    "02-prices",
    "03-companies",
    "04-earning",
    "05-lending",
    "06-funds",
    "07-crash",
    "08-costs",
    "09-luck",
    LONG_RUN,
    "11-brain",
    "12-defend",
)

Content = TypeVar("Content")


class BadContent(Exception):
    """Names the file, and says what is wrong with it."""


def read(path: Path, kind: type[Content]) -> Content:
    try:
        return msgspec.toml.decode(path.read_text(encoding="utf-8-sig"), type=kind)
    except (msgspec.MsgspecError, UnicodeDecodeError, FileNotFoundError) as error:
        raise BadContent(f"{path}: {error}") from None


@cache
def lesson(band: str, name: str) -> Lesson:
    return read(CONTENT / band / f"{name}.toml", Lesson)


@cache
def tests(band: str) -> Tests:
    return read(CONTENT / band / "tests.toml", Tests)


def number_of(name: str) -> int:
    return LESSONS.index(name) + 1


def lesson_of(assignment: Assignment) -> Lesson:
    return lesson(assignment.unit.band, assignment.lesson)


def title_of(assignment: Assignment) -> str:
    """The teacher's own title for it, or else the site's."""
    if assignment.typed_title:
        return assignment.typed_title
    if assignment.kind == Assignment.Kind.LESSON:
        return lesson_of(assignment).title
    return assignment.get_kind_display()
