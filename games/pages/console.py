"""The facilitator's console, and the projector's view of the room."""

from datetime import datetime, timedelta
from functools import lru_cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

import segno
from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import timezone

from accounts.ids import as_id
from games.engine.moves import Illegal
from games.lessons import play, replay, running, seating, updates
from games.lessons.models import Lesson, Seat
from games.pages.common import SEATS, Request, facilitated, live_page, rows_of

STUCK_AFTER = timedelta(seconds=25)


class TimersForm(forms.Form):
    bell = forms.TimeField(required=False)
    move_seconds = forms.IntegerField(required=False)
    quick_bots = forms.BooleanField(required=False)
    time_zone = forms.CharField(required=False, max_length=64)


def _set_timers(request: Request, lesson: Lesson) -> None:
    form = TimersForm(request.POST)
    sent = form.cleaned_data if form.is_valid() else {}
    timer = lesson.about.options["move_seconds"]
    if not sent or not timer.allows(seconds := sent["move_seconds"] or 0):
        raise Illegal(f"Give the bell as a time of day, and {timer.low} to {timer.high} seconds for a move or none.")
    zone = sent["time_zone"] if sent["time_zone"] in available_timezones() else lesson.time_zone
    today = timezone.localdate(timezone=ZoneInfo(zone))
    bell = None if sent["bell"] is None else datetime.combine(today, sent["bell"], ZoneInfo(zone))
    running.set_timers(lesson, bell, seconds, sent["quick_bots"], zone)


def _act(request: Request, lesson: Lesson) -> None:
    """A button sends its action, and what it acts on: `skip 3 41`."""
    action, target, seen, *_ = *request.POST.get("do", "").split(), "", "", ""
    sent = request.POST
    seats = Seat.objects.filter(table__lesson=lesson)
    players = lesson.players
    match action:
        case "start" | "timers":
            _set_timers(request, lesson)
            if action == "start":
                running.start(lesson)
        case "pause":
            running.pause(lesson)
        case "seat":
            seating.seat_everyone(lesson, as_id(sent.get("size")), by_team="by_team" in sent, fill="fill" in sent)
        case "table":
            seating.add_table(
                lesson, [name.strip() for name in sent.get("names", "").replace("\0", "").split(",") if name.strip()]
            )
        case "move":
            player = get_object_or_404(players, pk=as_id(sent.get("player")))
            seating.move_player(lesson, player, seats.filter(pk=as_id(sent.get("seat"))).first())
        case "admit":  # one guest, or all those whose nicknames the facilitator has seen
            for player in players.filter(admitted=False, **{"pk__lte" if seen else "pk": as_id(target)}):
                seating.admit(lesson, player)
        case "remove":
            seating.remove_guest(lesson, get_object_or_404(players, pk=as_id(target)))
        case "bot" | "human":
            seating.set_bot(lesson, get_object_or_404(seats, pk=as_id(target)), action == "bot")
        case "skip" | "undo":
            table = get_object_or_404(lesson.tables, number=as_id(target))
            (play.skip if action == "skip" else play.undo)(table.pk, seen)
        case "time" | "stop":
            for table in lesson.tables.filter(**{"number": as_id(target)} if target else {}):
                play.call_time(table.pk, at_once=action == "stop")


@lru_cache(200)
def _qr_code(link: str) -> str:
    return str(segno.make_qr(link).svg_data_uri(scale=6, border=2, light="#fff"))


def _room(request: Request, lesson: Lesson) -> dict[str, Any]:
    tables = []
    now = lesson.paused_at or timezone.now()
    for table in lesson.tables.prefetch_related(SEATS):
        game = replay.state_of(table) if table.size else None
        rows = rows_of(list(table.seats.all()), game)
        stuck = bool(table.step_at and now - table.step_at > STUCK_AFTER)
        tables.append({"table": table, "game": game, "rows": rows, "stuck": stuck})
    link = request.build_absolute_uri(reverse("join_code", args=[lesson.code]))
    return {
        "tables": tables,
        "finished": bool(lesson.started_at) and not lesson.tables.filter(over=False).exists(),
        "join_at": request.build_absolute_uri(reverse("join")),
        "qr": _qr_code(link),
    }


def console(request: Request, pk: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    problem = ""
    if request.method == "POST":
        if request.POST.get("do") == "delete":
            lesson.delete()
            return redirect("games")
        try:
            with transaction.atomic():
                _act(request, lesson)
        except Illegal as refusal:
            problem = str(refusal)
        if "X-Part" not in request.headers:
            if problem:
                messages.error(request, problem)
            return redirect("console", pk)
        lesson.refresh_from_db()
    bell = (
        lesson.bell_at
        if lesson.bell_at and (lesson.running or lesson.bell_at - play.DEBRIEF > timezone.now())
        else None
    )
    players = list(lesson.players.select_related("user", "seat__table"))
    asking = [player.pk for player in players if not player.admitted]
    return live_page(
        request,
        "lessons/console.html",
        lesson,
        [updates.console_channel(pk)],
        players=players,
        asking=len(asking),
        last_asking=max(asking, default=0),
        bell=bell and f"{bell.astimezone(ZoneInfo(lesson.time_zone)):%H:%M}",
        sizes=range(lesson.about.seats[0], lesson.about.seats[1] + 1),
        problem=problem,
        console=True,
        **_room(request, lesson),
    )


def projected_room(request: Request, pk: int) -> HttpResponse:
    lesson = facilitated(request, pk)
    channels = [updates.console_channel(pk)]
    return live_page(request, "lessons/room.html", lesson, channels, projected=True, **_room(request, lesson))
