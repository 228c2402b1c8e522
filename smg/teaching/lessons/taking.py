"""What a student can do on a lesson's screens. Each may come twice, or from a stale page, and changes nothing more."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from smg.teaching import working
from smg.teaching.curriculum import library
from smg.teaching.curriculum.format import Screen, Task
from smg.teaching.lessons import tasks
from smg.teaching.lessons.progress import Stage, stages_of
from smg.teaching.long_run import opening, own_game
from smg.teaching.long_run.bridge import games
from smg.teaching.long_run.way_back import leave_for
from smg.teaching.models import Asked, Assignment, Step, Work
from smg.teaching.questions import asking
from smg.trading.errors import Conflict
from smg.trading.models import Team


@transaction.atomic
def go_on(assignment: Assignment, student: User) -> int | None:
    """Open the first screen that is not done, and return its number. None means that they all are.

    A task that they have reached is done if the books show it.
    A question's figures are taken from the books at this moment, so they include what earlier screens had the team do.
    """
    work = working.lock_open_work(assignment, student)
    team = working.team_of(assignment.unit, student)
    for stage in stages_of(library.lesson_of(assignment), work):
        if stage.is_done:
            continue
        screen = stage.screen
        if stage.step is None or not stage.is_open:
            work.steps.update_or_create(screen=screen.name, defaults={"asked": _first_question(work, screen, team)})
            return stage.number
        if not screen.task or not tasks.check(screen.task, work, team).is_done:
            return stage.number
        _finish_task(stage.step, screen.task)
    return None


def _first_question(work: Work, screen: Screen, team: Team | None) -> Asked | None:
    if screen.question:
        return asking.ask_written(work, screen.question, _name_of(work, screen))
    if screen.ask:
        return asking.ask_from_books(work, screen.ask, team)
    if screen.task and tasks.check(screen.task, work, team).needs_the_example:
        return _ask_the_example(work, screen)
    return None


def _ask_the_example(work: Work, screen: Screen) -> Asked:
    assert screen.example is not None
    return asking.ask_written(work, screen.example.question, _name_of(work, screen))


def _name_of(work: Work, screen: Screen) -> str:
    return f"{work.assignment.lesson}/{screen.name}"


@transaction.atomic
def answer(assignment: Assignment, student: User, number: int, reply: str, question: int | None = None) -> None:
    """A wrong answer finishes the screen too, since it opens the working. Only the exit quiz is graded.

    `question` is the id of the one that the student was looking at.
    """
    _stage, step = _lock_screen(assignment, student, number)
    if step.asked is None:
        raise Conflict(_("This screen has no question to answer."))
    if question not in (None, step.asked.pk):
        raise Conflict(_("This question has new numbers now. Read it again."))
    asking.answer(step.asked, reply)
    _finish(step)


@transaction.atomic
def write(assignment: Assignment, student: User, number: int, text: str) -> None:
    """It can be changed later. The teacher reads it, and nothing here judges it."""
    stage, step = _lock_screen(assignment, student, number)
    if not stage.screen.write:
        raise Conflict(_("This screen has nothing to write."))
    if not text.strip():
        raise ValidationError({"text": _("Write your answer first.")})
    step.text = text
    _finish(step)


@transaction.atomic
def check_task(assignment: Assignment, student: User, number: int) -> None:
    """Raises Conflict, saying what is missing, unless the books show it done. Once done, it stays done."""
    stage, step = _lock_task(assignment, student, number)
    if step.done:
        return
    assert stage.screen.task is not None
    progress = tasks.check(stage.screen.task, step.work, working.team_of(assignment.unit, student))
    if not progress.is_done:
        raise Conflict(progress.message)
    _finish_task(step, stage.screen.task)


@transaction.atomic
def play_alone(assignment: Assignment, student: User, number: int) -> str:
    """The address of their own game of Long Run. Empty if they have played, since a new game would replace that one."""
    stage, step = _lock_task(assignment, student, number)
    if stage.screen.task is not Task.LONG_RUN:
        raise Conflict(_("This screen has no game to play."))
    theirs = own_game.StudentsGames(step.work)
    if theirs.own:
        return ""
    step.own_game = theirs.unfinished_own_game or games().begin_alone(student, opening.setup_for(assignment))
    step.save()
    leave_for(step.work, step.own_game)
    return games().board_of(step.own_game)


@transaction.atomic
def use_the_example(assignment: Assignment, student: User, number: int) -> None:
    """For a team that would rather not make the trade, and a student whose team is not there to agree."""
    stage, step = _lock_task(assignment, student, number)
    if stage.screen.task is Task.LONG_RUN:
        raise Conflict(_("This screen has no worked example, since you can play the game alone."))
    if step.asked is None and not step.done:
        step.asked = _ask_the_example(step.work, stage.screen)
        step.save()


@transaction.atomic
def use_own_figures(assignment: Assignment, student: User, number: int) -> None:
    """Ask an unanswered example afresh, if the team's books have come to hold the real thing."""
    _stage, step = _lock_screen(assignment, student, number)
    example = step.asked
    team = working.team_of(assignment.unit, student)
    if example and asking.could_use_own_figures(example, team):
        step.asked = asking.ask_from_books(step.work, example.kind, team)
        step.save()
        example.delete()


def _lock_task(assignment: Assignment, student: User, number: int) -> tuple[Stage, Step]:
    stage, step = _lock_screen(assignment, student, number)
    if stage.screen.task is None:
        raise Conflict(_("This screen has no task to do."))
    return stage, step


def _lock_screen(assignment: Assignment, student: User, number: int) -> tuple[Stage, Step]:
    work = working.lock_open_work(assignment, student)
    for stage in stages_of(library.lesson_of(assignment), work):
        if stage.number == number and stage.step and stage.is_open:
            return stage, stage.step
    raise Conflict(_("You have not reached that screen yet."))


def _finish_task(step: Step, task: Task) -> None:
    if task is Task.LONG_RUN:
        own_game.keep_debrief(step)
    _finish(step)


def _finish(step: Step) -> None:
    step.done = True
    step.save()
