"""A lesson's results, as the rows of a spreadsheet."""

from collections.abc import Iterator, Mapping, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.lessons.models import Lesson
from games.lessons.results import Part, Result, results
from games.pages.own_pages import Cell, own_pages
from games.pages.templatetags.boards import SEAT_LETTERS
from games.pages.wording import words

PARTS = {
    Part.PLAYED: gettext_lazy("Played."),
    Part.PLAYED_SOME: gettext_lazy("Played part of this game. A bot or someone else played the rest."),
    Part.STARTED_LATE: gettext_lazy("Started late. The turns before that were played for them."),
    Part.MISSED_SOME: gettext_lazy("Missed some turns, which the timer played."),
    Part.MISSED_MOST: gettext_lazy("Missed most turns, which the timer played."),
    Part.TEAM_PLAYED: gettext_lazy("Made no move. The place and score are the team's."),
    Part.NEVER_MOVED: gettext_lazy("Made no move. No place or score."),
    Part.LEFT: gettext_lazy("Left this seat before the end. No place or score."),
    Part.NO_SEAT: gettext_lazy("Had no seat in a game."),
}


def result_rows(lesson: Lesson) -> Iterator[list[Cell]]:
    """Teachers' own spreadsheets count on the order of these columns, so add new ones at the end."""
    own = own_pages(lesson.game).columns
    own_headings = own.headings() if own else []
    own_cells = {table.number: own.cells(table) for table in lesson.tables.started()} if own else {}

    yield [
        _("Name"),
        _("School ID"),
        _("Game"),
        _("Table"),
        _("Seat"),
        _("Place"),
        _("Score"),
        _("Moves"),
        _("Missed"),
        _("Finished"),
        _("Notes"),
        _("Seat letter"),
        _("Moves by a bot"),
        _("Moves by others"),
        _("Part played"),
        *own_headings,
    ]
    game = words(lesson.about.name)
    for result in results(lesson):
        cells = [*_cells(result, game), *(_earned(result, own_cells) or [None] * len(own_headings))]
        yield ["" if cell is None else cell for cell in cells]


def _earned(result: Result, by_table: Mapping[int, Mapping[int, Sequence[Cell]]]) -> Sequence[Cell]:
    """A game's own figures go with the place."""
    if result.table is None or result.seat is None or result.place is None:
        return []
    return by_table.get(result.table, {}).get(result.seat, [])


def _cells(result: Result, game: str) -> list[Cell]:
    return [
        result.person.name,
        result.person.school_id,
        game,
        result.table,
        result.seat_name,
        result.place,
        result.score,
        result.moves_made,
        result.moves_missed,
        {True: _("yes"), False: _("no"), None: ""}[result.finished],
        _notes(result),
        "" if result.seat is None else SEAT_LETTERS[result.seat],
        result.moves_by_bot,
        result.moves_by_others,
        str(PARTS[result.part]),
    ]


def _notes(result: Result) -> str:
    notes = [words(result.remarks)]
    for number, maker in result.others_worksheets:
        notes.append(_("(Worksheet {number} was handed in by {maker}.)").format(number=number, maker=maker))
    return " ".join(notes)
