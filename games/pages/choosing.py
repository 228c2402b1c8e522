"""Choosing a game, setting up a lesson, practicing, and joining as a guest."""

from typing import Any

from django import forms
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.adults import refuse_students
from accounts.ids import as_code
from games.engine.about import Option
from games.engine.moves import Illegal
from games.lessons import running, seating
from games.lessons.models import Lesson
from games.pages.common import GUEST, Request, game_called, player_in
from games.rules import all_games

RECENT = 12


def games(request: Request) -> HttpResponse:
    user = request.user
    lessons = (
        Lesson.objects.filter(classroom=user.classroom_id or 0) if user.is_student else running.facilitated_by(user)
    )
    practicing = dict(
        running.with_state(user.lessons.filter(practice=True)).filter(unfinished=True).values_list("game", "pk")
    )
    context = {
        "games": [(kind.about, practicing.get(slug)) for slug, kind in all_games().items()],
        "lessons": running.with_state(lessons).select_related("classroom")[:RECENT],
    }
    return render(request, "lessons/games.html", context)


def _field(option: Option) -> forms.Field:
    if option.choices:
        return forms.ChoiceField(label=option.label, choices=list(option.choices.items()))
    if isinstance(option.default, bool):
        return forms.BooleanField(label=option.label, required=False)
    if isinstance(option.default, str):
        box = forms.Textarea({"rows": 4})
        return forms.CharField(
            label=option.label, max_length=option.high, required=False, widget=box, help_text=option.hint
        )
    hint = f"{option.low:,} to {option.high:,}." + (f" Empty means {option.off}." if option.off else "")
    return forms.IntegerField(
        label=option.label, min_value=option.low, max_value=option.high, required=not option.off, help_text=hint
    )


def new_lesson(request: Request, slug: str) -> HttpResponse:
    refuse_students(request.user)
    about = game_called(slug).about
    classrooms = request.user.taught()
    preset = about.settle({} if "published" in request.GET else about.classroom)
    initial: dict[str, Any] = {name: value or None for name, value in preset.items()}
    form = forms.Form(
        request.POST if request.method == "POST" else None, initial=initial | {"classroom": classrooms.first()}
    )
    form.fields["classroom"] = forms.ModelChoiceField(
        classrooms, required=False, label="Class", empty_label="No class: guests only"
    )
    form.fields |= {name: _field(option) for name, option in about.options.items()}
    if form.is_valid():
        options = {name: 0 if form.cleaned_data[name] is None else form.cleaned_data[name] for name in about.options}
        try:
            return redirect("console", running.create(request.user, slug, options, form.cleaned_data["classroom"]).pk)
        except Illegal as refusal:
            form.add_error(None, str(refusal))
    context = {"about": about, "form": form, "options": [form[name] for name in about.options]}
    return render(request, "lessons/new.html", context)


@require_POST
def practice(request: Request, slug: str) -> HttpResponse:
    return redirect("own_board", running.practice(request.user, game_called(slug).about.slug).pk)


class JoinForm(forms.Form):
    code = forms.CharField(label="Code on the screen", max_length=20)
    nickname = forms.CharField(max_length=20, help_text="Your teacher sees it first, and lets you in.")


@login_not_required
def join(request: HttpRequest, code: str = "") -> HttpResponse:
    form = JoinForm(request.POST if request.method == "POST" else None, initial={"code": code})
    wanted = as_code(form.cleaned_data["code"] if form.is_valid() else code)
    lesson = running.with_state(Lesson.objects.filter(code=wanted).exclude(code="")).first()
    if lesson and player_in(request, lesson.pk):
        return redirect("own_board", lesson.pk)
    if form.is_valid():
        try:
            if lesson is None or (lesson.started_at and not lesson.unfinished):
                raise Illegal("No open lesson has that code. Check it with your teacher.")
            request.session[GUEST] = seating.ask_to_join(lesson, form.cleaned_data["nickname"]).pk
            return redirect("own_board", lesson.pk)
        except Illegal as refusal:
            form.add_error(None, str(refusal))
    return render(request, "lessons/join.html", {"form": form})


@require_POST
@login_not_required
def leave(request: HttpRequest) -> HttpResponse:
    request.session.pop(GUEST, None)
    return redirect("join")
