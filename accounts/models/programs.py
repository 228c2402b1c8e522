"""Programs, the places in them, and the teachers who take part."""

import re
import unicodedata
from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.models.people import MAX_NAME, User

MAX_KEY = 200


def name_key(name: str) -> str:
    """What is left of a place's name without case, spacing and punctuation: "St. Mary's" is "st marys"."""
    text = unicodedata.normalize("NFKC", name).casefold()
    text = re.sub(r"['’]", "", text)
    return re.sub(r"[\s.,\-–]+", " ", text).strip()[:MAX_KEY]


class Program(models.Model):
    """A region's or state's game, run by one or more coordinators."""

    name = models.CharField(max_length=MAX_NAME)
    coordinators = models.ManyToManyField(User, related_name="programs")
    code = models.CharField(max_length=12, unique=True)  # that teachers join by

    def __str__(self) -> str:
        return self.name


class Label(models.Model):
    """A name that a program sorts its teams under."""

    program = models.ForeignKey(Program, models.CASCADE, related_name="%(class)ss")
    name = models.CharField(max_length=MAX_NAME)

    class Meta:
        abstract = True
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name


class Region(Label):
    """A part of a program's area, such as "North"."""


class Division(Label):
    """A level of a program, such as "Middle school"."""


class School(models.Model):
    """Schools of the same name are told apart by region, or else by town."""

    # None for the schools of a teacher's own competition.
    program = models.ForeignKey(Program, models.CASCADE, null=True, related_name="schools", db_index=False)
    name = models.CharField(max_length=MAX_NAME)
    key = models.CharField(max_length=MAX_KEY)  # the name, as it is looked up
    town = models.CharField(max_length=MAX_NAME, blank=True)
    region = models.ForeignKey(Region, models.SET_NULL, null=True, related_name="schools")

    class Meta:
        indexes = [models.Index(fields=["program", "key"], name="school_by_name")]

    def __str__(self) -> str:
        return self.name_and_town(self.name, self.town)

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.key = name_key(self.name)
        super().save(*args, **kwargs)

    @staticmethod
    def name_and_town(name: str, town: str) -> str:
        return f"{name}, {town}" if town else name

    @property
    def full_name(self) -> str:
        return f"{self} ({self.region})" if self.region else str(self)


class Placed(models.Model):
    """Where a teacher or team stands in a program."""

    school = models.ForeignKey(School, models.SET_NULL, null=True, related_name="+")
    region = models.ForeignKey(Region, models.SET_NULL, null=True, related_name="+")
    division = models.ForeignKey(Division, models.SET_NULL, null=True, related_name="+")

    class Meta:
        abstract = True

    def place(self) -> dict[str, int | None]:
        """The values that put a team in the same place."""
        return {"school_id": self.school_id, "region_id": self.region_id, "division_id": self.division_id}

    @property
    def school_name(self) -> str:
        return self.school.name if self.school else ""

    @property
    def town(self) -> str:
        return self.school.town if self.school else ""


class Participant(Placed):
    """A teacher who has asked to join a program."""

    class State(models.TextChoices):
        WAITING = "waiting", _("Waiting")
        APPROVED = "approved", _("Approved")
        REMOVED = "removed", _("Removed")

    program = models.ForeignKey(Program, models.CASCADE, related_name="participants", db_index=False)
    teacher = models.ForeignKey(User, models.CASCADE, related_name="participations")
    approved = models.BooleanField(default=False)
    removed_at = models.DateTimeField(null=True)  # when a coordinator refused or removed them

    class Meta:
        constraints = [models.UniqueConstraint(fields=["program", "teacher"], name="join_once")]

    @property
    def state(self) -> State:
        if self.approved:
            return self.State.APPROVED
        return self.State.REMOVED if self.removed_at else self.State.WAITING
