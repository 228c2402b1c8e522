"""Making sign-in cards. A password can be read only on the page that answers, so that page is for printing."""

from typing import NamedTuple

import segno
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts import classes
from accounts.models import Classroom, User
from smg.pages.classes.access import class_for, student_for
from smg.pages.shared.access import adults_only
from smg.pages.shared.requests import Request


class PrintedCard(NamedTuple):
    student: User
    password: str
    qr_code: str  # an image, as a data: address


@require_POST
@adults_only
def make_missing(request: Request, pk: int) -> HttpResponse:
    """For the students who have never had a card. Those that are printed already go on working."""
    classroom = class_for(request, pk)
    students = [student for student in classes.in_card_order(classroom) if not student.has_a_card]
    if not students:
        messages.info(request, _("Everyone has had a card. To replace one, click the student's name."))
        return redirect("class", pk)
    return _issue(request, classroom, students)


@require_POST
@adults_only
def replace_all(request: Request, pk: int) -> HttpResponse:
    classroom = class_for(request, pk)
    return _issue(request, classroom, list(classes.in_card_order(classroom)))


@require_POST
@adults_only
def replace_one(request: Request, pk: int) -> HttpResponse:
    classroom = student_for(request, pk).classroom
    assert classroom is not None
    return _issue(request, classroom, list(classes.in_card_order(classroom).filter(pk=pk)))


def _issue(request: Request, classroom: Classroom, students: list[User]) -> HttpResponse:
    if not students:
        messages.info(request, _("No card was made. Only students who are in the class now can have one."))
        return redirect("class", classroom.pk)

    cards = classes.issue_cards(students)
    site = request.build_absolute_uri("/")
    context = {
        "classroom": classroom,
        "cards": [PrintedCard(card.student, card.password, _qr_code(request, card.student)) for card in cards],
        "site": site,
        "is_this_computer_only": "//127.0.0.1" in site or "//localhost" in site,
    }
    return render(request, "classes/cards.html", context)


def _qr_code(request: Request, student: User) -> str:
    """It leaves the password out, since a shared browser would keep that in its history."""
    sign_in = request.build_absolute_uri(reverse("sign_in", query={"u": student.username}))
    return segno.make_qr(sign_in).svg_data_uri(scale=3, border=2, light="#fff")
