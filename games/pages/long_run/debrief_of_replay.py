"""A replay of a history, beside the first time through it."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.lessons import long_run, practicing
from games.lessons.models import Table
from games.pages.long_run.dashboard_figures import in_dollars
from games.pages.long_run.debrief_figures import part_names
from games.pages.long_run.spread import dollars_by_year
from games.rules.long_run.books import column_of
from games.rules.long_run.debrief import split_of
from smg.common.charts import growth_chart


class Compared(NamedTuple):
    label: str
    first: str
    again: str


class BothTimes(NamedTuple):
    parts: list[Compared]
    score: Compared
    chart: SafeString
    ended_sooner: bool  # The replay was stopped before it had played as many years.
    first_debrief: str  # its address, or empty if the player has left that class


def both_times(table: Table, seat: int) -> BothTimes | None:
    """None unless there is a first time to compare with."""
    first_time = practicing.first_time(table.lesson)
    if first_time is None:
        return None
    first_game = long_run.game_at(first_time.table)
    game = long_run.game_at(table)
    first = split_of(first_game.books, column_of(first_time.seat))
    again = split_of(game.books, column_of(seat))

    lines = {
        "again": dollars_by_year(game, column_of(seat)),
        "rival": dollars_by_year(first_game, column_of(first_time.seat)),  # in the style of the line to beat
    }
    first_lesson = first_time.table.lesson
    can_open = first_lesson.players.taking_part().filter(user=table.lesson.facilitator_id).exists()
    return BothTimes(
        parts=[_compared(*part) for part in zip(part_names(), first, again, strict=True)],
        score=_compared(_("Your score"), sum(first), sum(again)),
        chart=growth_chart(lines, game.years, _("Your score the first time and this time, year by year")),
        ended_sooner=len(game.books.past) < len(first_game.books.past),
        first_debrief=reverse("table_debrief", args=[first_lesson.pk, first_time.table.number]) if can_open else "",
    )


def _compared(label: str, first: int, again: int) -> Compared:
    return Compared(label, in_dollars(first), in_dollars(again))
