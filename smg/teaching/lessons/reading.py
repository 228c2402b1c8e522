"""What a student's screen shows now. It holds no key to a question that is not answered."""

from typing import NamedTuple

from smg.teaching.curriculum.format import Task
from smg.teaching.lessons import tasks
from smg.teaching.lessons.places import Link, link_to
from smg.teaching.lessons.progress import Stage
from smg.teaching.lessons.task_progress import Progress
from smg.teaching.questions import asking
from smg.teaching.questions.books.figures import WhyMadeUp
from smg.teaching.questions.showing import Shown, shown
from smg.trading.models import Team


class Activity(NamedTuple):
    """The thing to do on a screen. One with neither a question nor a task is for writing."""

    question: Shown | None
    task: Progress | None
    example: list[str]  # that the question is about, when it stands in for the task
    look_at: Link | None
    could_use_own_figures: bool  # in place of the question's made-up ones
    waits_for_an_order: bool  # that would give it those


def activity_of(stage: Stage, team: Team | None) -> Activity:
    """For a screen that the student has reached."""
    screen = stage.screen
    step = stage.step
    assert step is not None

    task = tasks.check(screen.task, step.work, team) if screen.task else None
    is_unanswered = step.asked is not None and step.asked.is_right is None
    task_replaces_the_example = step.done or screen.task is Task.LONG_RUN
    asked = None if is_unanswered and task_replaces_the_example else step.asked
    could_use_own_figures = asked is not None and asking.could_use_own_figures(asked, team)
    was_waiting = asked is not None and asked.figures.get("why_made_up") == WhyMadeUp.ORDER_WAITING
    return Activity(
        question=shown(asked, team) if asked else None,
        task=task,
        example=screen.example.text if asked and screen.example else [],
        look_at=link_to(screen.look_at, team) if screen.look_at and team else None,
        could_use_own_figures=could_use_own_figures,
        waits_for_an_order=was_waiting and not could_use_own_figures,
    )
