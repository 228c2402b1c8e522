"""A ranking as rows for a file."""

from collections.abc import Iterator
from decimal import Decimal

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts.models import User
from smg.reports.rankings.standing import Standing
from smg.reports.rankings.standings import Standings
from smg.rules.money import cents_decimal, percent_decimal
from smg.trading import access
from smg.trading.models import Competition

MOST_EXPORTED = 20_000

Cell = str | int | Decimal | None


def sees_every_class(competition: Competition, runs: bool) -> bool:
    """In a program, only those who run it see the names of classes that are not their own."""
    return runs or not competition.program_id


def export_rows(standings: Standings, user: User) -> Iterator[list[Cell]]:
    """The headings, then a row for each team. A nation's take many seconds, so those are only for who runs it."""
    runs = access.runs(user, standings.competition)
    if len(standings) > MOST_EXPORTED and not runs:
        message = _("An export holds at most {most:,} teams. Choose a region or a school first.")
        raise ValidationError(message.format(most=MOST_EXPORTED))

    if sees_every_class(standings.competition, runs):
        return _rows(standings, visible_classes=None)
    if user.is_student:
        return _rows(standings, {user.classroom_id})
    return _rows(standings, set(user.taught().values_list("pk", flat=True)))


def _rows(standings: Standings, visible_classes: set[int | None] | None) -> Iterator[list[Cell]]:
    yield _headings()
    for standing in standings:
        yield _row(standing, with_class=visible_classes is None or standing.team.classroom_id in visible_classes)


def _headings() -> list[Cell]:
    return [
        _("Rank"),
        _("Team"),
        _("School"),
        _("Region"),
        _("Division"),
        _("Equity"),
        _("Return (%)"),
        _("Against the index (%)"),
        _("Places gained in a week"),
        _("Class"),
        _("Teacher"),
        _("Town"),
        _("Team ID"),
        _("Class ID"),
    ]


def _row(standing: Standing, *, with_class: bool) -> list[Cell]:
    team = standing.team
    return [
        standing.place,
        team.name,
        team.school,
        team.region,
        team.division,
        cents_decimal(standing.equity),
        percent_decimal(standing.percent_return),
        percent_decimal(standing.vs_benchmark),
        standing.moved,
        team.classroom if with_class else None,
        team.teacher if with_class else None,
        team.town,
        team.pk,
        team.classroom_id if with_class else None,
    ]
