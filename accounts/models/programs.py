from typing import Any

from django.db import models

from accounts.models.people import User


class Program(models.Model):
    """A region's or state's game, run by one or more coordinators."""

    name = models.CharField(max_length=100)
    coordinators = models.ManyToManyField(User, related_name="programs")
    code = models.CharField(max_length=12, unique=True)  # that teachers join by

    def __str__(self) -> str:
        return self.name


class Label(models.Model):
    program = models.ForeignKey(Program, models.CASCADE, related_name="%(class)ss")
    name = models.CharField(max_length=100)

    class Meta:
        abstract = True
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name


class Region(Label):
    pass


class Division(Label):
    pass


class Placed(models.Model):
    """Where a teacher or team stands in a program."""

    school = models.CharField(max_length=100, blank=True)
    region = models.ForeignKey(Region, models.SET_NULL, null=True, related_name="+")
    division = models.ForeignKey(Division, models.SET_NULL, null=True, related_name="+")

    class Meta:
        abstract = True

    def place(self) -> dict[str, Any]:
        """The values that put a team in the same place."""
        return {"school": self.school, "region_id": self.region_id, "division_id": self.division_id}


class Participant(Placed):
    program = models.ForeignKey(Program, models.CASCADE, related_name="participants", db_index=False)
    teacher = models.ForeignKey(User, models.CASCADE, related_name="participations")
    approved = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["program", "teacher"], name="join_once")]
