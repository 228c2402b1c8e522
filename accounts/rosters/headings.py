"""What the headings of class lists mean, as school systems export them and as teachers type them."""

import re
import unicodedata
from functools import cache

# Each heading is given as its `key`, and the preferred one comes first.
FIRST = "firstname firstnames first givenname givennames forename forenames namefirst fname prenom vorname voornaam"
LAST = (
    "lastname lastnames last familyname surname surnames namelast lname lastinitial "
    "apellido apellidos nomdefamille nachname familienname achternaam sobrenome cognome"
)
# These can stand for a whole name, or for the part that the other name column lacks.
BARE_NAME = "name names nombre nombres nom nome naam"
NAME = (
    f"studentname student fullname {BARE_NAME} students studentnames sortablename "
    "lastfirst lastnamefirstname firstandlastname pupil learner"
)
TEAM = "team teamname teams teamnumber teamno group groupname groups groupnumber groupno equipo equipe"
SCHOOL_ID = (
    "identifier studentnumber studentnum studentno sisuserid sisid idnumber orgdefinedid uniqueuserid "
    "sourcedid studentid stuid pupilid pupilnumber admissionnumber otherid localid localstudentid permid schoolid id"
)
MEANINGS = {
    "first": FIRST.split(),
    "last": LAST.split(),
    "name": NAME.split(),
    "team": TEAM.split(),
    "sis_id": SCHOOL_ID.split(),
    "role": ["role", "rolename"],
    "enabled": ["enableduser", "availability", "active"],
    "status": ["status", "enrollmentstatus"],
    "canvas": ["sisloginid", "canvasuserid"],
}
NAME_PARTS = ("name", "first", "last")

# What can come before a heading without changing its meaning, as in "Student first name".
WHOSE = ("", "student", "students", "stu", "pupil", "pupils", "learner", "child", "childs")
PRIVATE = re.compile(
    r"e-?mail|birth|gender|ethnic|phone|address|password|grade|score|points|percent|comment|contact|parent|guardian"
    r"|medical|allerg|disab|language|\b(dob|age|sex|race|ssn|zip|sms|mobile|cell|gpa|iep|ell|frl|504|notes?)\b"
)
# These can look like names or IDs, and are plainly something else.
SOMETHING_ELSE = re.compile(
    r"user ?name|nickname|middle|login|locker|room|course|section|class|teacher|period|year|date|time|total"
    r"|access|modified"
)


@cache
def _meaning_of_each_key() -> dict[str, str]:
    found = {}
    for known_meaning, keys in MEANINGS.items():
        found.update(dict.fromkeys(keys, known_meaning))
    return found


def key(heading: str) -> str:
    """The same for "Student #", "student.studentNumber" and "STUDENT NUMBER (required)"."""
    plain = unicodedata.normalize("NFKD", heading.lower())
    plain = re.sub(r"(?<=[a-z]) ?#", "number", plain)
    known = _meaning_of_each_key()
    for spelling in (plain, plain.partition("(")[0]):
        letters = re.sub(r"[^a-z0-9]", "", spelling)
        for whose in WHOSE:
            shortened = letters.removeprefix(whose).removeprefix("legal")
            if shortened in known:
                return shortened
    return re.sub(r"[^a-z0-9]", "", plain)


def meaning(heading: str) -> str | None:
    """One of MEANINGS, or None for a heading that we do not know."""
    return _meaning_of_each_key().get(key(heading))


def columns_meaning(wanted: str, headings: list[str]) -> list[int]:
    """The columns whose headings have that meaning, the preferred one first."""
    keys = [key(heading) for heading in headings]
    found = [column for column, known in enumerate(keys) if known in MEANINGS[wanted]]
    return sorted(found, key=lambda column: MEANINGS[wanted].index(keys[column]))


def puts_last_name_first(heading: str) -> bool:
    return bool(re.search(r"(last|surname|family).*(first|given|forename)", heading.lower()))


def is_private(heading: str) -> bool:
    """Whether it heads something about a child that this site has no use for."""
    return meaning(heading) is None and bool(PRIVATE.search(_words(heading)))


def is_something_else(heading: str) -> bool:
    return is_private(heading) or bool(SOMETHING_ELSE.search(_words(heading)))


def weight(cells: list[str]) -> int:
    """How much a row looks like the headings of a class list. Titles and labels above those weigh less."""
    meanings = [meaning(cell) for cell in cells if cell]
    has_names = any(found in NAME_PARTS for found in meanings)
    if len(meanings) == 1:
        return 1 if has_names or "sis_id" in meanings else 0
    if not (has_names or "sis_id" in meanings or "team" in meanings):
        return 0

    known = [found for found in meanings if found]
    tie_break = 1 if has_names else 0
    return 2 * len(known) + tie_break


def _words(heading: str) -> str:
    return heading.lower().replace("_", " ")
