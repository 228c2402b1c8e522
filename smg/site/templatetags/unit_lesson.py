"""Lets a board game's page lead back to the unit's lesson that it is played for."""

from django import template
from django.contrib.auth.models import AnonymousUser

from accounts.models import User
from games.lessons.models import Lesson
from smg.site.long_run.games import SLUG
from smg.teaching.long_run.way_back import way_back, way_back_for_class

register = template.Library()


@register.inclusion_tag("parts/back_to_lesson.html")
def back_to_lesson(lesson: Lesson, user: User | AnonymousUser | None, style: str = "") -> dict[str, str]:
    if lesson.game == SLUG and isinstance(user, User) and user.is_student:
        return {"address": way_back(user, lesson.pk), "style": style}
    return {"address": ""}


@register.inclusion_tag("parts/back_to_lesson.html")
def class_back_to_lesson(lesson: Lesson, classroom_id: int | None) -> dict[str, str]:
    """For the boards, which are drawn for a whole class at once."""
    return {"address": way_back_for_class(classroom_id, lesson.pk) if lesson.game == SLUG and classroom_id else ""}
