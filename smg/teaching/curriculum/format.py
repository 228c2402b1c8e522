"""What a lesson's file and a band's tests may hold. A file that breaks these rules is refused with the reason."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from smg.teaching.questions.kinds import KINDS
from smg.teaching.questions.written import Written

Name = Annotated[str, Meta(pattern=r"^[a-z0-9-]+$", max_length=40)]
Minutes = Annotated[int, Meta(ge=1)]


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    """A misspelled field is an error, and is not quietly left out."""


class Task(StrEnum):
    """Something to do in the product, which it checks from the books or the game."""

    BUY_STOCK = "buy_stock"
    BUY_FUND = "buy_fund"
    BUY_BOND = "buy_bond"
    WATCH = "watch"
    CRASH = "crash"
    LONG_RUN = "long_run"
    WRITE_REPORT = "write_report"


class Place(StrEnum):
    """A page that a screen can send the student to."""

    MARKET = "market"
    SCREENER = "screener"
    COMPARE = "compare"
    SUMMARY = "summary"
    HOLDINGS = "holdings"
    ORDERS = "orders"
    HISTORY = "history"
    GAINS = "gains"
    LUCK = "luck"
    RULES = "rules"


class Word(Part, frozen=True):
    word: str
    meaning: str


class Table(Part, frozen=True):
    caption: str
    headings: list[str]
    rows: list[list[str]]

    def __post_init__(self) -> None:
        if any(len(row) != len(self.headings) for row in self.rows):
            raise ValueError("Each row of a table needs one cell for each heading")

    @property
    def headed_rows(self) -> list[list[tuple[str, str]]]:
        """Each cell after its column's heading."""
        return [list(zip(self.headings, row, strict=True)) for row in self.rows]


class Bar(Part, frozen=True):
    label: str
    size: Annotated[float, Meta(ge=0)]
    shown: str  # the size in words, such as "$1,200"


class Chart(Part, frozen=True):
    caption: str
    bars: Annotated[list[Bar], Meta(min_length=2)]

    @property
    def longest(self) -> float:
        return max(bar.size for bar in self.bars)


class Example(Part, frozen=True):
    """Stands in for a task on paper, and for a student who cannot do it."""

    text: list[str]
    question: Written


def _check_kinds(names: list[str]) -> None:
    for name in names:
        if name not in KINDS:
            raise ValueError(f"`ask` names {name}, which is not a kind of question")


class Screen(Part, frozen=True, kw_only=True):
    """One idea, and then one thing to do."""

    name: Name  # a student's progress is stored under it
    title: str
    minutes: Minutes
    say: str  # for the teacher
    text: list[str]
    points: list[str] = []
    words: list[Word] = []
    table: Table | None = None
    chart: Chart | None = None
    look_at: Place | None = None
    # It has exactly one of these four.
    question: Written | None = None
    ask: str = ""  # a kind of question from the team's books
    write: str = ""
    task: Task | None = None
    # A task has both of these.
    instruction: str = ""
    example: Example | None = None

    def __post_init__(self) -> None:
        activities = [self.question, self.ask, self.write, self.task]
        if sum(map(bool, activities)) != 1:
            raise ValueError("A screen needs exactly one of `question`, `ask`, `write` and `task`")
        if not bool(self.task) == bool(self.instruction) == bool(self.example):
            raise ValueError("A screen's `task`, `instruction` and `example` go together")
        _check_kinds([self.ask] if self.ask else [])


class Talk(Part, frozen=True):
    minutes: Minutes
    say: str


class Plan(Part, frozen=True):
    """The teacher's page."""

    goal: str
    background: list[str]  # all that a teacher needs to know first
    prepare: list[str]
    opening: Talk
    discussion_minutes: Minutes
    discuss: list[str]
    mistakes: list[str]


class ExitQuiz(Part, frozen=True):
    """Its questions are in pairs. A try has one from each pair, new ones first, and one of each kind in `ask`."""

    minutes: Minutes
    ask: list[str]
    questions: list[Written]

    def __post_init__(self) -> None:
        if len(self.questions) % 2:
            raise ValueError("A quiz's questions come in pairs, so it needs an even number of them")
        _check_kinds(self.ask)


class Lesson(Part, frozen=True):
    title: str
    goal: str  # for the student
    standards: list[str]
    plan: Plan
    screens: Annotated[list[Screen], Meta(min_length=1)]
    quiz: ExitQuiz

    def __post_init__(self) -> None:
        if len({screen.name for screen in self.screens}) != len(self.screens):
            raise ValueError("Each screen needs a name of its own")

    @property
    def has_long_run(self) -> bool:
        return any(screen.task is Task.LONG_RUN for screen in self.screens)

    @property
    def minutes(self) -> int:
        on_screens = sum(screen.minutes for screen in self.screens)
        return self.plan.opening.minutes + on_screens + self.plan.discussion_minutes + self.quiz.minutes


class Pair(Part, frozen=True):
    """Two questions that test the same thing, and are as hard as each other."""

    before: Written
    after: Written

    def __post_init__(self) -> None:
        if not self.before.standard or self.before.standard != self.after.standard:
            raise ValueError("Both questions of a pair need the same `standard`")


class Tests(Part, frozen=True):
    """A band's pre-test and post-test."""

    pairs: list[Pair]
