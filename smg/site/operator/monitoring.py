"""Health, readiness and Prometheus metrics. None of it names a person."""

import logging
import os
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

import redis
from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.db import Error, connection
from django.db.models import Max
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.metrics_core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from smg.common.redis_client import redis_client
from smg.market import wall_clock
from smg.market.live import feed
from smg.market.models import Tracking
from smg.once.forms import View
from smg.site.logs import route_of
from smg.site.operator import disk_space, feed_status
from smg.trading import live
from smg.trading.models import Team
from tasks import gate, nightly_audit, spreading
from tasks.models import JobRun

logger = logging.getLogger("smg.requests")
_this_process = CollectorRegistry()
_requests = Counter("smg_requests", "Requests answered", ["method", "route", "status"], registry=_this_process)
_seconds = Histogram(
    "smg_request_seconds", "Time to answer", ["route"], buckets=(0.025, 0.1, 0.25, 1, 5), registry=_this_process
)


def count_requests(get_response: View) -> View:
    """Middleware that counts and times each request by its route, and logs it if SMG_LOG_REQUESTS is set."""

    def middleware(request: HttpRequest) -> HttpResponse:
        started = time.perf_counter()
        response = get_response(request)
        seconds = time.perf_counter() - started
        route = route_of(request)
        _requests.labels(route.method, route.pattern, response.status_code).inc()
        _seconds.labels(route.pattern).observe(seconds)
        logger.info("%s %s %s %.0f ms", route.method, route.pattern, response.status_code, 1000 * seconds)
        return response

    return middleware


@login_not_required
def health(request: HttpRequest) -> HttpResponse:
    """Asks nothing of other services, since restarting this one would not fix them."""
    return HttpResponse("ok", content_type="text/plain")


@login_not_required
def readiness(request: HttpRequest) -> HttpResponse:
    """Whether the database and Redis answer, so that a load balancer may send people here."""
    try:
        with gate.passing(), connection.cursor() as cursor:
            cursor.execute("SELECT 1")
        if settings.REDIS_URL:
            redis_client().ping()
    except gate.Closed:
        return HttpResponse("The site is being restored", content_type="text/plain", status=503)
    except (Error, redis.RedisError) as error:
        service = "The database" if isinstance(error, Error) else "Redis"
        return HttpResponse(f"{service} is not answering", content_type="text/plain", status=503)
    return HttpResponse("ok", content_type="text/plain")


@login_not_required
def metrics(request: HttpRequest) -> HttpResponse:
    """For Prometheus. Without the right token, this address does not exist."""
    token = settings.METRICS_TOKEN
    if not token or not constant_time_compare(request.headers.get("Authorization", ""), f"Bearer {token}"):
        raise Http404
    registry = CollectorRegistry()
    registry.register(_SiteCollector())
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    else:
        registry.register(_this_process)
    return HttpResponse(generate_latest(registry), content_type=CONTENT_TYPE_LATEST)


class _SiteCollector(Collector):
    """The figures that are read afresh for each scrape."""

    def collect(self) -> Iterator[GaugeMetricFamily]:
        yield from _queues()
        yield from _jobs()
        yield from _books()
        yield from disk_space.metrics()
        yield from feed_status.metrics()
        yield from _live_market()


def _queues() -> Iterator[GaugeMetricFamily]:
    if settings.REDIS_URL:
        with suppress(redis.RedisError):
            depths = {queue: float(spreading.depth(queue)) for queue in spreading.QUEUES}
            yield _labeled("smg_queue_depth", "Tasks that wait for a worker", "queue", depths)


def _jobs() -> Iterator[GaugeMetricFamily]:
    runs = list(JobRun.objects.all())
    now = timezone.now()
    ages = {run.name: _age(run.finished_at, now) for run in runs}
    yield _labeled("smg_job_age_seconds", "Since the job last finished", "job", ages)
    yield _labeled("smg_job_failing", "Its last run failed", "job", {run.name: bool(run.error) for run in runs})


def _books() -> Iterator[GaugeMetricFamily]:
    yield GaugeMetricFamily("smg_frozen_teams", "Whose day failed", Team.objects.filter(frozen=True).count())
    audit = nightly_audit.last_finished()
    if audit:
        age = _age(audit.finished_at, timezone.now())
        yield GaugeMetricFamily("smg_audit_differences", "Found by the last audit", audit.difference_count)
        yield GaugeMetricFamily("smg_audit_age_seconds", "Since the last audit", age)


def _live_market() -> Iterator[GaugeMetricFamily]:
    now = wall_clock.now()
    played = []
    due = []
    for competition in live.running():
        closed = competition.schedule.closed_by(competition.now)
        if closed:
            played.append(closed[-1].closes_at)
        due.append(competition.schedule.next_close(competition.now) or now)
    if played:
        about = "Since the last close played, in the live competition that is furthest behind"
        yield GaugeMetricFamily("smg_last_close_age_seconds", about, _age(min(played), now))
    if due:
        yield GaugeMetricFamily("smg_close_delay_seconds", "Since the oldest close not played", _age(min(due), now))
        yield GaugeMetricFamily("smg_feed_down", "The price feed is failing", bool(feed.state().failing_since))
    quoted_at = Tracking.objects.aggregate(latest=Max("quoted_at"))["latest"]
    if quoted_at:
        yield GaugeMetricFamily("smg_last_quote_age_seconds", "Since the newest live quote", _age(quoted_at, now))


def _age(instant: datetime | None, now: datetime) -> float:
    return max((now - (instant or now)).total_seconds(), 0)


def _labeled(name: str, about: str, label: str, values: dict[str, float]) -> GaugeMetricFamily:
    family = GaugeMetricFamily(name, about, labels=[label])
    for key, value in values.items():
        family.add_metric([key], value)
    return family
