"""Every route, tried as every kind of visitor. A new route fails here until it has a row."""

from django.db import transaction
from django.urls import get_resolver

from tests.support.cast import api_of, browser_of
from tests.support.routes import ROUTES, VISITORS, subjects_of, url_of


def route_names(resolver, prefix=""):
    for pattern in resolver.url_patterns:
        if hasattr(pattern, "url_patterns"):
            yield from route_names(pattern, f"{pattern.namespace}:" if pattern.namespace else prefix)
        else:
            yield prefix + pattern.name


def test_every_route_has_a_row():
    assert set(route_names(get_resolver())) == {row.split()[1] for row in ROUTES}


def outcome(reply):
    if reply.status_code == 401 or reply.get("Location", "").startswith("/sign-in/"):
        return "s"
    return {403: "f", 404: "n", 405: "?"}.get(reply.status_code, "y")


def test_each_visitor_gets_in_only_where_they_should(cast):
    subjects = subjects_of(cast)
    users = (cast.ada, cast.cleo, cast.outsider, cast.teacher, cast.other_teacher, None)
    found = dict.fromkeys(ROUTES, "")
    for row in ROUTES:
        method, name, url = *row.split()[:2], url_of(row, subjects)
        for user in users:
            with transaction.atomic():
                client = api_of(user) if name.startswith("api:") else browser_of(user)
                found[row] += outcome(client.generic(method, url))
                transaction.set_rollback(True)
    assert found == ROUTES, f"the columns are {VISITORS}"


def test_pages_are_kept_out_of_a_shared_browsers_cache(cast):
    reply = browser_of(cast.ada).get(f"/teams/{cast.otters.pk}/")
    assert "no-store" in reply["Cache-Control"]
    assert "default-src 'self'" in reply["Content-Security-Policy"]


def test_signing_in_never_leads_off_the_site(cast):
    cast.teacher.set_password("a long password")
    cast.teacher.save()
    sent = {"username": "teacher", "password": "a long password"}
    targets = [
        browser_of(None).post(f"/sign-in/?next={wanted}", sent).url for wanted in ("/markets/", "//example.org/")
    ]
    assert targets == ["/markets/", "/"]
