"""Schemathesis makes requests from the API's own schema, valid and not. Each starts from the same mid-term site."""

import re
from collections import Counter

import hypothesis
import requests
import schemathesis
from django.db import transaction
from django.urls import resolve, reverse
from hypothesis import strategies

from tests.support.cast import api_of
from tests.support.routes import ROUTES

EXAMPLES = 8
ARGUMENTS = {row.split()[1]: row.split()[2:] for row in ROUTES}
# Made-up values almost never name something real, so these are often put in their place.
REAL = {"symbol": "FALL", "day": "2026-10-06", "market": "practice", "starts_on": "2026-10-01", "ends_on": "2026-10-09"}


def send(client, case, path):
    options = case.as_transport_kwargs(base_url="http://testserver")
    try:
        request = requests.Request(**options | {"url": f"http://testserver{path}"}).prepare()
    except (TypeError, ValueError, requests.RequestException):
        hypothesis.reject()  # It cannot be put into HTTP.
    headers = {
        name: value for name, value in request.headers.items() if name not in ("Authorization", "Content-Length")
    }
    with transaction.atomic():
        content_type = headers.pop("Content-Type", "application/json")
        reply = client.generic(request.method, request.path_url, request.body or b"", content_type, headers=headers)
        transaction.set_rollback(True)
    return reply.status_code


def test_no_request_gets_a_server_error(cast, subjects, times):
    schema = schemathesis.openapi.from_dict(api_of(None).get("/api/v1/schema/?format=json").json())
    clients = [api_of(user) for user in (cast.coordinator, cast.teacher, cast.ada)]
    statuses = Counter()
    for operation in (result.ok() for result in schema.get_all_operations()):
        name = resolve(re.sub(r"\{\w+\}", "1", operation.path)).view_name
        real_path = reverse(name, args=[subjects[argument] for argument in ARGUMENTS[name]])
        cases = strategies.one_of([operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode])

        @hypothesis.settings(max_examples=EXAMPLES * times, suppress_health_check=list(hypothesis.HealthCheck))
        @hypothesis.given(case=cases, real=strategies.booleans(), path=strategies.just(real_path))
        def attempt(case, real, path):
            if real and isinstance(case.body, dict):
                case.body |= {key: value for key, value in REAL.items() if key in case.body}
            for client, address in [(clients[0], case.formatted_path), *((client, path) for client in clients)]:
                statuses[status := send(client, case, address)] += 1
                assert status < 500

        attempt()
    print(statuses)
    assert min(statuses[status] for status in (200, 201, 400, 403, 404)) >= 20, statuses
