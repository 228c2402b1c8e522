"""Making the results final (D5)."""

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from smg.oversight import posting
from smg.oversight.awards import award_lists
from smg.oversight.models import Award
from smg.trading.errors import Conflict
from smg.trading.interventions import lock_to_intervene, log
from smg.trading.models import Competition


@transaction.atomic
def publish(competition: Competition, by: User, reason: str) -> None:
    competition = lock_to_intervene(competition)
    if not competition.finished:
        raise Conflict("Results can be published once the competition has ended.")
    if posting.unfinished().filter(pk=competition.pk).exists():
        raise Conflict("A correction is still being worked through. Publish when it is done.")
    Award.objects.bulk_create(award_lists(competition))
    Competition.objects.filter(pk=competition.pk).update(published_at=timezone.now())
    log(competition, by, "Published the results", reason)
