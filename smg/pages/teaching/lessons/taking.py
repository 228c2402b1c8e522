"""A student takes a lesson: its first page, and then a screen at a time."""

from django.core.exceptions import ValidationError
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from accounts.ids import as_id
from smg.common.actions import action_of
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request
from smg.pages.teaching.access import own_assignment
from smg.pages.teaching.frame import show
from smg.pages.teaching.lessons.forms import WritingForm
from smg.pages.teaching.work.kept_words import keeping_the_words
from smg.teaching import deadlines, working
from smg.teaching.curriculum import library
from smg.teaching.lessons import progress, taking
from smg.teaching.lessons.reading import activity_of
from smg.teaching.long_run import way_back
from smg.teaching.models import Assignment

LESSON = Assignment.Kind.LESSON


def overview(request: Request, pk: int) -> HttpResponse:
    assignment = own_assignment(request, pk, LESSON)
    lesson = library.lesson_of(assignment)
    work = working.work_of(assignment, request.user)
    stages = progress.stages_of(lesson, work)
    return show(
        request,
        "teaching/lessons/overview.html",
        assignment.unit,
        assignment=assignment,
        work=work,
        title=library.title_of(assignment),
        lesson=lesson,
        stages=stages,
        has_opened=deadlines.has_opened(assignment, deadlines.today(assignment.unit)),
        has_started=any(stage.step for stage in stages),
        quiz_is_open=progress.screens_are_done(work),
        closed=working.why_it_is_closed(assignment, request.user, work),
    )


def resume(request: Request, pk: int) -> HttpResponse:
    """A class's boards share one link, so `?game=` leads each student to the lesson that they came from."""
    assignment = own_assignment(request, pk, LESSON)
    game = as_id(request.GET.get("game"))
    address = way_back.resume_after(request.user, game) if game else ""
    return redirect(address or way_back.place_in(assignment, working.work_of(assignment, request.user)))


def screen(request: Request, pk: int, number: int) -> HttpResponse:
    return _show_screen(request, own_assignment(request, pk, LESSON), number)


def _show_screen(request: Request, assignment: Assignment, number: int, **sent: object) -> HttpResponse:
    """A whole class opens this at once, so count the cost of any query that you add."""
    work = working.work_of(assignment, request.user)
    stages = progress.stages_of(library.lesson_of(assignment), work)
    if not 1 <= number <= len(stages):
        raise Http404
    stage = stages[number - 1]
    if stage.step is None or not stage.is_open:
        return redirect("take_lesson", assignment.pk)

    team = working.team_of(assignment.unit, request.user)
    activity = activity_of(stage, team)
    has_done_the_task = activity.task is not None and activity.task.is_done and activity.question is None
    context = {
        "assignment": assignment,
        "title": library.title_of(assignment),
        "stages": stages,
        "stage": stage,
        "screen": stage.screen,
        "following": next((later for later in stages[number:] if later.is_open), None),
        "is_last": number == len(stages),
        "activity": activity,
        "can_go_on": has_done_the_task or (stage.is_done and not stage.screen.write),
        "form": WritingForm(initial={"text": stage.step.text}) if stage.screen.write else None,
        "mine": team,
    }
    return show(request, "teaching/lessons/screen.html", assignment.unit, 200, **context | sent)


@action_of("take_lesson")
def go_on(request: Request, pk: int) -> HttpResponse:
    return _go_on(request, own_assignment(request, pk, LESSON))


def _go_on(request: Request, assignment: Assignment) -> HttpResponse:
    with showing_outcome(request):
        number = taking.go_on(assignment, request.user)
        if number is None:
            return redirect("quiz", assignment.pk)
        return redirect("lesson_screen", assignment.pk, number)
    return redirect("take_lesson", assignment.pk)


@action_of("lesson_screen")
def answer(request: Request, pk: int, number: int) -> HttpResponse:
    assignment = own_assignment(request, pk, LESSON)
    reply = request.POST.get("reply", "")
    question = as_id(request.POST["question"]) if "question" in request.POST else None
    with showing_outcome(request):
        try:
            taking.answer(assignment, request.user, number, reply, question)
        except ValidationError as error:
            return _show_screen(request, assignment, number, problem=" ".join(error.messages), typed=reply)
    return _to_the_activity(pk, number)


@action_of("lesson_screen")
@keeping_the_words
def write(request: Request, pk: int, number: int) -> HttpResponse:
    assignment = own_assignment(request, pk, LESSON)
    stages = progress.stages_of(library.lesson_of(assignment), working.work_of(assignment, request.user))
    step = next((stage.step for stage in stages if stage.number == number), None)
    form = WritingForm(request.POST, initial={"text": step.text if step else ""})
    if form.is_valid():
        with showing_outcome(request, form=form):
            taking.write(assignment, request.user, number, form.cleaned_data["text"])
            return _go_on(request, assignment)
    return _show_screen(request, assignment, number, form=form)


@action_of("lesson_screen")
def check_task(request: Request, pk: int, number: int) -> HttpResponse:
    assignment = own_assignment(request, pk, LESSON)
    with showing_outcome(request):
        taking.check_task(assignment, request.user, number)
        return _to_the_activity(pk, number)
    return redirect("lesson_screen", pk, number)


@action_of("lesson_screen")
def play_alone(request: Request, pk: int, number: int) -> HttpResponse:
    assignment = own_assignment(request, pk, LESSON)
    with showing_outcome(request):
        game = taking.play_alone(assignment, request.user, number)
        return redirect(game) if game else _to_the_activity(pk, number)
    return redirect("lesson_screen", pk, number)


@action_of("lesson_screen")
def go_to_game(request: Request, pk: int, number: int) -> HttpResponse:
    assignment = own_assignment(request, pk, LESSON)
    has_a_game = library.lesson_of(assignment).has_long_run
    address = way_back.go_to_game(assignment, request.user) if has_a_game else ""
    return redirect(address) if address else _to_the_activity(pk, number)


@action_of("lesson_screen")
def use_the_example(request: Request, pk: int, number: int) -> HttpResponse:
    assignment = own_assignment(request, pk, LESSON)
    with showing_outcome(request):
        taking.use_the_example(assignment, request.user, number)
    return _to_the_activity(pk, number)


@action_of("lesson_screen")
def use_own_figures(request: Request, pk: int, number: int) -> HttpResponse:
    assignment = own_assignment(request, pk, LESSON)
    with showing_outcome(request):
        taking.use_own_figures(assignment, request.user, number)
    return _to_the_activity(pk, number)


def _to_the_activity(pk: int, number: int) -> HttpResponse:
    """On a phone it is below the fold, and a screen reader should not have to hear the screen's text again."""
    return redirect(reverse("lesson_screen", args=[pk, number], fragment="your-turn"))
