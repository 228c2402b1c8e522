"""Tables, seats, and who is in them."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from math import ceil
from random import Random
from typing import NamedTuple

from django.db import OperationalError
from django.db.models import Max
from django.utils import timezone

from games.engine.moves import Illegal
from games.engine.words import gettext as _
from games.lessons.locking import locked_lesson, reschedule
from games.lessons.models import LONGEST_LABEL, Lesson, Player, Seat, Table

MOST_PLAYERS = 200
MOST_TABLES = 100
MARK_PRESENT_EVERY = timedelta(seconds=20)


class Party(NamedTuple):
    """Those who will share one seat: a team, or a player alone."""

    group_id: int | None
    player_ids: list[int]


# Before play


def enroll_class(lesson: Lesson) -> None:
    """Make a player of each student in the lesson's class who is not one yet."""
    if lesson.classroom is None:
        return
    missing = lesson.classroom.students.filter(is_active=True).exclude(plays__lesson=lesson).order_by("first", "pk")
    Player.objects.bulk_create((Player(lesson=lesson, user=student) for student in missing), ignore_conflicts=True)


def seat_everyone(lesson: Lesson, size: int, *, by_team: bool = False, fill: bool = False) -> None:
    """Seat everyone afresh, at random, over tables as even as can be. Tables with typed names stay.

    With `by_team`, each team shares a seat. With `fill`, bots take the seats that are left over.
    """
    fewest, most = lesson.about.seats
    if not fewest <= size <= most:
        raise Illegal(_("A table has {fewest} to {most} seats.", fewest=fewest, most=most))

    with locked_lesson(lesson):
        if lesson.started_at:
            raise Illegal(_("The lesson has started. Move students one at a time."))
        enroll_class(lesson)
        lesson.tables.exclude(seats__label__gt="").delete()

        parties = _unseated_parties(lesson, by_team)
        Random().shuffle(parties)
        tables = ceil(len(parties) / size)
        for number in range(tables):
            _seat_one_table(lesson, size, parties[number::tables], fill)


def _unseated_parties(lesson: Lesson, by_team: bool) -> list[Party]:
    alone = []
    teams: dict[int, list[int]] = {}
    for player_id, group_id in lesson.players.filter(admitted=True, seat=None).values_list("pk", "user__group"):
        if by_team and group_id:
            teams.setdefault(group_id, []).append(player_id)
        else:
            alone.append(Party(None, [player_id]))
    return alone + [Party(group_id, player_ids) for group_id, player_ids in teams.items()]


def _seat_one_table(lesson: Lesson, size: int, parties: list[Party], fill: bool) -> None:
    table = _new_table(lesson)
    for index, party in enumerate(parties):
        seat = table.seats.create(index=index, group_id=party.group_id)
        lesson.players.filter(pk__in=party.player_ids).update(seat=seat)
    for index in range(len(parties), size):
        table.seats.create(index=index, bot=fill)


def add_table(lesson: Lesson, names: Sequence[str] = ()) -> None:
    """Add a table with these names, to be played on one screen, or an empty one to be seated by hand."""
    fewest, most = lesson.about.seats
    if len(names) > most:
        raise Illegal(_("A table has at most {most} seats.", most=most))
    size = max(len(names), fewest) if names else most

    with locked_lesson(lesson):
        if lesson.started_at:
            raise Illegal(_("The lesson has started. Give a latecomer a bot's seat, or a share of one."))
        table = _new_table(lesson)
        for index, name in enumerate(names):
            table.seats.create(index=index, label=name[:LONGEST_LABEL])
        for index in range(len(names), size):
            table.seats.create(index=index)


def _new_table(lesson: Lesson) -> Table:
    if lesson.tables.count() >= MOST_TABLES:
        raise Illegal(_("A lesson can have {most} tables.", most=MOST_TABLES))
    last_number = lesson.tables.aggregate(last=Max("number", default=0))["last"]
    return lesson.tables.create(number=last_number + 1, seed=secrets.token_hex(16))


