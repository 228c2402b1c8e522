"""Finding a seat for someone who comes to a whole-class game, before it starts or during play."""

from collections.abc import Collection

from games.engine.game import CALL_TIME, JOIN
from games.lessons import replay, tables
from games.lessons.locking import locked_table, reschedule
from games.lessons.models import Lesson, Logged, Player, Seat, Table


def seat(lesson: Lesson, player_ids: Collection[int]) -> None:
    """Seat those of these players who have no seat, unless the game is over. Hold the lesson's lock."""
    if lesson.is_finished():
        return
    for player in lesson.players.taking_part().filter(pk__in=player_ids, seat=None).select_related("user"):
        place = _teams_seat(lesson, player) or _empty_seat_for(lesson, player) or _new_seat(lesson)
        Player.objects.filter(pk=player.pk).update(seat=place)
        if place.table.size:
            reschedule(place.table_id)


def _teams_seat(lesson: Lesson, player: Player) -> Seat | None:
    if player.user is None or player.user.group_id is None:
        return None
    return Seat.objects.at(lesson).filter(table__over=False, group=player.user.group_id).first()


def _empty_seat_for(lesson: Lesson, player: Player) -> Seat | None:
    """The one that they left, or else one that has never been played by or for anybody."""
    unused = []
    for empty in Seat.objects.at(lesson).filter(table__over=False, players=None).select_related("table"):
        moves = empty.table.log.filter(seat=empty.index)
        occupants = [logged.seated for logged in moves if logged.seated]
        if occupants and player.pk in occupants[-1]:
            Seat.objects.filter(pk=empty.pk).update(bot=False)
            return empty
        if not occupants and not empty.bot and all(logged.by == Logged.By.TIMER for logged in moves):
            unused.append(empty)
    return unused[0] if unused else None


def _new_seat(lesson: Lesson) -> Seat:
    open_tables = list(lesson.tables.filter(over=False))
    for table in open_tables:
        if table.seats.count() < lesson.about.most_seats:
            return _add_seat(table)

    table = tables.add(lesson)
    first_seat = table.seats.create(index=0)
    if lesson.started_at:
        _start_level_with(table, open_tables[0])
    return first_seat


def _add_seat(table: Table) -> Seat:
    if table.size:
        with locked_table(table.pk) as locked:
            locked.play(None, JOIN, Logged.By.FACILITATOR)
            locked.table.size += 1
            locked.table.late_seats += 1
            locked.table.undone = []  # The moves that Redo would put back have none for this seat.
            return _next_seat_row(table)
    return _next_seat_row(table)


def _next_seat_row(table: Table) -> Seat:
    return table.seats.create(index=table.seats.count())


def _start_level_with(table: Table, full_table: Table) -> None:
    """Start a table of one empty seat, and play the default until it has reached the same turn."""
    table.size = 1
    table.started_at = full_table.started_at
    table.step_at = table.lesson.timer_now()
    table.save()

    ahead = replay.state_of(full_table)
    with locked_table(table.pk) as locked:
        while locked.game.round < ahead.round:
            locked.play_default(0)
        if ahead.time_called:
            locked.play(None, CALL_TIME, Logged.By.FACILITATOR)
