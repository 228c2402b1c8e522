"""How many took part, school by school. With `?export=`, each page gives a file that has more detail."""

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from accounts.models import Program
from accounts.spreadsheets import table_download
from smg.oversight.programs import participation, participation_file
from smg.pages.programs.access import program_for
from smg.pages.shared.access import adults_only, owned_competition
from smg.pages.shared.frame import show
from smg.pages.shared.requests import Request, page_of
from smg.trading.models import Competition

TEMPLATE = "programs/participation.html"


@adults_only
def of_program(request: Request, pk: int) -> HttpResponse:
    """In all of the program's competitions."""
    program = program_for(request, pk)
    competitions = list(program.competitions.values_list("pk", flat=True))
    if file_type := request.GET.get("export"):
        return _download(program, competitions, file_type)

    context = {
        "frame": "base.html",
        "counted": program,
        "total": participation.total(competitions),
        "page": page_of(request, participation.count_by(competitions, "school")),
    }
    return render(request, TEMPLATE, context)


@adults_only
def of_competition(request: Request, pk: int) -> HttpResponse:
    """In one competition, inside its frame."""
    competition = owned_competition(request, pk)
    if file_type := request.GET.get("export"):
        return _download(competition, [pk], file_type)

    return show(
        request,
        TEMPLATE,
        competition,
        frame="shared/competition_frame.html",
        counted=competition,
        total=participation.total([pk]),
        page=page_of(request, participation.count_by([pk], "school")),
    )


def _download(counted: Program | Competition, competitions: list[int], file_type: str) -> HttpResponse:
    name = _("{name} participation").format(name=counted)
    return table_download(name, file_type, participation_file.rows(competitions))
