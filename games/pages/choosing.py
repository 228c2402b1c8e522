"""The list of games, and the two ways to start one: a lesson, or practice against bots."""

from typing import NamedTuple

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render

from accounts.adults import refuse_students
from accounts.ids import as_id
from games.engine.about import About
from games.engine.moves import Illegal
from games.lessons import running
from games.lessons.models import Lesson
from games.pages.access import Request
from games.pages.forms import NewLessonForm
from games.pages.wording import words
from games.rules import all_games
from smg.common.actions import action_of

RECENT_LESSONS = 12


class GameCard(NamedTuple):
    about: About
    practice_id: int | None  # of the user's unfinished practice, if they have one


def games(request: Request) -> HttpResponse:
    """Every game to choose from, and the user's recent lessons."""
    user = request.user
    lessons = Lesson.objects.for_class_of(user) if user.is_student else Lesson.objects.facilitated_by(user)
    practices = Lesson.objects.filter(facilitator=user, practice=True).unfinished()
    practice_ids = dict(practices.values_list("game", "pk"))
    context = {
        "cards": [GameCard(rules.about, practice_ids.get(slug)) for slug, rules in all_games().items()],
        "lessons": lessons.noting_unfinished().select_related("classroom")[:RECENT_LESSONS],
    }
    return render(request, "lessons/choosing/games.html", context)


def new_lesson(request: Request, slug: str) -> HttpResponse:
    refuse_students(request.user)
    about = _about(slug)
    is_full_game = "published" in request.GET
    preset = {} if is_full_game else about.classroom
    form = NewLessonForm(request.user, about, preset, request.POST or None, request.FILES or None)

    if form.is_valid():
        try:
            lesson = running.create(request.user, slug, form.options(), form.cleaned_data["classroom"])
        except Illegal as refusal:
            form.add_error(None, words(refusal.reason))
        else:
            return redirect("console", lesson.pk)

    context = {"about": about, "form": form, "is_full_game": is_full_game}
    return render(request, "lessons/choosing/new_lesson.html", context)


@action_of("games")
def practice(request: Request, slug: str) -> HttpResponse:
    """If that would discard a game, it asks first. So does a page that was drawn before that game was started."""
    about = _about(slug)
    try:
        lesson = running.practice(request.user, about.slug, discarding=as_id(request.POST.get("discard")))
    except running.WouldDiscard as unfinished:
        return render(request, "lessons/choosing/discard.html", {"about": about, "unfinished": unfinished.lesson})
    return redirect("own_board", lesson.pk)


def _about(slug: str) -> About:
    if slug not in all_games():
        raise Http404
    return all_games()[slug].about
