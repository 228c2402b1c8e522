"""Who is at a lesson, and what its pages share."""

from contextlib import suppress
from datetime import timedelta
from typing import Any, NamedTuple

from django.contrib.auth.views import redirect_to_login
from django.db import OperationalError
from django.db.models import Prefetch
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone

from accounts.adults import refuse_students
from accounts.models import User
from games.engine.game import Game
from games.lessons import running, seating
from games.lessons.models import Lesson, Player, Seat, Table
from games.pages import stream
from games.rules import all_games

GUEST = "guest_player"
SEEN_EVERY = timedelta(seconds=20)
AWAY_AFTER = timedelta(seconds=50)
PLAYERS = Prefetch("players", Player.objects.select_related("user"))
SEATS = Prefetch("seats", Seat.objects.select_related("group").prefetch_related(PLAYERS))


class Request(HttpRequest):
    user: User


class Row(NamedTuple):
    """A seat, as the standings show it."""

    seat: Seat
    name: str
    wealth: int = 0
    place: int = 0
    waiting: bool = False

    @property
    def away(self) -> bool:
        players = self.seat.players.all()
        since = timezone.now() - AWAY_AFTER
        return bool(players) and not any(player.seen_at and player.seen_at > since for player in players)


def game_called(slug: str) -> type[Game]:
    if slug not in all_games():
        raise Http404
    return all_games()[slug]


def facilitated(request: Request, pk: int) -> Lesson:
    refuse_students(request.user)
    return get_object_or_404(running.facilitated_by(request.user), pk=pk)


def facilitates(request: Any, lesson: Lesson) -> bool:
    adult = request.user.is_authenticated and not request.user.is_student
    return bool(adult and running.facilitated_by(request.user).filter(pk=lesson.pk).exists())


def player_in(request: Any, pk: int) -> Player | None:
    """The student, or else the guest whom this browser joined as."""
    players = Player.objects.filter(lesson=pk).select_related("lesson", "seat__table")
    if request.user.is_authenticated:
        if found := players.filter(user=request.user).first():
            return found
        if request.user.is_student and (
            lesson := Lesson.objects.filter(pk=pk, classroom=request.user.classroom_id or 0).first()
        ):
            seating.enrol_class(lesson)
            return players.filter(user=request.user).first()
    return players.filter(pk=request.session[GUEST], user=None).first() if GUEST in request.session else None


def turn_away(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        raise Http404
    return redirect_to_login(request.path)


def mark_present(request: HttpRequest, player: Player) -> None:
    now = timezone.now()
    if not hasattr(request, "viewer") and (player.seen_at is None or now - player.seen_at > SEEN_EVERY):
        with suppress(OperationalError):  # On a full disk the board can still be shown.
            Player.objects.filter(pk=player.pk).update(seen_at=now)


def rows_of(seats: list[Seat], game: Game | None) -> list[Row]:
    if game is None:
        return [Row(seat, seat.name) for seat in seats]
    places = game.places()
    waiting = [] if game.over else game.waiting()
    return [Row(s, s.name, game.wealth(s.index), places[s.index], s.index in waiting) for s in seats]


def seats_of(table: Table) -> list[Seat]:
    return list(table.seats.select_related("group").prefetch_related(PLAYERS))


def live_page(request: HttpRequest, template: str, lesson: Lesson, channels: list[str], **context: Any) -> HttpResponse:
    """The whole page; or, for the script that keeps it up to date, only the part that changes."""
    context |= {"lesson": lesson, "about": lesson.about, "part": template, "stream": stream.address(*channels)}
    return render(request, "lessons/live.html" if "X-Part" in request.headers else "lessons/page.html", context)
