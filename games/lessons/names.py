"""Making sure that no two players in a lesson go by the same name."""

import unicodedata
from collections import Counter

from django.utils.translation import gettext as _

from accounts.models import User
from games.lessons.models import Lesson, Player, Seat

MOST_SURNAME_LETTERS = 3  # that the room is shown. Namesakes whom these do not tell apart are numbered.


def plain(name: str) -> str:
    """The same for names that differ only in case, spacing, punctuation, accents or unseen characters."""
    return "".join(letter for letter in unicodedata.normalize("NFKD", name).casefold() if _counts(letter))


def _counts(letter: str) -> bool:
    """Letters, vowel signs, digits and symbols do."""
    return unicodedata.category(letter).startswith(("L", "Mc", "N", "S"))


def tell_apart(lesson: Lesson) -> None:
    """Give each student the shortest name that nobody else has: Emma Sm and Emma St, or else Emma S 1 and Emma S 2."""
    players = list(lesson.players.select_related("user"))
    students = {player: player.user for player in players if player.user and player.user.is_student}
    nicknames = [plain(player.nickname) for player in players if player.nickname]
    lengths = range(1, MOST_SURNAME_LETTERS + 1)
    uses = {length: Counter(nicknames + [_cut(user, length) for user in students.values()]) for length in lengths}

    changed = []
    numbered: Counter[str] = Counter()
    for player, user in students.items():
        letters = next((length for length in lengths if uses[length][_cut(user, length)] == 1), None)
        number = None
        if letters is None:
            letters = 1
            numbered[_cut(user, 1)] += 1
            number = numbered[_cut(user, 1)]

        if (player.surname_letters, player.namesake_number) != (letters, number):
            player.surname_letters = letters
            player.namesake_number = number
            changed.append(player)
    Player.objects.bulk_update(changed, ["surname_letters", "namesake_number"])


def _cut(student: User, surname_letters: int) -> str:
    return plain(student.first + student.last[:surname_letters])


def of_players(lesson: Lesson) -> set[str]:
    """The `plain` names that the room and the export know the lesson's students and guests by."""
    taken = []
    for player in lesson.players.select_related("user"):
        taken.append(player.name)
        if player.user:
            taken += [player.user.first + player.user.last[:1], str(player.user)]
    return {plain(name) for name in taken}


def not_for_guests(lesson: Lesson) -> set[str]:
    """The `plain` names of the lesson's students, teams, typed seats and bots."""
    taken = []
    for player in lesson.players.select_related("user").filter(nickname=""):
        taken.append(player.name)
        if player.user:
            taken += [player.user.first, player.user.first + player.user.last[:1], str(player.user)]
    for label, team in Seat.objects.at(lesson).values_list("label", "group__name"):
        taken += [label, team or ""]
    for number in range(1, lesson.about.most_seats + 1):
        taken += [_("Bot {number}").format(number=number), _("Seat {number}").format(number=number)]
    return {plain(name) for name in taken}
