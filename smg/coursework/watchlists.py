"""The securities that someone is keeping an eye on. Each person has one list in each competition."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from smg.coursework.models import Watch
from smg.trading.errors import Conflict
from smg.trading.models import Competition


def watched(user: User, competition: Competition) -> list[int]:
    """The securities' ids."""
    return list(user.watches.filter(competition=competition).values_list("security", flat=True))


@transaction.atomic
def watch(user: User, competition: Competition, security: int) -> None:
    """Raises Conflict if the list is full. Watching a security again changes nothing."""
    User.objects.select_for_update(no_key=True).get(pk=user.pk)  # so that two tabs cannot both take the last place
    already = watched(user, competition)
    if security in already:
        return
    if len(already) >= Watch.MOST_ON_A_LIST:
        raise Conflict(_("A watchlist holds {most}. Take something off it first.").format(most=Watch.MOST_ON_A_LIST))
    user.watches.create(competition=competition, security_id=security)


def unwatch(user: User, competition: Competition, security: int) -> None:
    user.watches.filter(competition=competition, security=security).delete()
