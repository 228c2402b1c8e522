from django.db.models import Count, Q
from django.http import HttpResponse
from django.shortcuts import redirect, render

from accounts.models import Participant
from smg.coursework import privacy
from smg.market.models import Market
from smg.oversight import price_reports
from smg.oversight.programs import TEACHER_STATES
from smg.pages.shared.access import adults_only
from smg.pages.shared.glossary import TERMS
from smg.pages.shared.requests import Request
from smg.reports.attention import needs_attention
from smg.trading import access, suspensions
from smg.trading.models import Competition


def student_home(request: Request) -> HttpResponse:
    teams = list(access.teams_for(request.user).filter(competition__archived=False).order_by("-competition"))
    if len(teams) == 1:
        return redirect("summary", teams[0].pk)
    with_a_journal = access.competitions_for(request.user).filter(journals__student=request.user, archived=False)
    earlier = with_a_journal.exclude(pk__in=[team.competition_id for team in teams]).distinct()
    return render(request, "home/student.html", {"teams": teams, "earlier": earlier})


def teacher_home(request: Request) -> HttpResponse:
    theirs = access.teams_for(request.user).filter(ranked=True)
    counts = dict(theirs.values_list("competition").annotate(Count("pk")))
    competitions = [(one, counts.get(one.pk, 0)) for one in access.competitions_for(request.user).order_by("-pk")]
    classrooms = request.user.taught().annotate(
        student_count=Count("students", distinct=True, filter=Q(students__is_active=True)),
        team_count=Count("groups", distinct=True),
    )
    context = {
        "competitions": [(competition, count) for competition, count in competitions if not competition.archived],
        "archived": [competition for competition, _ in competitions if competition.archived],
        "to_be_purged": [
            (room, room.told_at + privacy.NOTICE) for room in privacy.give_purge_notice(request.user) if room.told_at
        ],
        "classrooms": classrooms.order_by("name"),
    }
    return render(request, "home/teacher.html", context)


@adults_only
def attention(request: Request) -> HttpResponse:
    waiting = Participant.objects.filter(TEACHER_STATES["waiting"].test)
    programs = request.user.programs.filter(participants__in=waiting).annotate(waiting=Count("participants"))
    context = {
        "found": needs_attention(request.user),
        "reports": price_reports.waiting_for(request.user),
        "programs": programs,
        "suspended": _suspended(request),
    }
    return render(request, "home/attention.html", context)


def _suspended(request: Request) -> list[tuple[Competition, list[str]]]:
    """Each live competition of theirs in which a team holds a suspended security, with the symbols."""
    theirs = access.competitions_for(request.user).filter(market__source=Market.Source.LIVE)
    unfinished = [one for one in theirs.filter(published_at=None, archived=False) if access.runs(request.user, one)]
    return [(one, symbols) for one in unfinished if (symbols := suspensions.held_and_suspended(one))]


def glossary(request: Request) -> HttpResponse:
    return render(request, "home/glossary.html", {"terms": TERMS.values()})
