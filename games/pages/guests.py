"""Joining a lesson with its code and a nickname, and no account."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.ids import as_code
from games.engine.moves import Illegal
from games.lessons import guests, leaving
from games.lessons.models import Lesson
from games.pages.access import GUEST, SHUT_OUT, player_in
from games.pages.forms import JoinForm
from games.pages.wording import words
from smg.common.actions import action_of


@login_not_required
def join(request: HttpRequest, code: str = "") -> HttpResponse:
    """The code is typed, or comes in the address from the QR code."""
    form = JoinForm(request.POST if request.method == "POST" else None, initial={"code": code})
    code = form.cleaned_data["code"] if form.is_valid() else as_code(code)

    lesson = Lesson.objects.with_code(code).first()
    if lesson and player_in(request, lesson.pk):
        return redirect("own_board", lesson.pk)

    if form.is_valid():
        try:
            guest = guests.join_by_code(code, form.cleaned_data["nickname"])
        except Illegal as refusal:
            form.add_error(None, words(refusal.reason))
        else:
            request.session[GUEST] = guest.pk
            return redirect("own_board", guest.lesson_id)

    return render(request, "lessons/join.html", {"form": form, "is_shut_out": SHUT_OUT in request.GET})


@action_of("join")
@login_not_required
def leave(request: HttpRequest) -> HttpResponse:
    """Free this browser for another guest."""
    if GUEST in request.session:
        guest_id = request.session.pop(GUEST)
        guests.stop_asking(guest_id)
        leaving.mark_away(guests.known_by(guest_id))
    return redirect("join")
