"""Making the results final (D5)."""

from collections.abc import Iterable

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from smg.once import previews
from smg.oversight.awards import award_lists
from smg.oversight.corrections import posting
from smg.oversight.models import Award
from smg.trading import suspensions
from smg.trading.errors import Conflict
from smg.trading.interventions import lock_to_intervene, log
from smg.trading.models import Competition
from smg.wording import log as lines


def obstacles(competition: Competition) -> list[str]:
    """Why the results cannot be published yet."""
    if not competition.finished:
        return ["Results can be published once the competition has ended."]
    found = []
    if posting.unfinished().filter(pk=competition.pk).exists():
        found.append("A correction is still being worked through. Publish when it is done.")
    if symbols := suspensions.held_and_suspended(competition):
        found.append(
            f"Teams hold {', '.join(symbols)}, whose suspension leaves their results provisional. "
            "Settle it under Corrections first."
        )
    if frozen := competition.teams.filter(frozen=True, ranked=True).first():
        found.append(f"A fault has paused {frozen}, so it has no final result. Open its Summary and try it again.")
    return found


def basis_of(awards: Iterable[Award]) -> str:
    """Stands for the lists as they were shown."""
    return previews.basis(
        [
            (award.title, award.place, award.team_id, award.team.name, award.figure, award.school, award.teacher)
            for award in awards
        ]
    )


@transaction.atomic
def publish(competition: Competition, by: User, reason: str, previewed: str | None = None) -> None:
    competition = lock_to_intervene(competition)
    if in_the_way := obstacles(competition):
        raise Conflict(" ".join(in_the_way))
    awards = award_lists(competition)
    previews.require_unchanged(previewed, basis_of(awards))
    if not awards:
        raise Conflict(
            "No team is ranked and eligible, so there is nothing to publish. Check the conditions for awards."
        )
    Award.objects.bulk_create(awards)
    Competition.objects.filter(pk=competition.pk).update(published_at=timezone.now())
    log(competition, by, lines.PUBLISHED(), reason)
