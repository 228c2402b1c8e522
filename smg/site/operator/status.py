"""The operator's page: the jobs, the feed, what is waiting, and suspended securities."""

from datetime import timedelta
from typing import NamedTuple

from django.conf import settings
from django.db.models import Count, F, Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone

from smg.common.actions import action_of
from smg.market import settlements, wall_clock
from smg.market.live import feed, watched
from smg.market.models import Suspension
from smg.pages.securities.forms import ActionForm, SuggestionForm
from smg.pages.securities.settlement import settle_for_the_site
from smg.pages.securities.suspensions import cards_for
from smg.pages.shared.access import operator_only
from smg.pages.shared.requests import Request
from smg.rules.orders import Status
from smg.site.operator import disk_space, feed_status
from smg.trading import live
from smg.trading.models import Order, Team
from tasks import nightly_audit
from tasks.jobs import JOBS, Job
from tasks.models import JobRun

OVERDUE_AFTER = timedelta(minutes=3)
ROWS = 50


class JobStatus(NamedTuple):
    job: Job
    last_run: JobRun | None

    @property
    def is_overdue(self) -> bool:
        """It has missed two turns, and more."""
        if self.last_run is None:
            return True
        return timezone.now() - self.last_run.finished_at > 2 * self.job.every + OVERDUE_AFTER


@operator_only
def status(request: Request) -> HttpResponse:
    last_runs = JobRun.objects.in_bulk()
    teams_behind = Count("teams", filter=Q(teams__done_through__lt=F("target")))
    late_prices = watched.needed().filter(misses__gt=0).select_related("security")
    orders_due = Order.objects.ordinary().filter(
        status=Status.PENDING,
        team__competition__in=live.running(),
        due_at__lte=wall_clock.now(),
    )
    context = {
        "jobs": [JobStatus(job, last_runs.get(name)) for name, job in JOBS.items()],
        "uses_celery": bool(settings.REDIS_URL),
        "space": disk_space.measure(),
        "feed": feed.state(),
        "usage": feed_status.measure(),
        "competitions": live.running().annotate(teams_behind=teams_behind).order_by("now")[:ROWS],
        "late_prices": late_prices.order_by("final_through")[:ROWS],
        "orders_due": orders_due.count(),
        "audit": nightly_audit.last_finished(),
        "frozen_teams": Team.objects.filter(frozen=True).count(),
        "suspensions": cards_for(settlements.open_site_wide()[:ROWS]),
    }
    return render(request, "operator/status.html", context)


@action_of("operator")
@operator_only
def settle(request: Request, pk: int) -> HttpResponse:
    suspension = get_object_or_404(Suspension, scope=None, pk=pk)
    settle_for_the_site(request, SuggestionForm(request.POST, suspension))
    return redirect("operator")


@action_of("operator")
@operator_only
def settle_by_action(request: Request, pk: int) -> HttpResponse:
    suspension = get_object_or_404(Suspension, scope=None, pk=pk)
    settle_for_the_site(request, ActionForm(request.POST, suspension))
    return redirect("operator")
