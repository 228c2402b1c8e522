"""Making the results final (D5). Nothing in a competition can be corrected afterward."""

from collections.abc import Iterable

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from smg.once import previews
from smg.oversight.awards import award_lists
from smg.oversight.corrections import posting
from smg.oversight.models import Award
from smg.trading import suspensions
from smg.trading.errors import Conflict
from smg.trading.interventions import lock_to_intervene, log
from smg.trading.models import Competition
from smg.wording.log import PUBLISHED


def obstacles(competition: Competition) -> list[str]:
    """Each reason why the results cannot be published yet."""
    if not competition.finished:
        return [_("Results can be published once the competition has ended.")]

    found = []
    if posting.unfinished().filter(pk=competition.pk).exists():
        found.append(_("A correction is still being worked through. Publish when it is done."))

    if symbols := suspensions.held_and_suspended(competition):
        obstacle = _(
            "Teams hold {symbols}, whose suspension leaves their results provisional. "
            "Settle it first, under Suspensions in Settings."
        )
        found.append(obstacle.format(symbols=", ".join(symbols)))

    if frozen := competition.teams.filter(frozen=True, ranked=True).first():
        obstacle = _("A fault has paused {team}, so it has no final result. Open its Summary and try it again.")
        found.append(obstacle.format(team=frozen))
    return found


def basis_of(awards: Iterable[Award]) -> str:
    """Stands for the lists as they were shown."""
    shown = [
        (award.title, award.place, award.team_id, award.team.name, award.figure, award.school, award.teacher)
        for award in awards
    ]
    return previews.basis(shown)


@transaction.atomic
def publish(competition: Competition, by: User, reason: str, previewed: str | None = None) -> None:
    """Store the award lists for good. Raises PreviewChanged if `previewed` is given and they have changed since."""
    competition = lock_to_intervene(competition)
    if in_the_way := obstacles(competition):
        raise Conflict(" ".join(in_the_way))

    awards = award_lists(competition)
    previews.require_unchanged(previewed, basis_of(awards))
    if not awards:
        raise Conflict(
            _("No team is ranked and eligible, so there is nothing to publish. Check the conditions for awards.")
        )

    Award.objects.bulk_create(awards)
    Competition.objects.filter(pk=competition.pk).update(published_at=timezone.now())
    log(competition, by, PUBLISHED(), reason)
