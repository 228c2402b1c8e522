"""How long a lesson's pages are told of changes."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from games.lessons.models import Lesson

IN_USE_AFTER_THE_END = timedelta(hours=12)  # The facilitator may still undo the last move.


def lessons_in_use(lesson_ids: set[int]) -> set[int]:
    """Those that exist, and did not finish long ago. One that waits to start, or is paused, is in use for ever."""
    is_unfinished = Q(started_at=None) | Q(tables__over=False)
    was_played_lately = Q(tables__step_at__gt=timezone.now() - IN_USE_AFTER_THE_END)
    lessons = Lesson.objects.filter(is_unfinished | was_played_lately, pk__in=lesson_ids)
    return set(lessons.values_list("pk", flat=True))
