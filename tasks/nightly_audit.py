"""The audit, each night. It works in slices and keeps its place, so it holds no worker for long and survives a kill."""

import logging
import time
from collections import defaultdict
from datetime import datetime, timedelta

from django.db.models import F, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.invitations import mail_operators
from smg.rules.schedule import day_of
from smg.trading.audit import TEAMS_AT_ONCE, audit_teams
from smg.trading.models import Competition, Team
from tasks.models import Audit

logger = logging.getLogger(__name__)
STARTS_AFTER_MIDNIGHT = timedelta(hours=2)
SLICE_SECONDS = 20
DIFFERENCES_KEPT = 50
FINISHED_ARE_CHECKED_FOR = timedelta(days=400)


def last_finished() -> Audit | None:
    return Audit.objects.exclude(finished_at=None).order_by("night").last()


def continue_audit() -> None:
    """Work on tonight's audit for a few seconds. When it is done, tell the operator of any difference."""
    now = timezone.now()
    deadline = time.monotonic() + SLICE_SECONDS
    audit = Audit.objects.filter(alerted=False).order_by("night").first()
    if audit is None:
        audit, _is_new = Audit.objects.get_or_create(night=day_of(now - STARTS_AFTER_MIDNIGHT))

    while not audit.finished_at and time.monotonic() < deadline:
        _check_next_teams(audit, now)
    if audit.finished_at and not audit.alerted:
        if audit.difference_count:
            _alert(audit)
        Audit.objects.filter(pk=audit.pk).update(alerted=True)
        Audit.objects.filter(night__lt=audit.night).delete()


def _audited(now: datetime) -> QuerySet[Competition]:
    recent = Q(now__lt=F("ends_at")) | Q(created_at__gt=now - FINISHED_ARE_CHECKED_FOR)
    return Competition.objects.filter(recent, archived=False)


def _check_next_teams(audit: Audit, now: datetime) -> None:
    teams = Team.objects.filter(competition__in=_audited(now), pk__gt=audit.through_team).order_by("pk")
    by_competition = defaultdict(list)
    for team_id, competition_id in teams.values_list("pk", "competition")[:TEAMS_AT_ONCE]:
        by_competition[competition_id].append(team_id)
        audit.through_team = team_id

    for competition_id, team_ids in by_competition.items():
        found = audit_teams(Competition.objects.get(pk=competition_id), team_ids)
        audit.teams += len(team_ids)
        audit.difference_count += len(found)
        audit.differences = [*audit.differences, *found][:DIFFERENCES_KEPT]
    audit.finished_at = None if by_competition else timezone.now()
    audit.save()


def _alert(audit: Audit) -> None:
    report = "\n".join(audit.differences)
    logger.error("The nightly audit found differences from the ledger: %s\n%s", audit.difference_count, report)
    finding = _("Last night's audit found balances that differ from the ledger ({count:,} in all).")
    advice = _("Run `smg audit` for the whole list.")
    body = f"{finding.format(count=audit.difference_count)}\n{advice}\n\n{report}"
    mail_operators(_("smg: the nightly audit found differences"), body)
