"""Choosing a question's figures: those of the team's books or the student's game, or else made-up ones."""

from collections.abc import Collection, Iterator
from functools import cached_property
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from smg.teaching.long_run.debrief import Debrief
from smg.teaching.long_run.own_game import debrief_to_ask_about
from smg.teaching.models import Work
from smg.teaching.questions.books.figures import Figures, WhyMadeUp
from smg.teaching.questions.books.reading import Books
from smg.teaching.questions.debrief.figures import DebriefFigures
from smg.teaching.questions.kind import Kind
from smg.teaching.questions.question import Question
from smg.trading.models import Team

MOST_DRAWS = 20


class Chosen(NamedTuple):
    figures: Figures
    is_example: bool


class Sources:
    """Where one student's own figures come from. Each is read only if it is needed, and only once."""

    def __init__(self, work: Work, team: Team | None, dice: Random) -> None:
        self.work = work
        self.books = Books(team, dice) if team else None

    @cached_property
    def debrief(self) -> Debrief | None:
        return debrief_to_ask_about(self.work)

    def figures_for(self, kind: Kind) -> Iterator[Figures]:
        if issubclass(kind.figures, DebriefFigures):
            yield from self._from_the_debrief(kind.figures)
        else:
            yield from self._from_the_books(kind.figures)

    def _from_the_debrief(self, figures: type[DebriefFigures]) -> Iterator[Figures]:
        if self.debrief:
            for found in figures.all_in(self.debrief):
                yield replace(found, game=self.debrief.game)

    def _from_the_books(self, figures: type[Figures]) -> Iterator[Figures]:
        for _draw in range(MOST_DRAWS):
            found = figures.find(self.books) if self.books else None
            if found is None:
                return
            yield found


def choose(kind: Kind, sources: Sources, dice: Random, *, friendly: bool, seen: Collection[Question]) -> Chosen:
    """Figures whose answer is not that of any question in `seen`."""

    def is_new(figures: Figures) -> bool:
        return not any(figures.question().repeats(question) for question in seen)

    books = sources.books
    team = books.team.pk if books else None
    why_made_up = None
    for found in sources.figures_for(kind):
        figures = replace(found, team=team, friendly=friendly)
        if isinstance(figures, DebriefFigures) and not figures.is_worth_asking():
            continue
        if is_new(figures):
            return Chosen(figures, is_example=False)
        why_made_up = WhyMadeUp.ALREADY_ASKED

    if why_made_up is None and books and not books.kinds_on_order.isdisjoint(kind.comes_with):
        why_made_up = WhyMadeUp.ORDER_WAITING
    for _draw in range(MOST_DRAWS):
        made_up = replace(kind.figures.make_up(dice), team=team, friendly=friendly, why_made_up=why_made_up)
        if is_new(made_up):
            break
    return Chosen(made_up, is_example=True)
