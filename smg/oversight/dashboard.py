"""A competition at a glance."""

from typing import Any

from django.db.models import Count, F, Q

from smg.oversight.corrections import posting
from smg.oversight.models import PriceReport
from smg.oversight.programs import participation
from smg.reports import luck, rankings
from smg.trading.models import Competition, Position

ROWS = 10


def dashboard(competition: Competition) -> dict[str, Any]:
    """The glance, with the teams of each region and of the largest schools."""
    return at_a_glance(competition) | {
        "by_region": _teams_by(competition, "region"),
        "by_school": _teams_by(competition, "school")[:ROWS],
    }


def _teams_by(competition: Competition, grouping: str) -> list[dict[str, Any]]:
    rows = participation.count_by([competition.pk], grouping)
    unset = "" if grouping == "school" else None
    return [{"label": row.name or unset, "teams": row.counts.teams, "traded": row.counts.traded} for row in rows]


def at_a_glance(competition: Competition) -> dict[str, Any]:
    teams = competition.teams.filter(ranked=True)
    counts = teams.aggregate(
        teams=Count("pk"),
        teachers=Count("classroom__teacher", distinct=True),
        not_traded=Count("pk", filter=Q(first_fill_on=None)),
        margin_calls=Count("pk", filter=Q(margin_call_since__isnull=False)),
        stopped=Count("pk", filter=Q(frozen=True)),
        behind=Count("pk", filter=Q(done_through__lt=competition.target, frozen=False)),
    )
    held = Position.objects.filter(team__in=teams).values(symbol=F("security__symbol"), name=F("security__name"))
    equities = rankings.official_ranks(competition).order_by("equity").values_list("equity", flat=True)
    returns = [equity / competition.starting_cash - 1 for equity in equities]
    due = competition.schedule.closed_by(competition.clock)
    return counts | {
        "most_held": list(held.annotate(teams=Count("team")).order_by("-teams", "symbol")[:ROWS]),
        "returns": luck.histogram(returns) if returns else [],
        "open_reports": PriceReport.objects.filter(
            team__competition=competition, state=PriceReport.State.FORWARDED
        ).count(),
        "last_close": rankings.last_close(competition),
        "close_due": due[-1].day if due else None,
        "ranked": len(returns),
        "correcting": posting.unfinished().filter(pk=competition.pk).exists(),
    }
