"""What a student may see of a question. Pages and the API are given only this, so a key cannot slip out early."""

from dataclasses import dataclass, replace

from django.urls import reverse
from django.utils.translation import gettext as _

from smg.teaching.long_run.bridge import games
from smg.teaching.models import Asked
from smg.teaching.questions import asking
from smg.teaching.questions.books.figures import WhyMadeUp
from smg.teaching.questions.kinds import KINDS
from smg.teaching.questions.numbers import Measure
from smg.trading.models import Team


@dataclass(frozen=True)
class Feedback:
    is_right: bool
    why_not: str  # empty unless the answer comes from a known mistake
    right_answer: str
    working: list[str]


@dataclass(frozen=True)
class Shown:
    id: int
    text: str
    options: list[str]  # none if the answer is typed
    measure: Measure | None
    may_need_a_minus_sign: bool
    is_example: bool
    why_example: str
    look_at: str  # the address of a page with the team's or the game's own figures, or empty
    is_about_a_game: bool
    is_answered: bool
    given: str = ""
    feedback: Feedback | None = None  # only once it is answered


def shown(asked: Asked, team: Team | None = None, reveal: bool = True) -> Shown:
    """`team` is the student's team now. Without `reveal`, even an answered question has no feedback."""
    question = asking.question_of(asked)
    without_key = Shown(
        id=asked.pk,
        text=question.text,
        options=[option.text for option in asking.options_of(question, asked.shuffle)],
        measure=question.measure,
        may_need_a_minus_sign=question.may_need_a_minus_sign,
        is_example=asked.is_example,
        why_example=_why_example(asked),
        look_at=_page_to_look_at(asked, team),
        is_about_a_game=asked.kind in KINDS and KINDS[asked.kind].is_about_a_game,
        is_answered=asked.is_right is not None,
    )
    if asked.is_right is None:
        return without_key

    given = asking.answer_given(asked, question)
    feedback = Feedback(asked.is_right, given.why_not, question.right.text, question.working)
    return replace(without_key, given=given.text, feedback=feedback if reveal else None)


def _why_example(asked: Asked) -> str:
    if not asked.is_example or asked.kind not in KINDS:
        return ""
    if KINDS[asked.kind].is_about_a_game:
        was_asked_before = asked.figures["why_made_up"] == WhyMadeUp.ALREADY_ASKED
        already_seen = _("You had already seen the answer with your own game's numbers.")
        return already_seen if was_asked_before else str(KINDS[asked.kind].needs)
    if asked.figures["team"] is None:
        return _("You were not on a team when this was asked.")
    match asked.figures.get("why_made_up"):
        case WhyMadeUp.ORDER_WAITING:
            return _("Your team's order was still waiting for its price.")
        case WhyMadeUp.ALREADY_ASKED:
            return _("You had already seen the answer with your team's own numbers.")
    return str(KINDS[asked.kind].needs)


def _page_to_look_at(asked: Asked, team: Team | None) -> str:
    """Most such pages would give the answer away, so they are offered only afterward."""
    kind = KINDS.get(asked.kind)
    if kind is None or asked.is_example or (asked.is_right is None and not kind.look_first):
        return ""
    if kind.is_about_a_game:
        return games().debrief_page(asked.work.student_id, asked.figures["game"])
    if team is None or asked.figures["team"] != team.pk:
        return ""
    if kind.page == "market":
        return reverse(kind.page, args=[team.competition_id])
    if kind.page in ("security", "inside_fund"):
        return reverse(kind.page, args=[team.competition_id, asked.figures["symbol"]])
    return reverse(kind.page, args=[team.pk])
