"""How each person in a lesson did, going by the moves that they really made."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from django.db.models import Prefetch

from accounts import classes
from games.engine.game import Game
from games.engine.words import Words
from games.lessons import movers, replay
from games.lessons.models import BY_A_PERSON, Lesson, Logged, Player, Seat, Table
from games.lessons.movers import TYPED_NAME, Players, Tally


class Part(Enum):
    """The part that someone had in a seat's game."""

    PLAYED = auto()
    PLAYED_SOME = auto()  # A bot made some of its moves, or someone did who sat there without them.
    # These three are for a whole-class game, which goes on without anyone who is not there.
    STARTED_LATE = auto()
    MISSED_SOME = auto()
    MISSED_MOST = auto()
    TEAM_PLAYED = auto()  # They made no move, but sat with a teammate who did.
    NEVER_MOVED = auto()
    LEFT = auto()
    NO_SEAT = auto()


EARN_A_PLACE = (Part.PLAYED, Part.PLAYED_SOME, Part.STARTED_LATE, Part.MISSED_SOME, Part.MISSED_MOST, Part.TEAM_PLAYED)
HAND_IN = "hand_in"  # the move that hands in a worksheet


class Person(NamedTuple):
    name: str
    school_id: str = ""


class OthersWorksheet(NamedTuple):
    """One of a seat's worksheets that is not this person's work."""

    number: int  # among the seat's, from 1
    maker: str


class Result(NamedTuple):
    """How one person did in one seat. What does not apply to them is None."""

    person: Person
    part: Part
    table: int | None = None
    seat: int | None = None
    seat_name: str = ""
    finished: bool | None = None
    moves_made: int = 0
    moves_missed: int = 0  # which the timer made for them
    moves_by_bot: int = 0
    moves_by_others: int = 0
    place: int | None = None
    score: int | None = None
    remarks: Words = ""
    others_worksheets: Sequence[OthersWorksheet] = ()


def results(lesson: Lesson) -> Iterator[Result]:
    """One for each seat that a student, guest or typed name has had, and one for each player who has had none."""
    players = movers.players_of(lesson)
    classes.tell_apart(player.user for player in players.values() if player.user)
    listed = {pk: player for pk, player in players.items() if player.admitted and not player.is_erased}

    have_a_result = set()
    for table in lesson.tables.started().prefetch_related(Prefetch("seats", Seat.objects.with_names())):
        for person, result in _results_at(table, listed):
            have_a_result.add(person)
            yield result

    for player in listed.values():
        is_a_removed_guest = player.gone and player.user is None
        if player.pk not in have_a_result and not is_a_removed_guest:
            yield Result(_person(player), Part.NO_SEAT)


def places_at(table: Table, game: Game) -> dict[int, int]:
    """The place of each seat that has one. In a whole-class game, only seats in which a person has moved compete."""
    if not game.about.whole_class:
        return dict(enumerate(game.places()))

    moves = table.log.filter(by__in=BY_A_PERSON, seat__lt=len(game.seats))
    played = moves.order_by("seat").values_list("seat", flat=True).distinct()
    merits = {seat: game.merit(seat) for seat in played if seat is not None}
    best_first = sorted(merits.values(), reverse=True)
    return {seat: best_first.index(merit) + 1 for seat, merit in merits.items()}


def _results_at(table: Table, players: Players) -> Iterator[tuple[int, Result]]:
    game = replay.state_of(table)
    seats = list(table.seats.all())
    log = list(table.log.filter(number__lte=table.moves))
    places = places_at(table, game)
    for seat, tally in zip(seats, movers.tallies(log, seats), strict=True):
        worksheets = [logged for logged in log if logged.seat == seat.index and logged.name == HAND_IN]
        for person in sorted({*movers.in_seat_at_end(seat), *tally.present_for, *tally.missed}):
            if person == TYPED_NAME or person in players:
                result = _result(person, seat, tally, game, places, players)
                if result.part == Part.PLAYED and game.about.whole_class:
                    result = result._replace(part=_attendance(seat, log, game))
                if result.remarks:
                    others = [
                        OthersWorksheet(number, movers.maker_of(logged, seats, players))
                        for number, logged in enumerate(worksheets, start=1)
                        if logged.by == Logged.By.BOT or person not in movers.in_seat_for(logged, seat)
                    ]
                    result = result._replace(others_worksheets=others)
                yield person, result


def _result(person: int, seat: Seat, tally: Tally, game: Game, places: dict[int, int], players: Players) -> Result:
    part = _part(person, seat, tally)
    result = Result(
        person=Person(seat.label) if person == TYPED_NAME else _person(players[person]),
        part=part,
        table=seat.table.number,
        seat=seat.index,
        seat_name=movers.name_of([person], seat, players) if part == Part.LEFT else seat.name,
        finished=game.over,
        moves_made=tally.made[person],
        moves_missed=tally.missed[person],
        moves_by_bot=tally.by_bot,
        moves_by_others=tally.by_people - tally.made[person],
    )
    if part not in EARN_A_PLACE:
        return result
    index = seat.index
    return result._replace(place=places.get(index), score=game.wealth(index), remarks=game.remarks(index))


def _part(person: int, seat: Seat, tally: Tally) -> Part:
    if person not in movers.in_seat_at_end(seat):
        return Part.LEFT
    if not tally.present_for[person]:
        return Part.NEVER_MOVED
    if not tally.made[person]:
        return Part.TEAM_PLAYED
    if tally.by_bot or tally.present_for[person] < tally.by_people:
        return Part.PLAYED_SOME
    return Part.PLAYED


def _attendance(seat: Seat, log: Sequence[Logged], game: Game) -> Part:
    """In a whole-class game every seat has one move a turn, from when it joins."""
    was_chosen = [logged.is_a_persons for logged in log if logged.seat == seat.index]
    turns_seated = len(was_chosen) + (seat.index in game.waiting())
    first_seats_turns = sum(logged.seat == 0 for logged in log) + (0 in game.waiting())
    was_chosen = [False] * (first_seats_turns - turns_seated) + was_chosen

    since_starting = was_chosen[was_chosen.index(True) :]
    if since_starting.count(False) > since_starting.count(True):
        return Part.MISSED_MOST
    if not was_chosen[0]:
        return Part.STARTED_LATE
    return Part.PLAYED if all(was_chosen) else Part.MISSED_SOME


def _person(player: Player) -> Person:
    return Person(player.user.label, player.user.sis_id) if player.user else Person(player.nickname)
