"""How guests join a lesson, as the console and the projector show it."""

from functools import lru_cache
from typing import NamedTuple

import segno
from django.http import HttpRequest
from django.urls import reverse

from games.lessons.models import Lesson


class Invitation(NamedTuple):
    address: str  # where they type the code
    qr_code: str  # a picture, as a data: URL


def invitation_to(request: HttpRequest, lesson: Lesson) -> Invitation:
    link_with_code = request.build_absolute_uri(reverse("join_code", args=[lesson.code]))
    return Invitation(request.build_absolute_uri(reverse("join")), _qr_code(link_with_code))


@lru_cache(200)
def _qr_code(link: str) -> str:
    """A link's picture never changes, and drawing it would slow every redraw."""
    return str(segno.make_qr(link).svg_data_uri(scale=6, border=2, light="#fff"))
