"""Who made a table's moves, as its log has it. Who sits in a seat now is another matter."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from games.engine.game import JOIN
from games.lessons.models import Lesson, Logged, Player, Seat

# A person is a player's id, or one of these.
TYPED_NAME = 0  # the seat's label
UNKNOWN = -1  # someone whom an earlier version did not record

Players = Mapping[int, Player]


def players_of(lesson: Lesson) -> dict[int, Player]:
    """Everyone whom the lesson's logs can name, by id."""
    return {player.pk: player for player in lesson.players.select_related("user")}


def in_seat_for(logged: Logged, seat: Seat) -> list[int]:
    """The people who were in the seat when this move was made."""
    if logged.seated:
        return list(logged.seated)
    if seat.label and logged.by != Logged.By.PLAYER:
        return [TYPED_NAME]
    return [UNKNOWN] if logged.is_a_persons else []


def credited_with(logged: Logged, seat: Seat) -> list[int]:
    """Who made the move, or whom it was made for. Teammates at the shared screen make a move together."""
    return [logged.player_id] if logged.player_id else in_seat_for(logged, seat)


@dataclass
class Tally:
    """The moves of one seat."""

    by_people: int = 0
    by_bot: int = 0
    by_timer: int = 0
    # These three count by person.
    made: Counter[int] = field(default_factory=Counter)
    missed: Counter[int] = field(default_factory=Counter)  # The timer made them.
    present_for: Counter[int] = field(default_factory=Counter)  # They or a teammate made them.

    def add(self, logged: Logged, seat: Seat) -> None:
        if logged.is_a_persons:
            self.by_people += 1
            self.made.update(credited_with(logged, seat))
            self.present_for.update(in_seat_for(logged, seat))
        elif logged.by == Logged.By.TIMER:
            self.by_timer += 1
            self.missed.update(credited_with(logged, seat))
        else:
            self.by_bot += 1


def tallies(log: Iterable[Logged], seats: Sequence[Seat]) -> list[Tally]:
    """In seat order."""
    found = [Tally() for _seat in seats]
    for logged in log:
        if logged.seat is not None:
            found[logged.seat].add(logged, seats[logged.seat])
    return found


def in_seat_at_end(seat: Seat) -> list[int]:
    """Or so far, if the game goes on."""
    people = [player.pk for player in seat.people]
    return people or ([TYPED_NAME] if seat.label else [])


# Their names, as the room sees them


def name_of(people: Iterable[int], seat: Seat, players: Players) -> str:
    return " & ".join(_name_of_one(person, seat, players) for person in people)


def _name_of_one(person: int, seat: Seat, players: Players) -> str:
    if person == TYPED_NAME:
        return seat.label
    return players[person].name if person in players else _("Someone who left")


def maker_of(logged: Logged, seats: Sequence[Seat], players: Players) -> str:
    """To follow the word "by": "Ada E", "a bot" or "the timer for Ada E"."""
    if logged.seat is None and logged.name == JOIN.name:
        return _("someone who joined late")
    if logged.seat is None:
        return _("the clock") if logged.by == Logged.By.TIMER else _("the teacher")

    seat = seats[logged.seat]
    name = name_of(credited_with(logged, seat), seat, players)
    if logged.by == Logged.By.BOT:
        return _("a bot for {name}").format(name=name) if name else _("a bot")
    if logged.by == Logged.By.TIMER:
        return _("the timer for {name}").format(name=name) if name else _("the timer")
    return name


def seat_names_at(move: int, log: Sequence[Logged], seats: Sequence[Seat], players: Players) -> list[str]:
    """What to call each seat just after that move: by who played its latest move, or else its first."""
    names = []
    for seat in seats:
        own_moves = [logged for logged in log if logged.seat == seat.index]
        so_far = [logged for logged in own_moves if logged.number <= move] or own_moves[:1]
        names.append(_seat_name_for(so_far[-1], seat, players) if so_far else seat.name)
    return names


def _seat_name_for(logged: Logged, seat: Seat, players: Players) -> str:
    people = in_seat_for(logged, seat)
    if not people and logged.by == Logged.By.TIMER:
        return _("Seat {number}").format(number=seat.index + 1)
    if not people:
        return _("Bot {number}").format(number=seat.index + 1)
    name = seat.name if people == in_seat_at_end(seat) else name_of(people, seat, players)
    return _("{name} (bot)").format(name=name) if logged.by == Logged.By.BOT else name
