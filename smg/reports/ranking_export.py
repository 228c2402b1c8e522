"""A ranking as rows for a file."""

from collections.abc import Callable, Iterator
from typing import Any

from django.core.exceptions import ValidationError

from accounts.models import User
from smg.reports.selections import Line, Standings, with_names
from smg.rules.money import cents_decimal, percent_decimal
from smg.trading import access
from smg.trading.models import Competition

ROWS_AT_ONCE = 2000
MOST_EXPORTED = 20_000
HEADINGS = [
    *("Rank", "Team", "School", "Region", "Division"),
    *("Equity", "Return (%)", "Against the index (%)", "Places gained in a week"),
    *("Class", "Teacher", "Town", "Team ID", "Class ID"),
]


def sees_every_class(competition: Competition, runs: bool) -> bool:
    """In a program, only those who run it see the names of classes that are not their own."""
    return runs or not competition.program_id


def export_rows(standings: Standings, user: User) -> Iterator[list[Any]]:
    """A nation's rows take many seconds, so they are only for those who run it."""
    runs = access.runs(user, standings.competition)
    if len(standings) > MOST_EXPORTED and not runs:
        raise ValidationError(f"An export holds at most {MOST_EXPORTED:,} teams. Choose a region or a school first.")
    if sees_every_class(standings.competition, runs):
        return _rows(standings, lambda line: True)
    own = {user.classroom_id} if user.is_student else set(user.taught().values_list("pk", flat=True))
    return _rows(standings, lambda line: line.classroom_id in own)


def _rows(standings: Standings, sees_class: Callable[[Line], bool]) -> Iterator[list[Any]]:
    yield HEADINGS
    for start in range(0, len(standings), ROWS_AT_ONCE):
        for line in with_names(standings.figures(standings.teams[start : start + ROWS_AT_ONCE])):
            shown = sees_class(line)
            yield [
                line.place,
                line.name,
                line.school,
                line.region,
                line.division,
                cents_decimal(line.equity),
                percent_decimal(line.percent_return),
                percent_decimal(line.vs_benchmark),
                line.moved,
                line.classroom if shown else None,
                line.teacher if shown else None,
                line.town,
                line.team,
                line.classroom_id if shown else None,
            ]
