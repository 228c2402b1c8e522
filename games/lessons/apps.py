from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import pre_delete

from accounts.signals import students_arrived, students_changed


class Lessons(AppConfig):
    name = "games.lessons"

    def ready(self) -> None:
        from games.lessons import roster

        students_changed.connect(roster.follow_students)
        students_arrived.connect(roster.seat_arrivals)
        pre_delete.connect(roster.let_go_of_user, sender=settings.AUTH_USER_MODEL)
