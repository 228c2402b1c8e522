from django.db.models import Count, Q
from django.http import HttpResponse
from django.shortcuts import redirect, render

from smg.pages.common import Request
from smg.trading import access


def student_home(request: Request) -> HttpResponse:
    teams = list(access.teams_for(request.user).filter(competition__archived=False).order_by("-competition"))
    if len(teams) == 1:
        return redirect("summary", teams[0].pk)
    return render(request, "home/student.html", {"teams": teams})


def teacher_home(request: Request) -> HttpResponse:
    team_count = Count("teams", filter=Q(teams__ranked=True))
    competitions = list(access.competitions_for(request.user).annotate(team_count=team_count).order_by("-pk"))
    classrooms = request.user.classrooms.annotate(
        student_count=Count("students", distinct=True), team_count=Count("groups", distinct=True)
    )
    context = {
        "competitions": [competition for competition in competitions if not competition.archived],
        "archived": [competition for competition in competitions if competition.archived],
        "classrooms": classrooms.order_by("name"),
    }
    return render(request, "home/teacher.html", context)
