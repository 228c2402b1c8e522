"""One kind of question whose figures are the student's own."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from random import Random
from typing import TYPE_CHECKING

from django.utils.translation import gettext

from smg.teaching.questions.books.figures import Figures, sentences
from smg.teaching.questions.debrief.figures import DebriefFigures
from smg.teaching.questions.question import Question

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True, kw_only=True)
class Kind:
    name: str
    title: "StrOrPromise"  # for a teacher who is choosing
    figures: type[Figures]
    standard: str
    lowest_grade: int  # that can do its arithmetic
    needs: "StrOrPromise"  # why a team was given a worked example
    page: str = ""  # the route of the team's page that has its figures
    look_first: bool = False  # that page is offered before the answer is in
    comes_with: Collection[str] = ()  # the kinds of security whose purchase gives a team its figures

    @property
    def is_about_a_game(self) -> bool:
        return issubclass(self.figures, DebriefFigures)

    def example(self, version: str = "") -> Question:
        """The same worked example every time, for paper and the projector. Each version has figures of its own."""
        question = self.figures.make_up(Random(self.name + version)).question()
        return replace(question, text=sentences(gettext("Pretend that this is true."), question.text))
