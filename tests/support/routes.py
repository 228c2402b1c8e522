"""Every route, with what each kind of visitor gets."""

from datetime import date
from random import Random

from django.urls import reverse

from accounts import invitations
from accounts.models import User
from smg.market import builds
from smg.market.disguise import disguise
from smg.market.store import save_market
from smg.trading import suspensions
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
    "GET forgot_password": ANYONE,
    "GET reset_password token token": ANYONE,
    "GET sign_up": "nnnnnn",
    "GET invited invitation": ANYONE,
    "POST stop_viewing": SIGNED_IN,
    "GET privacy": ANYONE,
    "GET people": OPERATOR,
    "GET reset_link teacher": OPERATOR,
    "POST student_act student": OWNER_PAGE,
    "GET export_student student": OWNER_PAGE,
    "GET add_students classroom": OWNER_PAGE,
    "GET class_options classroom": OWNER_PAGE,
    "POST keep_class classroom": OWNER_PAGE,
    "GET export_class classroom": OWNER_PAGE,
    "GET attention": ADULTS,
    "GET glossary": SIGNED_IN,
    "GET projector competition": OWNER_PAGE,
    "GET class_luck competition": OWNER_PAGE,
    "GET journal competition": MEMBERS,
    "GET journals competition": OWNER_PAGE,
    "POST respond competition student": OWNER_PAGE,
    "GET goals competition": OWNER_PAGE,
    "GET gradebook competition": OWNER_PAGE,
    "GET certificates competition": OWNER_PAGE,
    "GET explain team figure": TEAM,
    "GET explain_entry team entry": TEAM,
    "GET why team": TEAM,
    "GET statement team": TEAM,
    "GET luck team": TEAM,
    "GET timeline team": TEAM,
    "POST seen team": TRADERS,
    "GET conduct team": TRADERS,
    "POST api:roster": ADULTS,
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


def subjects_of(cast):
    fill = cast.go("10-05 10:00").order("buy", 1400, "FALL", note="Hats are back.").entries.get()
    cast.order("short", 10, "DIVI")
    cast.go("10-05 20:00").order("buy", 5000, "CALM")
    host = User.objects.create(username="host", role="teacher", is_operator=True)
    return {
        "order": cast.go("10-12 20:00").order("buy", 10, "RISE").pk,
        "team": cast.otters.pk,
        "competition": cast.competition.pk,
        "classroom": cast.classroom.pk,
        "student": cast.ben.pk,
        "market": cast.market.pk,
        "review": suspensions.suspend(cast.competition, "TWIN", "Checking").pk,
        "build": builds.start_build(cast.teacher, "Later", ["CALM"], date(2020, 1, 1), date(2020, 2, 1)).pk,
        "disguised": save_market("Masked", "replay", cast.teacher, *disguise(market_data(), Random(1))).pk,
        "entry": fill.pk,
        "figure": "equity",
        "teacher": cast.teacher.pk,
        "invitation": invitations.invite(host),
        "symbol": "CALM",
        "token": "forged",
    }


def url_of(row, subjects):
    _, name, *arguments = row.split()
    return reverse(name, args=[subjects[argument] for argument in arguments])
