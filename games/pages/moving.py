"""Taking a move, or the draft of one, from a board's form."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django_htmx.middleware import HtmxDetails

from accounts.ids import as_id
from games.engine.moves import Illegal
from games.lessons import drafts, play, replay
from games.lessons.models import Logged, Player, Table
from games.pages.drawing import seats_at
from games.pages.reading import read_argument, read_move
from games.pages.wording import with_names

TYPED = "typed-"  # before the name of each field of a draft


def make_move(
    request: HttpRequest, table: Table, seat: int, by: Logged.By, player: Player | None = None
) -> Illegal | None:
    """Returns the refusal, if there is one. Either way the table is read afresh."""
    game = replay.shared_state_of(table)
    move = read_move(request.POST, game, seat)
    refusal = None
    try:
        play.make_move(table.pk, seat, move, request.POST.get("stamp", ""), by, player.pk if player else None)
    except Illegal as illegal:
        refusal = illegal
    read_afresh(table)

    if refusal and game.about.whole_class and not isinstance(refusal, play.Stale) and not HtmxDetails(request):
        drafts.keep(table, seat, game.step, move.args)  # With no script to keep them, the fields are drawn from this.
    return refusal


def read_afresh(table: Table) -> None:
    """Naming the fields keeps its lesson from being fetched again."""
    table.refresh_from_db(fields=[field.name for field in Table._meta.fields if not field.is_relation])


def keep_draft(request: HttpRequest, table: Table, seat: int) -> None:
    """A draft from a page that was drawn for another seat is ignored."""
    if request.POST.get("viewer") != f"{table.pk}.{seat}":
        return
    changes = {
        name.removeprefix(TYPED): read_argument(request.POST.get(name, ""), table.lesson.about)
        for name in request.POST
        if name.startswith(TYPED)
    }
    drafts.keep(table, seat, as_id(request.POST.get("step")), changes)


def back_to_the_board(request: HttpRequest, table: Table, refusal: Illegal | None, address: str) -> HttpResponse:
    """The answer to a browser without scripts."""
    if refusal:
        names = [seat.name for seat in seats_at(table)]
        messages.error(request, with_names(refusal.reason, names))
    return redirect(address)
