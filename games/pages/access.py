"""Who may see a lesson: its facilitator, its students, and guests who have joined in this browser."""

from typing import NamedTuple

from django.contrib import auth
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from accounts import sessions
from accounts.adults import refuse_students
from accounts.models import User
from games.lessons import guests, seating
from games.lessons.locking import locked_lesson
from games.lessons.models import Lesson, Player, Table

GUEST = "guest_player"  # where the session keeps a guest's id
SHUT_OUT = "out"  # in the join page's address, when a former guest is sent there


class AnyonesRequest(HttpRequest):
    """From someone who may not be signed in, such as a guest."""

    htmx: HtmxDetails


class Request(AnyonesRequest):
    """From someone who is signed in."""

    user: User


class Visit(NamedTuple):
    """A table, and the one who is looking back at it."""

    table: Table
    player: Player | None
    seat: int | None  # the player's
    is_facilitator: bool


def facilitated(request: Request, pk: int) -> Lesson:
    """The lesson, if this user runs it."""
    refuse_students(request.user)
    return get_object_or_404(Lesson.objects.facilitated_by(request.user), pk=pk)


def facilitates(request: HttpRequest, lesson: Lesson) -> bool:
    user = request.user
    if not user.is_authenticated or user.is_student:
        return False
    return Lesson.objects.facilitated_by(user).filter(pk=lesson.pk).exists()


def started_table(lesson: Lesson, number: int) -> Table:
    return get_object_or_404(lesson.tables.started(), number=number)


def player_in(request: HttpRequest, lesson_id: int) -> Player | None:
    """The signed-in user's place in a lesson, or else that of the guest whom this browser joined as."""
    players = Player.objects.filter(lesson=lesson_id, gone=False).select_related("lesson", "seat__table")
    user = request.user

    if user.is_authenticated:
        player = players.filter(user=user).first()
        if player:
            return player

        # They may have joined the class after the lesson was set up.
        lesson = Lesson.objects.for_class_of(user).filter(pk=lesson_id).first()
        if lesson and user.is_student and user.is_active:
            with locked_lesson(lesson):
                seating.enroll_class(lesson)
            return players.filter(user=user).first()

    if GUEST in request.session:
        return players.filter(guests.known_by(request.session[GUEST])).last()
    return None


def is_session_of(player: Player, session: sessions.SessionData) -> bool:
    """Whether `player_in` is sure to find this player for a request with this session. It makes no query."""
    if player.user:
        return sessions.is_signed_in_as(session, player.user)
    is_this_guest = bool(player.nickname) and session.get(GUEST) == (player.came_back_as or player.pk)
    return is_this_guest and auth.SESSION_KEY not in session


def visit_to(request: HttpRequest, pk: int, number: int) -> Visit | None:
    """A table is open to the facilitator and to those who sit or finished there. None for someone not in the lesson."""
    lesson = Lesson.objects.filter(pk=pk).first()
    if lesson is None:
        return None
    player = player_in(request, pk)
    is_facilitator = facilitates(request, lesson)
    if player is None and not is_facilitator:
        return None

    table = started_table(lesson, number)
    seat = _seat_of(player, table) if player else None
    if seat is None and not is_facilitator:
        raise Http404
    return Visit(table, player, seat, is_facilitator)


def _seat_of(player: Player, table: Table) -> int | None:
    """Where they sit at this table, or sat when its game ended."""
    if player.seat is not None and player.seat.table_id == table.pk:
        return player.seat.index
    return table.seats.filter(final_lineup__players=player).values_list("index", flat=True).first()


def turn_away(request: HttpRequest) -> HttpResponse:
    """The answer to someone with no place in a lesson. If they are signed out, signing in may give them one."""
    if _is_a_former_guest(request):
        address = reverse("join", query={SHUT_OUT: "yes"})
        return HttpResponseClientRedirect(address) if HtmxDetails(request) else redirect(address)
    if request.user.is_authenticated:
        raise Http404
    return redirect_to_login(request.path)


def _is_a_former_guest(request: HttpRequest) -> bool:
    """They were refused or removed, or have come back on another browser."""
    if GUEST not in request.session:
        return False
    return not Player.objects.filter(guests.known_by(request.session[GUEST]), gone=False).exists()
