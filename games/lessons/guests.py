"""Guests, who have a nickname and no account: asking to join, being let in, coming back and being removed."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from games.engine.moves import Illegal
from games.engine.words import gettext as _
from games.lessons import joining, names, seating
from games.lessons.locking import locked_lesson
from games.lessons.models import BY_A_PERSON, Lesson, Logged, Player, Seat

MOST_PLAYERS = 200


def known_by(session_id: int) -> Q:
    """Finds the guest for whom a browser keeps this id. Once they come back on another, the first finds nobody."""
    return ~Q(nickname="") & (Q(pk=session_id, came_back_as=None) | Q(came_back_as=session_id))


# What a guest does


def join_by_code(code: str, nickname: str) -> Player:
    lesson = Lesson.objects.with_code(code).open_to_guests().first()
    if lesson is None:
        raise Illegal(_("No open lesson has that code. Check it with your teacher."))
    return ask_to_join(lesson, nickname)


def ask_to_join(lesson: Lesson, nickname: str) -> Player:
    """Add a guest, who sees nothing until they are admitted. With an earlier guest's name, they ask to come back."""
    with locked_lesson(lesson):
        namesakes = _guests_called(lesson, nickname)
        if len(namesakes) == 1 and namesakes[0].admitted:
            return lesson.players.create(nickname=namesakes[0].nickname, admitted=False, claims_to_be=namesakes[0])

        if lesson.players.filter(gone=False).count() >= MOST_PLAYERS:
            raise Illegal(_("This lesson is full."))
        _check_nickname(lesson, nickname, namesakes)
        return lesson.players.create(nickname=nickname, admitted=False)


def stop_asking(session_id: int) -> None:
    """A guest who leaves before being let in frees the nickname."""
    guest = Player.objects.filter(known_by(session_id), admitted=False).first()
    if guest:
        with locked_lesson(guest.lesson):
            Player.objects.filter(pk=guest.pk, admitted=False).delete()


def _guests_called(lesson: Lesson, nickname: str) -> list[Player]:
    return [guest for guest in lesson.players.guests() if names.plain(guest.nickname) == names.plain(nickname)]


def _check_nickname(lesson: Lesson, nickname: str, namesakes: list[Player]) -> None:
    if not names.plain(nickname):
        raise Illegal(_("A nickname needs a letter or a number."))
    seating.enroll_class(lesson)
    if namesakes or names.plain(nickname) in names.not_for_guests(lesson):
        raise Illegal(_("Someone has that nickname. Choose another."))


# What the facilitator does


def admit(lesson: Lesson, guest_id: int) -> None:
    """Let a waiting guest in, or back in. A guest who is no longer waiting is left alone."""
    with locked_lesson(lesson):
        asking = lesson.players.filter(pk=guest_id, admitted=False).first()
        if asking is None:
            return

        guest = asking.claims_to_be or asking
        if asking.claims_to_be:
            guest.came_back_as = asking.pk
            asking.delete()
        guest.admitted = True
        guest.gone = False
        guest.save()

        if lesson.about.whole_class:
            joining.seat(lesson, [guest.pk])
            return
        seat = guest.seat or _seat_they_left(guest) or _unplayed_seats(lesson).first()
        if seat and not seat.table.over:
            seating.move_player(lesson, guest, seat)


def admit_all(lesson: Lesson, last_seen_id: int) -> None:
    """Admit the waiting newcomers up to this one. The facilitator has not seen the nicknames of any who asked later."""
    with locked_lesson(lesson):
        for guest in lesson.players.filter(admitted=False, claims_to_be=None, pk__lte=last_seen_id):
            admit(lesson, guest.pk)


def _empty_seats(lesson: Lesson) -> QuerySet[Seat]:
    return Seat.objects.at(lesson).filter(table__over=False, players=None, label="")


def _unplayed_seats(lesson: Lesson) -> QuerySet[Seat]:
    """Empty seats in which only bots and the timer have moved."""
    moves = Logged.objects.filter(table=OuterRef("table"), seat=OuterRef("index"))
    played = Exists(moves.filter(by__in=BY_A_PERSON))
    return _empty_seats(lesson).filter(~played).order_by("index", "table__number")


def _seat_they_left(guest: Player) -> Seat | None:
    """An empty seat in which the last move that a person made was this guest's."""
    for seat in _empty_seats(guest.lesson):
        last = seat.table.log.filter(seat=seat.index, by__in=BY_A_PERSON).last()
        if last and guest.pk in last.seated:
            return seat
    return None


def rename(lesson: Lesson, guest_id: int, nickname: str) -> None:
    """Their moves stay theirs, under the new name. A removed guest can be renamed too, for the results."""
    with locked_lesson(lesson):
        guest = lesson.players.guests().filter(pk=guest_id, admitted=True).first()
        if guest is None:
            raise Illegal(_("That guest is no longer in this lesson."))
        same_guest = [guest, *guest.claims.all()]
        others = [namesake for namesake in _guests_called(lesson, nickname) if namesake not in same_guest]
        _check_nickname(lesson, nickname, others)
        lesson.players.filter(Q(pk=guest.pk) | Q(claims_to_be=guest)).update(nickname=nickname)
        names.tell_apart(lesson)


def remove(lesson: Lesson, guest_id: int) -> None:
    """Refuse a guest who is waiting, or put out one who was let in. Any moves that they made stay theirs."""
    with locked_lesson(lesson):
        guest = lesson.players.guests().filter(pk=guest_id).first()
        if guest is None:
            return
        if guest.admitted:
            seating.dismiss(lesson, [guest.pk])
        else:
            guest.delete()
        names.tell_apart(lesson)
