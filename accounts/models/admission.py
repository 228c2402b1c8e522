"""How adults get an account."""

from django.db import models

from accounts.models.people import Classroom, Role, User
from accounts.models.programs import Program


class Invitation(models.Model):
    """A link that works once, for joining the site, a class or a program."""

    digest = models.CharField(max_length=64, unique=True)  # of the link's token
    by = models.ForeignKey(User, models.CASCADE, related_name="+")
    role = models.CharField(max_length=12, choices=Role)
    classroom = models.ForeignKey(Classroom, models.CASCADE, null=True, related_name="invitations")
    program = models.ForeignKey(Program, models.CASCADE, null=True, related_name="invitations")
    expires_at = models.DateTimeField()


class SiteOptions(models.Model):
    """What the operator has chosen for the whole site. There is one row at most."""

    open_sign_up = models.BooleanField(default=False)

    @classmethod
    def get(cls) -> "SiteOptions":
        return cls.objects.first() or cls()
