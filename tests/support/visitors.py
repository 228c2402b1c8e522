"""The kinds of visitor, and the patterns of what they get from a route."""

from typing import NamedTuple

LET_IN = "let in"
FORBIDDEN = "403"
NOT_FOUND = "404"
SIGN_IN = "asked to sign in"


class Access(NamedTuple):
    """What each visitor gets. Unless a pattern says otherwise, they do not find the thing at all."""

    student: str = NOT_FOUND  # Ada, whose team, class and competition the addresses name
    rival: str = NOT_FOUND  # on another team in her class
    outsider: str = NOT_FOUND  # a student of another teacher
    teacher: str = NOT_FOUND  # Ada's, who made the competition
    other_teacher: str = NOT_FOUND
    stranger: str = SIGN_IN  # who is not signed in
    coordinator: str = NOT_FOUND  # of the competition's program
    other_coordinator: str = NOT_FOUND


def everyone(outcome):
    return Access(*[outcome] * len(Access._fields))


def adults(**outcomes):
    """Every student is turned away."""
    return Access(student=FORBIDDEN, rival=FORBIDDEN, outsider=FORBIDDEN, **outcomes)


ANYONE = everyone(LET_IN)
SIGNED_IN = everyone(LET_IN)._replace(stranger=SIGN_IN)
ADULTS = adults(teacher=LET_IN, other_teacher=LET_IN, coordinator=LET_IN, other_coordinator=LET_IN)
# Only the holder of a secret link or token.
NOBODY = everyone(NOT_FOUND)
# Everyone who can see the competition.
MEMBERS = Access(student=LET_IN, rival=LET_IN, teacher=LET_IN, coordinator=LET_IN)
# The team's students, its teacher and the coordinator.
TEAM = Access(student=LET_IN, teacher=LET_IN, coordinator=LET_IN)
# Only the team's students.
TRADERS = Access(student=LET_IN, teacher=FORBIDDEN, coordinator=FORBIDDEN)
# Whoever runs the competition. A page turns students away before it looks for anything.
OWNER_PAGE = adults(teacher=LET_IN, coordinator=LET_IN)
# The same in the API, which looks first.
OWNER_CALL = Access(student=FORBIDDEN, rival=FORBIDDEN, teacher=LET_IN, coordinator=LET_IN)
# The same, for a call about one team.
OWNER_OF_TEAM = Access(student=FORBIDDEN, teacher=LET_IN, coordinator=LET_IN)
# The teacher whose class, market or lesson it is.
TEACHER = adults(teacher=LET_IN)
# The program's coordinator.
COORDINATOR = adults(coordinator=LET_IN)
# Whoever runs the site, who is none of these.
OPERATOR = everyone(FORBIDDEN)._replace(stranger=SIGN_IN)
# The students at a lesson.
PLAYERS = Access(student=LET_IN, rival=LET_IN)
# Those students, and their teacher.
AT_THE_LESSON = Access(student=LET_IN, rival=LET_IN, teacher=LET_IN)
# Everyone ends at the sign-in page.
SIGNS_OUT = everyone(SIGN_IN)
# The competition's students.
STUDENTS_IN_IT = Access(student=LET_IN, rival=LET_IN, teacher=FORBIDDEN, coordinator=FORBIDDEN)
# The teacher who made the competition, and not the coordinator.
PERSONAL_OWNER_PAGE = adults(teacher=LET_IN, coordinator=FORBIDDEN)
# The same in the API.
PERSONAL_OWNER_CALL = Access(student=FORBIDDEN, rival=FORBIDDEN, teacher=LET_IN, coordinator=FORBIDDEN)
