"""Every route, tried as every kind of visitor. A new route fails here until it has a row."""

from datetime import date
from random import Random

import pytest
from django.db import transaction
from django.urls import get_resolver, reverse

from smg.market import builds
from smg.market.disguise import disguise
from smg.market.store import save_market
from smg.trading import suspensions
from tests.support.cast import api_of, browser_of
from tests.support.markets import market_data

VISITORS = ("student", "rival", "outsider", "teacher", "other teacher", "stranger")
# y: let in.  f: 403.  n: 404.  s: asked to sign in.
ANYONE, SIGNED_IN, ADULTS = "yyyyyy", "yyyyys", "fffyys"
MEMBERS, TEAM, TRADERS = "yynyns", "ynnyns", "ynnfns"
OWNER_PAGE, OWNER_CALL = "fffyns", "ffnyns"
OPERATOR = "fffffs"
ROUTES = {
    "GET home": SIGNED_IN,
    "GET health": ANYONE,
    "GET sign_in": ANYONE,
    "POST sign_out": "ssssss",
    "GET setup token": "nnnnnn",
    "GET change_password": ADULTS,
    "GET new_class": ADULTS,
    "GET class classroom": OWNER_PAGE,
    "POST cards classroom": OWNER_PAGE,
    "GET student student": OWNER_PAGE,
    "GET markets": ADULTS,
    "POST delete_market market": OWNER_PAGE,
    "GET new_competition": ADULTS,
    "GET competition competition": MEMBERS,
    "POST advance competition": OWNER_PAGE,
    "POST play competition": OWNER_PAGE,
    "POST own_portfolio competition": OWNER_PAGE,
    "GET settings competition": OWNER_PAGE,
    "POST add_class competition classroom": OWNER_PAGE,
    "POST archive competition": OWNER_PAGE,
    "GET clock competition": MEMBERS,
    "GET rankings competition": MEMBERS,
    "GET rules competition": MEMBERS,
    "GET market competition": MEMBERS,
    "GET security competition symbol": MEMBERS,
    "GET summary team": TEAM,
    "GET holdings team": TEAM,
    "GET history team": TEAM,
    "GET gains team": TEAM,
    "GET trade team": TRADERS,
    "GET orders team": TEAM,
    "POST thaw team": OWNER_PAGE,
    "GET order order": TEAM,
    "POST cancel order": TRADERS,
    "GET from_feed": ADULTS,
    "POST forget_build build": OWNER_PAGE,
    "GET from_downloads": ADULTS,
    "POST disguise market": OWNER_PAGE,
    "GET disguise_key disguised": OWNER_PAGE,
    "GET bonds competition": OWNER_PAGE,
    "GET suspensions competition": OWNER_PAGE,
    "POST settle competition review": OWNER_PAGE,
    "GET operator": OPERATOR,
    "POST operator_settle review": OPERATOR,
    "PATCH api:competition competition": OWNER_CALL,
    "POST api:bonds competition": OWNER_CALL,
    "GET api:suspensions competition": OWNER_CALL,
    "POST api:suspensions competition": OWNER_CALL,
    "POST api:settle competition review": OWNER_CALL,
    "GET api:search competition": MEMBERS,
    "GET api:schema": ANYONE,
    "GET api:docs": ANYONE,
    "POST api:tokens": ANYONE,
    "GET api:markets": SIGNED_IN,
    "POST api:markets": ADULTS,
    "GET api:competitions": SIGNED_IN,
    "POST api:competitions": ADULTS,
    "GET api:competition competition": MEMBERS,
    "POST api:advance competition": OWNER_CALL,
    "GET api:teams competition": MEMBERS,
    "POST api:teams competition": OWNER_CALL,
    "GET api:securities competition": MEMBERS,
    "GET api:security competition symbol": MEMBERS,
    "GET api:rankings competition": MEMBERS,
    "GET api:orders team": TEAM,
    "POST api:orders team": TRADERS,
    "GET api:portfolio team": TEAM,
    "GET api:transactions team": TEAM,
    "GET api:order order": TEAM,
    "POST api:cancel order": TRADERS,
}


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


@pytest.fixture
def subjects(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    return {
        "order": cast.go("10-05 20:00").order("buy", 10, "RISE").pk,
        "team": cast.otters.pk,
        "competition": cast.competition.pk,
        "classroom": cast.classroom.pk,
        "student": cast.ben.pk,
        "market": cast.market.pk,
        "review": suspensions.suspend(cast.competition, "TWIN", "Checking").pk,
        "build": builds.start_build(cast.teacher, "Later", ["CALM"], date(2020, 1, 1), date(2020, 2, 1)).pk,
        "disguised": save_market("Masked", "replay", cast.teacher, *disguise(market_data(), Random(1))).pk,
        "symbol": "CALM",
        "token": "forged",
    }


def test_each_visitor_gets_in_only_where_they_should(cast, subjects):
    users = (cast.ada, cast.cleo, cast.outsider, cast.teacher, cast.other_teacher, None)
    found = dict.fromkeys(ROUTES, "")
    for row in ROUTES:
        method, name, *arguments = row.split()
        url = reverse(name, args=[subjects[argument] for argument in arguments])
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
