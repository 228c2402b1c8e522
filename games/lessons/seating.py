"""Tables, seats, and who is in them."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from math import ceil
from random import Random
from typing import NamedTuple

from django.db import OperationalError
from django.db.models import F
from django.utils import timezone

from games.engine.moves import Illegal
from games.engine.words import gettext as _
from games.lessons import joining, names, play, tables, updates
from games.lessons.locking import locked_lesson, reschedule
from games.lessons.models import AWAY_AFTER, LONGEST_LABEL, FinalLineup, Lesson, Player, Seat, Table

MARK_PRESENT_EVERY = timedelta(seconds=20)


class Party(NamedTuple):
    """Those who will share one seat: a team, or a player alone."""

    group_id: int | None
    player_ids: list[int]


def enroll_class(lesson: Lesson) -> None:
    """Make a player of each student in the lesson's class who is not one now. Hold the lesson's lock.

    In a whole-class game they are given seats too.
    """
    newcomers = _enroll(lesson)
    if lesson.about.whole_class:
        joining.seat(lesson, newcomers)


def _enroll(lesson: Lesson) -> list[int]:
    """Returns the ids of the players who are new, or back."""
    if lesson.classroom is None:
        return []
    known = list(lesson.players.filter(gone=False).values_list("pk", flat=True))
    students = lesson.classroom.students.filter(is_active=True)
    missing = students.exclude(plays__lesson=lesson).order_by("first", "pk")
    Player.objects.bulk_create((Player(lesson=lesson, user=student) for student in missing), ignore_conflicts=True)
    lesson.players.filter(user__in=students, gone=True).update(gone=False)
    names.tell_apart(lesson)
    return list(lesson.players.filter(gone=False).exclude(pk__in=known).values_list("pk", flat=True))


# Tables


def seat_everyone(lesson: Lesson, size: int, *, by_team: bool = False, fill: bool = False) -> None:
    """Seat everyone afresh, at random, over tables as even as can be. Tables with typed names stay, and come last.

    With `by_team`, each team shares a seat. With `fill`, bots take the seats left over at small tables.
    """
    fewest, most = lesson.about.seats
    if not fewest <= size <= most:
        raise Illegal(_("A table has {fewest} to {most} seats.", fewest=fewest, most=most))

    with locked_lesson(lesson):
        if lesson.started_at:
            raise Illegal(_("The lesson has started. Move students one at a time."))
        _enroll(lesson)
        lesson.tables.exclude(seats__label__gt="").delete()
        typed_tables = list(lesson.tables.all())

        parties = _unseated_parties(lesson, by_team)
        Random().shuffle(parties)
        count = ceil(len(parties) / size)
        for number in range(count):
            _seat_one_table(lesson, size, parties[number::count], fill)
        if typed_tables:
            _number_from_one(lesson, last=typed_tables)


def _number_from_one(lesson: Lesson, last: list[Table]) -> None:
    in_order = [table for table in lesson.tables.all() if table not in last] + last
    # No two tables can share a number, even for a moment, so all are first moved out of the way.
    lesson.tables.update(number=F("number") + max(table.number for table in in_order))
    for number, table in enumerate(in_order, start=1):
        lesson.tables.filter(pk=table.pk).update(number=number)


def _unseated_parties(lesson: Lesson, by_team: bool) -> list[Party]:
    alone = []
    teams: dict[int, list[int]] = {}
    for player_id, group_id in lesson.players.taking_part().filter(seat=None).values_list("pk", "user__group"):
        if by_team and group_id:
            teams.setdefault(group_id, []).append(player_id)
        else:
            alone.append(Party(None, [player_id]))
    return alone + [Party(group_id, player_ids) for group_id, player_ids in teams.items()]


def _seat_one_table(lesson: Lesson, size: int, parties: list[Party], fill: bool) -> None:
    table = tables.add(lesson)
    for index, party in enumerate(parties):
        seat = table.seats.create(index=index, group_id=party.group_id)
        lesson.players.filter(pk__in=party.player_ids).update(seat=seat)
    if lesson.about.whole_class:
        return  # A seat is added for whoever comes.
    for index in range(len(parties), size):
        table.seats.create(index=index, bot=fill)


def add_table(lesson: Lesson, typed_names: Sequence[str] = ()) -> None:
    """Add a table with these names, to be played on one screen, or an empty one to be seated by hand."""
    if lesson.about.whole_class:
        raise Illegal(_("In this game, a table is added by itself when the others are full."))
    fewest, most = lesson.about.seats
    labels = [name[:LONGEST_LABEL] for name in typed_names]
    if len(labels) > most:
        raise Illegal(_("A table has at most {most} seats.", most=most))
    if len({names.plain(label) for label in labels}) < len(labels):
        raise Illegal(_("Give each seat a different name."))
    size = max(len(labels), fewest) if labels else most

    with locked_lesson(lesson):
        _refuse_players_names(lesson, labels)
        table = tables.add(lesson)
        for index, label in enumerate(labels):
            table.seats.create(index=index, label=label)
        for index in range(len(labels), size):
            table.seats.create(index=index)


def _refuse_players_names(lesson: Lesson, labels: list[str]) -> None:
    enroll_class(lesson)
    taken = names.of_players(lesson)
    for label in labels:
        if names.plain(label) in taken:
            raise Illegal(_("{name} is already in this lesson. Use Move a student, or type another name.", name=label))


def remove_table(lesson: Lesson, number: int, id_seen: int) -> None:
    """Take away a table that has not started. Those at it are left with no seat."""
    with locked_lesson(lesson):
        if lesson.tables.started().filter(number=number).exists():
            raise Illegal(_("That table has started, so it stays."))
        if lesson.tables.filter(number=number).exclude(pk=id_seen).exists():
            raise Illegal(_("The tables have changed, so none was removed."))
        lesson.tables.filter(number=number).delete()


def close_up(table: Table, starts_at: datetime) -> None:
    """Start a table: drop its empty seats, and add bots if too few are left. One with nobody at it is deleted."""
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

    table.started_at = starts_at
    table.step_at = starts_at
    table.save()


# Seats


def set_bot(lesson: Lesson, seat: Seat, bot: bool) -> None:
    """Hand a seat to a bot, or back to whoever sits there."""
    with locked_lesson(lesson):
        seat = _open_seat(seat)
        if not bot and _needs_a_bot_when_empty(seat) and not seat.players.exists():
            raise Illegal(_("Nobody sits there. Move a student to that seat, and they take over from the bot."))
        if bot:
            _hand_in_draft(seat)
        Seat.objects.filter(pk=seat.pk).update(bot=bot)
        _reschedule_tables_of([seat])


def move_player(lesson: Lesson, player: Player, seat: Seat | None) -> None:
    """The player takes over from a bot or a typed name, or shares the seat."""
    with locked_lesson(lesson):
        if not lesson.players.taking_part().filter(pk=player.pk).exists():
            raise Illegal(_("That student is no longer in this lesson."))
        new_seats = [_open_seat(seat)] if seat else []

        _hand_in_drafts_of([player.pk], staying_in=seat)
        if seat and not seat.players.exists():
            _hand_in_draft(new_seats[0])
        if seat and lesson.tables.filter(pk=seat.table_id, over=True).exists():
            return  # What was handed in has ended the game there.

        old_seats = _stand_up([player.pk], staying_in=seat)
        if seat:
            Player.objects.filter(pk=player.pk).update(seat=seat)
            Seat.objects.filter(pk=seat.pk).update(bot=False)
        _reschedule_tables_of(old_seats + new_seats)


def seat_the_rest(lesson: Lesson) -> None:
    """Give a seat in a whole-class game to everyone who has none."""
    if not lesson.about.whole_class:
        raise Illegal(_("In this game, move students one at a time."))
    with locked_lesson(lesson):
        if lesson.is_finished():
            raise Illegal(_("The game is over."))
        _enroll(lesson)
        joining.seat(lesson, list(lesson.players.values_list("pk", flat=True)))


def dismiss(lesson: Lesson, player_ids: Collection[int]) -> None:
    """Take players out of the lesson, holding its lock. Once it has started they are kept, for its results."""
    _hand_in_drafts_of(player_ids)
    old_seats = _stand_up(player_ids)
    players = lesson.players.filter(pk__in=player_ids)
    if lesson.started_at:
        players.update(gone=True)
    else:
        players.delete()
    _reschedule_tables_of(old_seats)


def _open_seat(seat: Seat) -> Seat:
    """The seat as it is now, if it can still be changed."""
    found = Seat.objects.select_related("table").filter(pk=seat.pk).first()
    if found is None:
        raise Illegal(_("That seat is no longer in this lesson. Choose another."))
    if found.table.over:
        raise Illegal(
            _("The game at table {number} is over, so its seats stay as they are.", number=found.table.number)
        )
    return found


def _hand_in_drafts_of(player_ids: Collection[int], staying_in: Seat | None = None) -> None:
    """These players are about to leave their seats. A teammate who stays can finish the draft instead."""
    for seat in Seat.objects.filter(players__in=player_ids).distinct().order_by("table", "index"):
        if seat != staying_in and not seat.players.exclude(pk__in=player_ids).exists():
            _hand_in_draft(seat)


def _hand_in_draft(seat: Seat) -> None:
    if seat.draft and not seat.bot:
        play.hand_in_draft(seat.table_id, seat.index)


def _stand_up(player_ids: Collection[int], staying_in: Seat | None = None) -> list[Seat]:
    """Take players out of their seats, and return those seats. A finished game keeps the names that it ended with.

    A seat that is left empty goes back to its typed name or else, at a small table in play, to a bot.
    """
    seats = Seat.objects.filter(players__in=player_ids).distinct().select_related("table")
    left = [seat for seat in seats if seat != staying_in]
    for seat in left:
        if seat.table.over and not hasattr(seat, "final_lineup"):
            FinalLineup.objects.create(seat=seat).players.set(seat.players.all())
        seat.players.filter(pk__in=player_ids).update(seat=None)
        if not seat.table.over:
            Seat.objects.filter(pk=seat.pk, players=None).update(bot=_needs_a_bot_when_empty(seat), group=None)
    return left


def _needs_a_bot_when_empty(seat: Seat) -> bool:
    """An empty seat in a whole-class game plays the default, and holds nobody up."""
    return seat.table.size > 0 and not seat.label and not seat.table.lesson.about.whole_class


def _reschedule_tables_of(seats: list[Seat]) -> None:
    """A bot may now be due to move there, or no longer."""
    for table_id in sorted({seat.table_id for seat in seats if seat.table.size and not seat.table.over}):
        reschedule(table_id)


def mark_present(player: Player) -> None:
    """Note that the player has the lesson open, so that the console does not show them as away."""
    if player.seen_within(MARK_PRESENT_EVERY):
        return
    with suppress(OperationalError):  # On a full disk the board can still be shown.
        Player.objects.filter(pk=player.pk).update(seen_at=timezone.now())
        if not player.seen_within(AWAY_AFTER):
            updates.announce(updates.console_channel(player.lesson_id))
