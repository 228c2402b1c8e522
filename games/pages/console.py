"""The facilitator's console. `actions` has what its buttons do."""

from collections.abc import Sequence
from typing import NamedTuple

from django import forms
from django.db.models import Prefetch
from django.http import HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.engine.game import Game
from games.lessons import movers, play, replay, running, undoing, updates
from games.lessons.models import AWAY_AFTER, Lesson, Logged, Player, Seat, Table
from games.lessons.movers import Players
from games.lessons.undoing import Reversible
from games.pages.access import Request, facilitated
from games.pages.class_card import ClassCard, class_card
from games.pages.forms import AddTableForm, GuestForm, MoveStudentForm, SeatEveryoneForm, TimersForm
from games.pages.invitation import invitation_to
from games.pages.live import ROOM_REDRAW_GAP_MS, live_page
from games.pages.standings import Standing, standings_of


class SeatRow(NamedTuple):
    standing: Standing
    stamp: str  # of the decision that Skip would make, if there is one


class NamedMove(NamedTuple):
    number: int
    maker: str


class TableCard(NamedTuple):
    table: Table
    game: Game | None  # none until the table starts
    rows: list[SeatRow]
    reversible: Reversible
    to_undo: NamedMove | None
    to_redo: NamedMove | None

    @property
    def seats(self) -> list[Seat]:
        return [row.standing.seat for row in self.rows]


class Return(NamedTuple):
    """Someone who asks to come back as an earlier guest."""

    asking: Player
    guest: Player

    @property
    def is_still_here(self) -> bool:
        return not self.guest.gone and self.guest.seen_within(AWAY_AFTER)


@require_safe
def console(request: Request, pk: int) -> HttpResponse:
    return show_console(request, facilitated(request, pk))


def show_console(
    request: Request, lesson: Lesson, refusal: str = "", refused_form: forms.Form | None = None
) -> HttpResponse:
    """After a refusal, the form that was refused is drawn as it was typed."""
    by_id = {player.pk: player for player in lesson.players.select_related("user", "seat__table")}
    players = list(by_id.values())
    cards = _table_cards(lesson, by_id)
    seats = []
    for card in cards:
        seats += card.seats

    blank_forms = {
        "timers_form": TimersForm(lesson.about, shown=running.timers_of(lesson)),
        "seat_everyone_form": SeatEveryoneForm(lesson.about),
        "add_table_form": AddTableForm(),
        "move_student_form": MoveStudentForm(players, seats),
        "guest_form": GuestForm(players),
    }
    shown_forms = {
        name: refused_form if type(refused_form) is type(form) else form for name, form in blank_forms.items()
    }

    context = {
        **shown_forms,
        "refusal": refusal,
        "cards": cards,
        "newcomers": [player for player in players if not player.admitted and not player.claims_to_be_id],
        "returns": [Return(player, by_id[player.claims_to_be_id]) for player in players if player.claims_to_be_id],
        "unseated": [player.name for player in players if player.admitted and not player.gone and not player.seat],
        "is_finished": lesson.started_at is not None and all(card.table.over for card in cards),
        "invitation": invitation_to(request, lesson),
        "redraw_gap": ROOM_REDRAW_GAP_MS,
        "refresh_from": reverse("console", args=[lesson.pk]),  # A refusal is drawn at its action's own address.
    }
    return live_page(request, "lessons/console/console.html", lesson, [updates.console_channel(lesson.pk)], context)


def _table_cards(lesson: Lesson, players: Players) -> Sequence[TableCard | ClassCard]:
    tables = list(lesson.tables.prefetch_related(Prefetch("seats", Seat.objects.with_names())))
    reversible = undoing.reversible_in(lesson, tables)
    if lesson.about.whole_class:
        return [class_card(table, reversible[table.pk]) for table in tables]
    return [_table_card(table, reversible[table.pk], players) for table in tables]


def _table_card(table: Table, reversible: Reversible, players: Players) -> TableCard:
    game = replay.state_of(table) if table.size else None
    seats = list(table.seats.all())

    rows = []
    for standing in standings_of(seats, game):
        can_be_skipped = standing.is_to_move and not standing.seat.bot
        rows.append(SeatRow(standing, play.stamp(table, game, standing.seat.index) if game and can_be_skipped else ""))

    def named(logged: Logged | None) -> NamedMove | None:
        return NamedMove(logged.number, movers.maker_of(logged, seats, players)) if logged else None

    return TableCard(table, game, rows, reversible, named(reversible.to_undo), named(reversible.to_redo))
