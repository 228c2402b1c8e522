"""Teachers', coordinators' and the operator's accounts."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.contrib.auth.password_validation import validate_password
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.core import signing
from django.core.exceptions import PermissionDenied, ValidationError
from django.utils.translation import gettext as _

from accounts.models import Role, User

SETUP_LINK_LASTS = timedelta(days=1)


def create_adult(
    username: str, password: str, role: Role, name: str = "", *, email: str = "", is_operator: bool = False
) -> User:
    """Raises a ValidationError for `username` or for `password`."""
    user = User(username=User.normalize_username(username), role=role, first=name, email=email, is_operator=is_operator)
    with _errors_under("username"):
        _check_username(user)
    with _errors_under("password"):
        validate_password(password, user)

    user.set_password(password)
    user.save()
    return user


@contextmanager
def _errors_under(field: str) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise ValidationError({field: error.messages}) from None


def _check_username(user: User) -> None:
    User._meta.get_field("username").clean(user.username, user)
    UnicodeUsernameValidator()(user.username)
    if User.objects.filter(username=user.username).exists():
        raise ValidationError(_("That username is taken. Choose another."))


def site_is_empty() -> bool:
    return not User.objects.exists()


def needs_operator() -> bool:
    return not User.objects.filter(is_operator=True).exists()


def setup_token() -> str:
    """For the link by which the person who runs a new site makes their account."""
    return signing.dumps("operator", salt="setup")


def setup_token_is_valid(token: str) -> bool:
    """The link works once: it dies with the creation of the operator's account."""
    try:
        signing.loads(token, salt="setup", max_age=SETUP_LINK_LASTS)
    except signing.BadSignature:
        return False
    return needs_operator()


def refuse_students(user: User) -> None:
    if user.is_student:
        raise PermissionDenied(_("This page is for teachers."))
