"""Who may make an adult's account, and how a forgotten password is reset."""

from django.contrib.auth.tokens import default_token_generator
from django.core.cache import cache
from django.db import transaction
from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _

from accounts import adults, invitations
from accounts.models import Invitation, Role, SiteOptions, User
from smg.once.receipts import digest

SECONDS_BETWEEN_RESET_MAILS = 120
MOST_ACCOUNTS_MAILED = 3  # Several can share an email address.


def all_adults() -> QuerySet[User]:
    return User.objects.exclude(role=Role.STUDENT)


def search_adults(query: str) -> QuerySet[User]:
    matches = Q(username__icontains=query) | Q(first__icontains=query) | Q(email__icontains=query)
    return all_adults().filter(matches).order_by("first", "pk")


def set_open_sign_up(is_open: bool) -> None:
    SiteOptions(pk=1, open_sign_up=is_open).save()


def admits_a_newcomer(invitation: Invitation) -> bool:
    """A plain teacher may share a class, but on a closed site only with a colleague who has an account already."""
    return invitation.by.may_invite or SiteOptions.get().open_sign_up


@transaction.atomic
def sign_up(username: str, password: str, name: str, email: str, invitation: Invitation | None) -> User:
    """Make a teacher's account and accept their invitation, or do neither."""
    user = adults.create_adult(username, password, Role.TEACHER, name, email=email)
    if invitation:
        invitations.accept(invitation, user)
    return user


def reset_link(user: User, site_address: str) -> str:
    """A link to choose a new password, which works once, within a day."""
    user_id = urlsafe_base64_encode(str(user.pk).encode())
    path = reverse("reset_password", args=[user_id, default_token_generator.make_token(user)])
    return site_address.rstrip("/") + path


def mail_reset_links(username_or_email: str, site_address: str) -> None:
    named = Q(username=User.normalize_username(username_or_email)) | Q(email__iexact=username_or_email)
    for user in all_adults().filter(named, is_active=True)[:MOST_ACCOUNTS_MAILED]:
        _mail_reset_link(user, site_address)


def _mail_reset_link(user: User, site_address: str) -> None:
    # With the password and the address in the key, a change to either allows another mail at once.
    recently_mailed = f"reset-mail:{digest(user.username, user.email, user.password)}"
    if not cache.add(recently_mailed, True, SECONDS_BETWEEN_RESET_MAILS):
        return

    instruction = _("To choose a new password for {username}, open this link within a day:")
    body = f"{instruction.format(username=user.username)}\n\n{reset_link(user, site_address)}"
    if not invitations.mail(user.email, _("Your smg password"), body):
        cache.delete(recently_mailed)
