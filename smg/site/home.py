"""The home page, which spans both products, and the data inventory."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.lessons import running
from smg.pages.home import overview as home_pages
from smg.pages.shared.requests import Request
from smg.site.operator.alerts import show_alerts


def home(request: Request) -> HttpResponse:
    """A student whose class is playing a board game goes straight to their board, unless they ask for a competition."""
    if request.user.is_operator:
        show_alerts(request)
    if not request.user.is_student:
        return home_pages.teacher_home(request)

    if "competition" not in request.GET:
        lesson = running.in_progress_for(request.user)
        if lesson:
            return redirect("own_board", lesson.pk)
    return home_pages.student_home(request)


@login_not_required
def privacy(request: HttpRequest) -> HttpResponse:
    return render(request, "privacy.html")
