"""The code of conduct, which a student accepts once, before their first order on the pages (T4)."""

from django.utils import timezone

from accounts.models import User


def must_accept(user: User) -> bool:
    return user.is_student and user.accepted_rules_at is None


def accept(user: User) -> None:
    """Accepting it again keeps the first date."""
    User.objects.filter(pk=user.pk, accepted_rules_at=None).update(accepted_rules_at=timezone.now())
