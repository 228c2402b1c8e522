"""A permit lets a journal's page save drafts of one week without a session. It allows no reading.

So words that waited in a closed laptop can still be delivered after their writer has been signed out.
"""

from datetime import timedelta
from typing import NamedTuple

from django.core import signing
from django.utils.translation import gettext as _

from accounts.models import User
from smg.trading.models import Competition

SALT = "journal draft"
LASTS = timedelta(days=120)  # A Chromebook can stay shut for a summer.


class Permit(NamedTuple):
    student: User
    competition: Competition
    week: int


class InvalidPermit(Exception):
    """It will never work again. The message is for the student."""


def issue(student: User, competition: Competition, week: int) -> str:
    # The username is there in case an erased student's id is used again.
    return signing.dumps([student.pk, student.username, competition.pk, week], salt=SALT)


def read(signed: str) -> Permit:
    """Raises InvalidPermit if it is forged or too old, or if its student or competition is gone."""
    try:
        student_pk, username, competition_pk, week = signing.loads(signed, salt=SALT, max_age=LASTS)
    except signing.BadSignature:
        raise InvalidPermit(_("This page is too old. Copy your words, and open it again.")) from None

    student = User.objects.filter(pk=student_pk, username=username).first()
    competition = Competition.objects.filter(pk=competition_pk).first()
    if student is None or competition is None:
        raise InvalidPermit(_("This journal no longer exists."))
    return Permit(student, competition, week)
