"""How many took part, school by school, on a page and in a file."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render

from accounts.spreadsheets import table_download
from smg.oversight.programs import participation
from smg.pages.shared.access import adults_only, owned_competition
from smg.pages.shared.frame import show
from smg.pages.shared.requests import Request, page_of


def _by_school(request: Request, competitions: list[int]) -> dict[str, Any]:
    return {
        "total": participation.total(competitions),
        "page": page_of(request, participation.count_by(competitions, "school")),
    }


@adults_only
def of_program(request: Request, pk: int) -> HttpResponse:
    program = get_object_or_404(request.user.programs, pk=pk)
    competitions = list(program.competitions.values_list("pk", flat=True))
    if form := request.GET.get("export"):
        return table_download(f"{program} participation", form, participation.export_rows(competitions))
    context = {"counted": program, "frame": "base.html", **_by_school(request, competitions)}
    return render(request, "programs/participation_by_school.html", context)


@adults_only
def of_competition(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    if form := request.GET.get("export"):
        return table_download(f"{competition} participation", form, participation.export_rows([pk]))
    context = {"counted": competition, "frame": "shared/competition_frame.html", **_by_school(request, [pk])}
    return show(request, "programs/participation_by_school.html", competition, **context)
