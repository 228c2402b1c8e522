from django.apps import AppConfig
from django.conf import settings
from django.contrib.auth.signals import user_logged_out
from django.db.models.signals import pre_delete

from accounts.signals import students_arrived, students_changed


class Lessons(AppConfig):
    name = "games.lessons"

    def ready(self) -> None:
        from games.lessons import leaving, roster

        students_changed.connect(roster.follow_students)
        students_arrived.connect(roster.seat_arrivals)
        user_logged_out.connect(leaving.note_sign_out)
        pre_delete.connect(roster.let_go_of_user, sender=settings.AUTH_USER_MODEL)
