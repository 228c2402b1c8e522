"""A competition at a glance, for whoever runs it."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from django.db.models import Count, Q, QuerySet

from smg.oversight.corrections import posting
from smg.oversight.models import PriceReport
from smg.oversight.programs.search import NOT_TRADED, ON_MARGIN_CALL
from smg.reports import luck, rankings
from smg.trading.models import Competition, Position, Team

MOST_HELD_SHOWN = 10


class HeldSecurity(NamedTuple):
    symbol: str
    name: str
    teams: int  # that hold it, long or short


@dataclass(frozen=True)
class Dashboard:
    """Adults' own portfolios, and teams that were taken out, are not counted."""

    teams: int
    teachers: int
    not_traded: int
    margin_calls: int
    frozen: int  # teams that a fault has paused
    behind: int  # teams that are waiting for prices
    ranked: int  # teams, at the last close
    most_held: list[HeldSecurity]
    returns: list[luck.ReturnRange]  # empty before the first close
    open_reports: int  # of prices, forwarded and not yet answered
    last_close: date | None  # that has been ranked
    close_due: date | None  # the last that the clock has passed
    correcting: bool  # A correction is still being worked through.

    @property
    def most_holders(self) -> int:
        return self.most_held[0].teams if self.most_held else 0


def dashboard_of(competition: Competition) -> Dashboard:
    """Read afresh each time, in a few queries however many teams there are."""
    teams = competition.teams.filter(ranked=True)
    counts = teams.aggregate(
        teams=Count("pk"),
        teachers=Count("classroom__teacher", distinct=True),
        not_traded=Count("pk", filter=NOT_TRADED),
        margin_calls=Count("pk", filter=ON_MARGIN_CALL),
        paused=Count("pk", filter=Q(frozen=True)),
        behind=Count("pk", filter=Q(done_through__lt=competition.target, frozen=False)),
    )

    equities = rankings.official_ranks(competition).order_by("equity").values_list("equity", flat=True)
    returns = [equity / competition.starting_cash - 1 for equity in equities]
    closed = competition.schedule.closed_by(competition.clock)
    open_reports = PriceReport.objects.filter(team__competition=competition, state=PriceReport.State.FORWARDED)

    return Dashboard(
        teams=counts["teams"],
        teachers=counts["teachers"],
        not_traded=counts["not_traded"],
        margin_calls=counts["margin_calls"],
        frozen=counts["paused"],
        behind=counts["behind"],
        ranked=len(returns),
        most_held=_most_held(teams),
        returns=luck.histogram(returns) if returns else [],
        open_reports=open_reports.count(),
        last_close=rankings.last_close(competition),
        close_due=closed[-1].day if closed else None,
        correcting=posting.unfinished().filter(pk=competition.pk).exists(),
    )


def _most_held(teams: QuerySet[Team]) -> list[HeldSecurity]:
    securities = Position.objects.filter(team__in=teams).values_list("security__symbol", "security__name")
    counted = securities.annotate(teams=Count("team")).order_by("-teams", "security__symbol")
    return [HeldSecurity(symbol, name, holders) for symbol, name, holders in counted[:MOST_HELD_SHOWN]]
