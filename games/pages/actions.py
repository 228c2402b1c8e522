"""What the console's buttons do. Each has its own address, calls one service, and answers with the console."""

from collections.abc import Callable

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect

from games.engine.moves import Illegal
from games.lessons import guests, play, running, seating, undoing
from games.lessons.models import Lesson, Seat
from games.pages.access import Request, facilitated
from games.pages.console import show_console
from games.pages.forms import AddTableForm, GuestForm, MoveStudentForm, SeatEveryoneForm, SeenForm, TimersForm
from games.pages.wording import words
from smg.common.actions import action_of

# The whole lesson


@action_of("console")
def start(request: Request, pk: int) -> HttpResponse:
    """Start or resume, with the timers as they were typed."""
    lesson = facilitated(request, pk)
    form = TimersForm(lesson.about, request.POST)
    return _carry_out(request, lesson, lambda: running.start_with(lesson, form.timers()), form)


@action_of("console")
def set_timers(request: Request, pk: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    form = TimersForm(lesson.about, request.POST)
    return _carry_out(request, lesson, lambda: running.set_timers(lesson, form.timers()), form)


@action_of("console")
def pause(request: Request, pk: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    return _carry_out(request, lesson, lambda: running.pause(lesson))


@action_of("console")
def call_time(request: Request, pk: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    return _carry_out(request, lesson, lambda: running.call_time(lesson))


@action_of("console")
def delete(request: Request, pk: int) -> HttpResponse:
    facilitated(request, pk).delete()
    return redirect("games")


# Seating


@action_of("console")
def seat_everyone(request: Request, pk: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    form = SeatEveryoneForm(lesson.about, request.POST)
    return _carry_out(request, lesson, lambda: seating.seat_everyone(lesson, **form.cleaned_data), form)


@action_of("console")
def seat_the_rest(request: Request, pk: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    return _carry_out(request, lesson, lambda: seating.seat_the_rest(lesson))


@action_of("console")
def add_table(request: Request, pk: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    form = AddTableForm(request.POST)
    return _carry_out(request, lesson, lambda: seating.add_table(lesson, form.cleaned_data["names"]), form)


@action_of("console")
def move_student(request: Request, pk: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    players = lesson.players.select_related("user", "seat__table")
    seats = Seat.objects.at(lesson).with_names().select_related("table").order_by("table__number", "index")
    form = MoveStudentForm(list(players), list(seats), request.POST)
    return _carry_out(request, lesson, lambda: seating.move_player(lesson, form.player(), form.seat()), form)


@action_of("console")
def give_to_bot(request: Request, pk: int, seat_id: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    seat = get_object_or_404(Seat.objects.at(lesson), pk=seat_id)
    return _carry_out(request, lesson, lambda: seating.set_bot(lesson, seat, bot=True))


@action_of("console")
def take_from_bot(request: Request, pk: int, seat_id: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    seat = get_object_or_404(Seat.objects.at(lesson), pk=seat_id)
    return _carry_out(request, lesson, lambda: seating.set_bot(lesson, seat, bot=False))


# Guests


@action_of("console")
def admit(request: Request, pk: int, guest_id: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    return _carry_out(request, lesson, lambda: guests.admit(lesson, guest_id))


@action_of("console")
def admit_all(request: Request, pk: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    form = SeenForm(request.POST)
    return _carry_out(request, lesson, lambda: guests.admit_all(lesson, form.cleaned_data["seen"]), form)


@action_of("console")
def refuse(request: Request, pk: int, guest_id: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    return _carry_out(request, lesson, lambda: guests.remove(lesson, guest_id))


@action_of("console")
def rename_guest(request: Request, pk: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    form = GuestForm(list(lesson.players.all()), request.POST)
    return _carry_out(request, lesson, lambda: guests.rename(lesson, form.guest_id(), form.new_nickname()), form)


@action_of("console")
def remove_guest(request: Request, pk: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    form = GuestForm(list(lesson.players.all()), request.POST)
    return _carry_out(request, lesson, lambda: guests.remove(lesson, form.guest_id()), form)


# One table


@action_of("console")
def start_table(request: Request, pk: int, number: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    return _carry_out(request, lesson, lambda: running.start_table(lesson, number))


@action_of("console")
def remove_table(request: Request, pk: int, number: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    form = SeenForm(request.POST)
    return _carry_out(request, lesson, lambda: seating.remove_table(lesson, number, form.cleaned_data["seen"]), form)


@action_of("console")
def skip(request: Request, pk: int, number: int, seat: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    table = get_object_or_404(lesson.tables, number=number)
    return _carry_out(request, lesson, lambda: play.skip(table.pk, seat, request.POST.get("seen", "")))


@action_of("console")
def go_on(request: Request, pk: int, number: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    table = get_object_or_404(lesson.tables, number=number)
    return _carry_out(request, lesson, lambda: play.go_on(table.pk, request.POST.get("seen", "")))


@action_of("console")
def undo_turn(request: Request, pk: int, number: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    table = get_object_or_404(lesson.tables, number=number)
    return _carry_out(request, lesson, lambda: undoing.undo_turn(table.pk, request.POST.get("seen", "")))


@action_of("console")
def undo(request: Request, pk: int, number: int, move: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    table = get_object_or_404(lesson.tables, number=number)
    form = SeenForm(request.POST)
    return _carry_out(request, lesson, lambda: undoing.undo(table.pk, move, form.cleaned_data["seen"]), form)


@action_of("console")
def redo(request: Request, pk: int, number: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    table = get_object_or_404(lesson.tables, number=number)
    form = SeenForm(request.POST)
    return _carry_out(request, lesson, lambda: undoing.redo(table.pk, form.cleaned_data["seen"]), form)


@action_of("console")
def last_round(request: Request, pk: int, number: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    table = get_object_or_404(lesson.tables, number=number)
    return _carry_out(request, lesson, lambda: play.call_time(table.pk))


@action_of("console")
def take_back_last_round(request: Request, pk: int, number: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    table = get_object_or_404(lesson.tables, number=number)
    return _carry_out(request, lesson, lambda: undoing.take_back_last_round(table.pk))


@action_of("console")
def stop(request: Request, pk: int, number: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    table = get_object_or_404(lesson.tables, number=number)
    return _carry_out(request, lesson, lambda: play.stop(table.pk))


@action_of("console")
def take_back_stop(request: Request, pk: int, number: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    table = get_object_or_404(lesson.tables, number=number)
    return _carry_out(request, lesson, lambda: undoing.take_back_stop(table.pk))


def _carry_out(
    request: Request, lesson: Lesson, action: Callable[[], None], form: forms.Form | None = None
) -> HttpResponse:
    """Do the action if its form is valid, and answer with the console."""
    if form is not None and not form.is_valid():
        return show_console(request, lesson, _first_error(form), form)

    try:
        action()
    except Illegal as refusal:
        lesson.refresh_from_db()  # Whatever the action had changed was rolled back.
        return show_console(request, lesson, words(refusal.reason), form)

    if request.htmx:
        return show_console(request, lesson)
    return redirect("console", lesson.pk)


def _first_error(form: forms.Form) -> str:
    errors = form.non_field_errors() or next(iter(form.errors.values()))
    return str(errors[0])
