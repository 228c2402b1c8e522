"""Tables, seats, and who is in them."""

import secrets
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import ceil
from random import Random

from django.db import transaction
from django.db.models import F, Max

from games.engine.moves import Illegal
from games.lessons import play, updates
from games.lessons.models import Lesson, Player, Seat, Table

MOST_PLAYERS = 200
MOST_TABLES = 100


@contextmanager
def changing(lesson: Lesson) -> Iterator[None]:
    """Hold the lesson's lock, which is always taken before its tables', and then redraw every screen in the room."""
    with transaction.atomic():
        lesson.refresh_from_db(from_queryset=Lesson.objects.select_for_update(no_key=True))
        lesson.tables.update(version=F("version") + 1)
        yield
        updates.announce(updates.room_channel(lesson.pk), updates.console_channel(lesson.pk))


def enrol_class(lesson: Lesson) -> None:
    if lesson.classroom:
        missing = lesson.classroom.students.filter(is_active=True).exclude(plays__lesson=lesson).order_by("first", "pk")
        Player.objects.bulk_create((Player(lesson=lesson, user=student) for student in missing), ignore_conflicts=True)


def _new_table(lesson: Lesson, seats: int) -> list[Seat]:
    if lesson.tables.count() >= MOST_TABLES:
        raise Illegal(f"A lesson can have {MOST_TABLES} tables.")
    number = lesson.tables.aggregate(last=Max("number", default=0))["last"] + 1
    table = lesson.tables.create(number=number, seed=secrets.token_hex(16))
    return [table.seats.create(index=index) for index in range(seats)]


def seat_everyone(lesson: Lesson, size: int, *, by_team: bool = False, fill: bool = False) -> None:
    """At random, over tables as even as can be. Tables with typed names stay."""
    fewest, most = lesson.about.seats
    if not fewest <= size <= most:
        raise Illegal(f"A table has {fewest} to {most} seats.")
    with changing(lesson):
        if lesson.started_at:
            raise Illegal("The lesson has started. Move students one at a time.")
        enrol_class(lesson)
        lesson.tables.exclude(seats__label__gt="").delete()
        parties: dict[tuple[int | None, int], list[int]] = defaultdict(list)
        for player, group in lesson.players.filter(admitted=True, seat=None).values_list("pk", "user__group"):
            parties[(group, 0) if by_team and group else (None, player)].append(player)
        order = Random().sample(list(parties), len(parties))
        tables = ceil(len(parties) / size)
        for number in range(tables):
            seats = _new_table(lesson, size)
            here = order[number::tables]
            for seat, party in zip(seats, here, strict=False):
                lesson.players.filter(pk__in=parties[party]).update(seat=seat)
                Seat.objects.filter(pk=seat.pk).update(group=party[0])
            Seat.objects.filter(pk__in=[seat.pk for seat in seats[len(here) :]]).update(bot=fill)


def add_table(lesson: Lesson, names: Sequence[str] = ()) -> None:
    """Empty, to be seated by hand; or with names, to be played on one screen."""
    fewest, most = lesson.about.seats
    if len(names) > most:
        raise Illegal(f"A table has at most {most} seats.")
    with changing(lesson):
        if lesson.started_at:
            raise Illegal("The lesson has started. Give a latecomer a bot's seat, or a share of one.")
        for seat, name in zip(_new_table(lesson, max(len(names), fewest) if names else most), names, strict=False):
            Seat.objects.filter(pk=seat.pk).update(label=name[:30])


def close_ranks(table: Table) -> None:
    """As play starts, drop the empty seats, and add bots if too few are left."""
    table.seats.filter(bot=False, label="", players=None).delete()
    seats = list(table.seats.all())
    if not seats:
        table.delete()
        return
    for index, seat in enumerate(seats):
        Seat.objects.filter(pk=seat.pk).update(index=index)
    table.size = max(len(seats), table.lesson.about.seats[0])
    for index in range(len(seats), table.size):
        table.seats.create(index=index, bot=True)
    table.started_at = table.step_at = table.lesson.started_at
    table.save()


def _wake(lesson: Lesson, *seats: Seat | None) -> None:
    for table in sorted({seat.table_id for seat in seats if seat and lesson.started_at}):
        with play.sitting(table):
            pass  # A bot may now be due to move, or no longer.


def set_bot(lesson: Lesson, seat: Seat, bot: bool) -> None:
    with changing(lesson):
        Seat.objects.filter(pk=seat.pk).update(bot=bot)
        _wake(lesson, seat)


def move_player(lesson: Lesson, player: Player, seat: Seat | None) -> None:
    """They take over from a bot, or share the seat. In play, a bot takes a seat that is left empty."""
    with changing(lesson):
        left = Seat.objects.filter(players=player).first()
        Player.objects.filter(pk=player.pk).update(seat=seat, admitted=True)
        if seat:
            Seat.objects.filter(pk=seat.pk).update(bot=False)
        if left:
            Seat.objects.filter(pk=left.pk, players=None).update(bot=lesson.started_at is not None, group=None)
        _wake(lesson, left, seat)


def ask_to_join(lesson: Lesson, nickname: str) -> Player:
    with changing(lesson):
        if lesson.players.count() >= MOST_PLAYERS:
            raise Illegal("This lesson is full.")
        if lesson.players.filter(nickname__iexact=nickname).exists():
            raise Illegal("Someone has that nickname. Choose another.")
        return lesson.players.create(nickname=nickname, admitted=False)


def admit(lesson: Lesson, player: Player) -> None:
    """To a free seat, if there is one."""
    free = Seat.objects.filter(table__lesson=lesson, table__over=False, players=None, label="")
    move_player(lesson, player, player.seat or free.order_by("index", "table__number").first())


def remove_guest(lesson: Lesson, player: Player) -> None:
    with changing(lesson):
        move_player(lesson, player, None)
        lesson.players.filter(pk=player.pk, user=None).delete()
