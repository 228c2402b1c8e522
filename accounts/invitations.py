"""One-time links that let an adult in, and the mail that can carry them."""

import hashlib
import logging
import secrets
from datetime import datetime, timedelta
from smtplib import SMTPException

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.mail import send_mail
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Classroom, Invitation, Program, Role, User

logger = logging.getLogger(__name__)
LASTS = timedelta(days=14)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def invite(
    by: User, role: str = Role.TEACHER, classroom: Classroom | None = None, program: Program | None = None
) -> str:
    """Returns the link's token, which is not stored. With a class or a program, accepting it also joins that."""
    token = secrets.token_urlsafe(24)
    Invitation.objects.create(
        digest=_digest(token),
        by=by,
        role=role,
        classroom=classroom,
        program=program,
        expires_at=timezone.now() + LASTS,
    )
    return token


def find(token: str) -> Invitation | None:
    return Invitation.objects.filter(digest=_digest(token), expires_at__gt=timezone.now()).first()


@transaction.atomic
def accept(invitation: Invitation, user: User) -> None:
    """Use the invitation up, and give the user its role and its class or program."""
    deleted, _by_model = Invitation.objects.filter(pk=invitation.pk).delete()
    if not deleted:
        raise ValidationError(_("This invitation has just been used."))

    if invitation.role == Role.COORDINATOR:
        User.objects.filter(pk=user.pk).update(role=Role.COORDINATOR)
    if invitation.program and invitation.role == Role.COORDINATOR:
        invitation.program.coordinators.add(user)
    elif invitation.program:
        _admit(invitation.program, user, invited_at=invitation.expires_at - LASTS)
    if invitation.classroom and invitation.classroom.teacher_id != user.pk:
        invitation.classroom.co_teachers.add(user)


def _admit(program: Program, teacher: User, invited_at: datetime) -> None:
    if program.participants.filter(teacher=teacher, removed_at__gt=invited_at).exists():
        raise ValidationError(
            _("You were removed from this program after this invitation was made. Ask for a new one.")
        )
    program.participants.update_or_create(teacher=teacher, defaults={"approved": True, "removed_at": None})


def mail(to: str, subject: str, body: str) -> bool:
    """Returns whether it was sent. Mail is optional, so every caller has another way."""
    if not to or not settings.MAIL_IS_SET_UP:
        return False
    try:
        return bool(send_mail(subject, body, None, [to]))
    except (OSError, SMTPException):
        logger.exception("Mail could not be sent")
        return False


def mail_operators(subject: str, body: str) -> None:
    for address in User.objects.filter(is_operator=True, is_active=True).values_list("email", flat=True):
        mail(address, subject, body)
