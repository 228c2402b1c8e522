"""The facilitator's console. `actions` has what its buttons do."""

from typing import NamedTuple

from django import forms
from django.db.models import Prefetch
from django.http import HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.engine.game import Game
from games.lessons import replay, running, updates
from games.lessons.models import Lesson, Seat, Table
from games.pages.access import Request, facilitated
from games.pages.forms import AddTableForm, MoveStudentForm, SeatEveryoneForm, TimersForm
from games.pages.invitation import invitation_to
from games.pages.live import ROOM_REDRAW_GAP_MS, live_page
from games.pages.standings import Standing, standings_of


class TableCard(NamedTuple):
    table: Table
    game: Game | None  # none until play starts
    standings: list[Standing]


@require_safe
def console(request: Request, pk: int) -> HttpResponse:
    return show_console(request, facilitated(request, pk))


def show_console(
    request: Request, lesson: Lesson, refusal: str = "", refused_form: forms.Form | None = None
) -> HttpResponse:
    """After a refusal, the form that was refused is drawn as it was typed."""
    cards = _table_cards(lesson)
    players = list(lesson.players.select_related("user", "seat__table"))
    seats = []
    for card in cards:
        seats += [standing.seat for standing in card.standings]

    blank_forms = {
        "timers_form": TimersForm(lesson.about, shown=running.timers_of(lesson)),
        "seat_everyone_form": SeatEveryoneForm(lesson.about),
        "add_table_form": AddTableForm(),
        "move_student_form": MoveStudentForm(players, seats),
    }
    shown_forms = {
        name: refused_form if type(refused_form) is type(form) else form for name, form in blank_forms.items()
    }

    context = {
        **shown_forms,
        "refusal": refusal,
        "cards": cards,
        "players": players,
        "waiting_guests": [player for player in players if not player.admitted],
        "is_finished": lesson.is_finished(),
        "invitation": invitation_to(request, lesson),
        "redraw_gap": ROOM_REDRAW_GAP_MS,
        "refresh_from": reverse("console", args=[lesson.pk]),  # A refusal is drawn at its action's own address.
    }
    return live_page(request, "lessons/console/console.html", lesson, [updates.console_channel(lesson.pk)], context)


def _table_cards(lesson: Lesson) -> list[TableCard]:
    cards = []
    for table in lesson.tables.prefetch_related(Prefetch("seats", Seat.objects.with_names())):
        game = replay.state_of(table) if table.size else None
        cards.append(TableCard(table, game, standings_of(table.seats.all(), game)))
    return cards
