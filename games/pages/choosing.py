"""The list of games, and setting up a lesson. `practicing` starts a game alone."""

from typing import NamedTuple

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render

from accounts.adults import refuse_students
from games.engine.about import About
from games.engine.moves import Illegal
from games.lessons import running
from games.lessons.models import Lesson
from games.pages.access import Request
from games.pages.forms import NewLessonForm
from games.pages.practice_form import PracticeForm
from games.pages.wording import words
from games.rules import all_games

RECENT_LESSONS = 12


class GameCard(NamedTuple):
    about: About
    practice_id: int | None  # of the user's unfinished practice, if they have one
    finished: list[Lesson]  # the practice games that they finished, newest first

    @property
    def practice_form(self) -> PracticeForm:
        return PracticeForm(self.about)


def games(request: Request) -> HttpResponse:
    """Every game to choose from, and the user's recent lessons."""
    user = request.user
    lessons = Lesson.objects.for_class_of(user) if user.is_student else Lesson.objects.facilitated_by(user)
    practices = Lesson.objects.filter(facilitator=user, practice=True).defer("options")
    unfinished = dict(practices.unfinished().values_list("game", "pk"))
    finished = list(practices.filter(tables__over=True))
    context = {
        "cards": [
            GameCard(rules.about, unfinished.get(slug), [lesson for lesson in finished if lesson.game == slug])
            for slug, rules in all_games().items()
        ],
        "lessons": lessons.noting_unfinished().select_related("classroom")[:RECENT_LESSONS],
    }
    return render(request, "lessons/choosing/games.html", context)


def new_lesson(request: Request, slug: str) -> HttpResponse:
    refuse_students(request.user)
    about = about_game(slug)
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

    has_presets = about.settle(about.classroom) != about.settle({})
    context = {"about": about, "form": form, "is_full_game": is_full_game, "has_presets": has_presets}
    return render(request, "lessons/choosing/new_lesson.html", context)


def about_game(slug: str) -> About:
    if slug not in all_games():
        raise Http404
    return all_games()[slug].about
