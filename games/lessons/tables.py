"""Adding a table to a lesson."""

import secrets

from games.engine.moves import Illegal
from games.engine.words import gettext as _
from games.lessons.models import Lesson, Table

MOST_TABLES = 100


def add(lesson: Lesson) -> Table:
    """It has no seats yet. The tables of a whole-class game share a seed, so that everyone has the same luck."""
    if lesson.tables.count() >= MOST_TABLES:
        raise Illegal(_("A lesson can have {most} tables.", most=MOST_TABLES))

    last = lesson.tables.last()
    number = last.number + 1 if last else 1
    seed = last.seed if last and lesson.about.whole_class else secrets.token_hex(16)
    return lesson.tables.create(number=number, seed=seed)