def start_table(table: Table) -> None:
    """Drop its empty seats, and add bots if too few are left. A table with nobody at it is deleted."""
    table.seats.filter(bot=False, label="", players=None).delete()
    seats = list(table.seats.all())
    if not seats:
        table.delete()
        return

    for index, seat in enumerate(seats):
        Seat.objects.filter(pk=seat.pk).update(index=index)
    table.size = max(len(seats), table.lesson.about.fewest_seats)
    for index in range(len(seats), table.size):
        table.seats.create(index=index, bot=True)

    table.started_at = table.lesson.started_at
    table.step_at = table.lesson.started_at
    table.save()


# At any time


def set_bot(lesson: Lesson, seat: Seat, bot: bool) -> None:
    """Hand a seat to a bot, or back to whoever sits there."""
    with locked_lesson(lesson):
        Seat.objects.filter(pk=seat.pk).update(bot=bot)
        _reschedule_tables_of(lesson, [seat])


def move_player(lesson: Lesson, player: Player, seat: Seat | None) -> None:
    """The player takes over from a bot, or shares the seat. In play, a bot takes a seat that is left empty."""
    with locked_lesson(lesson):
        old_seat = Seat.objects.filter(players=player).first()
        Player.objects.filter(pk=player.pk).update(seat=seat, admitted=True)
        if seat:
            Seat.objects.filter(pk=seat.pk).update(bot=False)
        if old_seat:
            left_empty = Seat.objects.filter(pk=old_seat.pk, players=None)
            left_empty.update(bot=lesson.started_at is not None, group=None)
        _reschedule_tables_of(lesson, [old_seat, seat])


def _reschedule_tables_of(lesson: Lesson, seats: list[Seat | None]) -> None:
    """A bot may now be due to move there, or no longer."""
    if lesson.started_at:
        for table_id in sorted({seat.table_id for seat in seats if seat}):
            reschedule(table_id)


def mark_present(player: Player) -> None:
    """Note that the player has the lesson open, so that the console does not show them as away."""
    if player.seen_within(MARK_PRESENT_EVERY):
        return
    with suppress(OperationalError):  # On a full disk the board can still be shown.
        Player.objects.filter(pk=player.pk).update(seen_at=timezone.now())


# Guests


def ask_to_join(lesson: Lesson, nickname: str) -> Player:
    """Add a guest, who sees nothing until the facilitator admits them."""
    with locked_lesson(lesson):
        if lesson.players.count() >= MOST_PLAYERS:
            raise Illegal(_("This lesson is full."))
        if lesson.players.filter(nickname__iexact=nickname).exists():
            raise Illegal(_("Someone has that nickname. Choose another."))
        return lesson.players.create(nickname=nickname, admitted=False)


def join_by_code(code: str, nickname: str) -> Player:
    lesson = Lesson.objects.with_code(code).open_to_guests().first()
    if lesson is None:
        raise Illegal(_("No open lesson has that code. Check it with your teacher."))
    return ask_to_join(lesson, nickname)


def admit(lesson: Lesson, guest_id: int) -> None:
    """Let a waiting guest in, to a free seat if there is one. A guest who is no longer waiting is left alone."""
    guest = lesson.players.filter(pk=guest_id, admitted=False).first()
    if guest is None:
        return
    free_seats = Seat.objects.at(lesson).filter(table__over=False, players=None, label="")
    move_player(lesson, guest, free_seats.order_by("index", "table__number").first())


def admit_all(lesson: Lesson, last_seen_id: int) -> None:
    """Admit the waiting guests up to this one. The facilitator has not seen the nicknames of any who asked later."""
    with locked_lesson(lesson):
        for guest in lesson.players.filter(admitted=False, pk__lte=last_seen_id):
            admit(lesson, guest.pk)


def remove_guest(lesson: Lesson, guest: Player) -> None:
    with locked_lesson(lesson):
        move_player(lesson, guest, None)
        lesson.players.filter(pk=guest.pk, user=None).delete()
