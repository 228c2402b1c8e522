"""People, and the classes and groups that students are in."""

from functools import cached_property
from typing import Any

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

MAX_NAME = 100  # of a person, a class, a team or a place, and of a school ID
MAX_USERNAME = 150


class Role(models.TextChoices):
    STUDENT = "student", _("Student")
    TEACHER = "teacher", _("Teacher")
    COORDINATOR = "coordinator", _("Coordinator")


class User(AbstractBaseUser):
    """A student or an adult. An operator is an adult who also runs the site."""

    username = models.CharField(max_length=MAX_USERNAME, unique=True)
    role = models.CharField(max_length=12, choices=Role)
    is_operator = models.BooleanField(default=False)
    first = models.CharField(max_length=MAX_NAME, blank=True)
    last = models.CharField(max_length=MAX_NAME, blank=True)
    email = models.EmailField(blank=True)  # adults only
    sis_id = models.CharField(max_length=MAX_NAME, blank=True)  # the school's own number for a student
    is_active = models.BooleanField(default=True)  # a withdrawn student is not
    accepted_rules_at = models.DateTimeField(null=True)
    classroom = models.ForeignKey("Classroom", models.SET_NULL, null=True, related_name="students")
    group = models.ForeignKey("Group", models.SET_NULL, null=True, related_name="students")

    objects = BaseUserManager["User"]()
    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return f"{self.first} {self.last}".strip() or self.username

    def save(self, *args: Any, **kwargs: Any) -> None:
        """A new password also ends the API's tokens, and any wait after wrong tries."""
        password_changed = self._password is not None and not self._state.adding  # type: ignore[attr-defined]
        super().save(*args, **kwargs)
        if password_changed:
            # Sessions end by themselves, since each holds a hash of the password. Tokens do not.
            self.auth_token_set.all().delete()  # type: ignore[attr-defined]
            SignInFailures.objects.filter(username=self.username).delete()

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        return super().normalize_username(username).strip().lower()

    @cached_property
    def label(self) -> str:
        """Their name in a list. See `accounts.classes.tell_apart`."""
        return str(self)

    @property
    def is_student(self) -> bool:
        return self.role == Role.STUDENT

    @property
    def has_a_card(self) -> bool:
        """Whether a student has ever been given a password."""
        return self.has_usable_password()

    @property
    def may_invite(self) -> bool:
        """Whether their invitations let in someone who has no account yet."""
        return self.is_operator or self.role == Role.COORDINATOR

    def taught(self) -> "models.QuerySet[Classroom]":
        """Their own classes, and those shared with them."""
        shared = Classroom.co_teachers.through.objects.filter(user=self).values("classroom")
        return Classroom.objects.filter(pk__in=self.classrooms.order_by().values("pk").union(shared, all=True))


class Classroom(models.Model):
    """A class of students. Its `teacher` owns it, and may share it with co-teachers."""

    name = models.CharField(max_length=MAX_NAME)
    teacher = models.ForeignKey(User, models.PROTECT, related_name="classrooms")
    co_teachers = models.ManyToManyField(User, related_name="shared_classrooms")
    active_at = models.DateTimeField(default=timezone.now)  # when a teacher last changed it, or asked to keep it
    told_at = models.DateTimeField(null=True)  # when its teacher learned that it will be purged

    class Meta:
        ordering = ["name", "pk"]

    def __str__(self) -> str:
        return self.name


class Group(models.Model):
    """Students of one class who work together. A group becomes a team in each competition that its class enters."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="groups")
    name = models.CharField(max_length=MAX_NAME)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name


class SignInFailures(models.Model):
    """Counted by name, not by address, since a whole school shares one. Unknown names count too, to give no hint."""

    username = models.CharField(max_length=MAX_USERNAME, primary_key=True)
    count = models.PositiveIntegerField(default=0)
    last_at = models.DateTimeField()
