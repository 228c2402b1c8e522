"""The operator's page: the jobs, the feed, what is waiting, and securities under review."""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Any

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db.models import Count, F, Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST

from smg.market import settlements, wall_clock
from smg.market.live import feed, watched
from smg.market.models import Suspension
from smg.pages.securities.suspensions import described, settle_as_chosen
from smg.pages.shared.requests import Request
from smg.rules.orders import Status
from smg.site.operator import disk_space, feed_status
from smg.trading import live
from smg.trading.models import Order, Team
from tasks import nightly_audit
from tasks.jobs import JOBS
from tasks.models import JobRun

OVERDUE_AFTER = timedelta(minutes=3)
ROWS = 50


def operator_only(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def guarded(request: Request, **arguments: Any) -> HttpResponse:
        if not request.user.is_operator:
            raise PermissionDenied("This page is for whoever runs the site.")
        return view(request, **arguments)

    return guarded


@operator_only
def status(request: Request) -> HttpResponse:
    runs = JobRun.objects.in_bulk()
    now = timezone.now()
    jobs = [
        (job, run := runs.get(name), run is None or now - run.finished_at > 2 * job.every + OVERDUE_AFTER)
        for name, job in JOBS.items()
    ]
    behind = Count("teams", filter=Q(teams__done_through__lt=F("target")))
    late = watched.needed().filter(misses__gt=0).select_related("security")
    context = {
        "jobs": jobs,
        "space": disk_space.measure(),
        "celery": bool(settings.REDIS_URL),
        "feed": feed.state(),
        "usage": feed_status.measure(),
        "competitions": live.running().annotate(behind=behind).order_by("now")[:ROWS],
        "late": late.order_by("final_through")[:ROWS],
        "orders": Order.objects.filter(
            status=Status.PENDING, team__competition__in=live.running(), due_at__lte=wall_clock.now()
        ).count(),
        "audit": nightly_audit.last_finished(),
        "frozen": Team.objects.filter(frozen=True).count(),
    }
    return render(request, "operator/status.html", context | described(settlements.open_site_wide()[:ROWS]))


@require_POST
@operator_only
def settle(request: Request, pk: int) -> HttpResponse:
    suspension = get_object_or_404(Suspension.objects.filter(scope=None), pk=pk)
    settle_as_chosen(request, suspension, None)
    return redirect("operator")
