"""Every route, with what each kind of visitor gets."""

from datetime import date
from random import Random

from django.urls import reverse

from accounts import invitations
from accounts.models import User
from games.lessons import running
from smg.coursework import drafts
from smg.coursework.models import OtherDraft
from smg.market.replay import builds
from smg.market.replay import drafts as drafts_of_markets
from smg.market.replay.disguise import disguise
from smg.market.store import save_market
from smg.oversight import corrections, flags, price_reports
from smg.oversight.corrections import posting
from smg.oversight.models import Flag
from smg.rules.securities import ActionKind
from smg.trading import suspensions
from smg.wording.flags import COPYING
from tests.support.markets import market_data
from tests.support.program_routes import PROGRAM_ROUTES, program_subjects
from tests.support.series import doubtful_downloads
from tests.support.visitors import (
    ADULTS,
    ANYONE,
    AT_THE_LESSON,
    MEMBERS,
    NOBODY,
    OPERATOR,
    OWNER_CALL,
    OWNER_OF_TEAM,
    OWNER_PAGE,
    PLAYERS,
    SIGNED_IN,
    TEACHER,
    TEAM,
    TRADERS,
)

ROUTES = {
    **PROGRAM_ROUTES,
    "GET home": SIGNED_IN,
    "GET health": ANYONE,
    "GET readiness": ANYONE,
    "GET metrics": NOBODY,
    "GET sign_in": ANYONE,
    "POST sign_out": "ssssssss",
    "GET setup token": NOBODY,
    "GET change_password": ADULTS,
    "GET new_class": ADULTS,
    "GET class classroom": TEACHER,
    "POST cards classroom": TEACHER,
    "GET student student": TEACHER,
    "GET markets": ADULTS,
    "POST delete_market market": TEACHER,
    "GET new_competition": ADULTS,
    "GET competition competition": MEMBERS,
    "POST advance competition": OWNER_PAGE,
    "POST play competition": OWNER_PAGE,
    "POST own_portfolio competition": OWNER_PAGE,
    "GET settings competition": OWNER_PAGE,
    "POST add_class competition classroom": TEACHER,
    "POST archive competition": OWNER_PAGE,
    "GET clock competition": MEMBERS,
    "GET rankings competition": MEMBERS,
    "GET rules competition": MEMBERS,
    "GET market competition": MEMBERS,
    "GET security competition symbol": MEMBERS,
    "POST watch competition symbol": MEMBERS,
    "POST unwatch competition symbol": MEMBERS,
    "GET summary team": TEAM,
    "GET holdings team": TEAM,
    "GET history team": TEAM,
    "GET gains team": TEAM,
    "GET trade team": TRADERS,
    "GET ticket_preview team": TRADERS,
    "POST place_order team": TRADERS,
    "GET orders team": TEAM,
    "POST thaw team": OWNER_PAGE,
    "GET order order": TEAM,
    "POST cancel order": TRADERS,
    "GET from_feed": ADULTS,
    "POST forget_build build": TEACHER,
    "GET from_downloads": ADULTS,
    "GET market_preview draft": TEACHER,
    "POST disguise market": TEACHER,
    "GET disguise_key disguised": TEACHER,
    "GET bonds competition": OWNER_PAGE,
    "GET suspensions competition": OWNER_PAGE,
    "POST settle competition suspension": OWNER_PAGE,
    "POST settle_by_action competition suspension": OWNER_PAGE,
    "GET operator": OPERATOR,
    "POST operator_settle suspension": OPERATOR,
    "POST operator_settle_by_action suspension": OPERATOR,
    "PATCH api:competition competition": OWNER_CALL,
    "POST api:bonds competition": OWNER_CALL,
    "GET api:suspensions competition": OWNER_CALL,
    "POST api:suspensions competition": OWNER_CALL,
    "POST api:settle competition suspension": OWNER_CALL,
    "GET api:search competition": MEMBERS,
    "GET forgot_password": ANYONE,
    "GET reset_password token token": ANYONE,
    "GET sign_up": NOBODY,
    "GET invited invitation": ANYONE,
    "POST stop_viewing": SIGNED_IN,
    "GET privacy": ANYONE,
    "GET people": OPERATOR,
    "POST invite_adult": OPERATOR,
    "POST open_sign_up": OPERATOR,
    "POST close_sign_up": OPERATOR,
    "POST save_profile": ADULTS,
    "GET check_session": SIGNED_IN,
    "GET reset_link teacher": OPERATOR,
    "POST student_act student": TEACHER,
    "GET export_student student": TEACHER,
    "GET add_students classroom": TEACHER,
    "GET class_options classroom": TEACHER,
    "GET erase_student student": TEACHER,
    "GET erase_class classroom": TEACHER,
    "POST save_draft": ANYONE,
    "POST choose_version other_draft": SIGNED_IN,
    "GET take_class_out competition classroom": OWNER_PAGE,
    "POST api:take_class_out competition classroom": OWNER_PAGE,
    "GET delete_competition competition": "fffynsfn",
    "DELETE api:competition competition": "ffnynsfn",
    "GET call_off_sale competition": OWNER_PAGE,
    "POST api:call_off_sale competition": OWNER_CALL,
    "GET restore filled": OWNER_PAGE,
    "POST keep_class classroom": TEACHER,
    "GET export_class classroom": TEACHER,
    "GET attention": ADULTS,
    "GET glossary": SIGNED_IN,
    "GET projector competition": OWNER_PAGE,
    "GET class_luck competition": OWNER_PAGE,
    "GET journal competition": MEMBERS,
    "GET journals competition": OWNER_PAGE,
    "POST respond competition student": TEACHER,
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
    "POST api:market_downloads": ADULTS,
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
    "GET games": SIGNED_IN,
    "GET new_lesson game": ADULTS,
    "POST practice game": SIGNED_IN,
    "GET join": ANYONE,
    "GET join_code code": ANYONE,
    "POST leave": ANYONE,
    "GET console lesson": TEACHER,
    "POST console lesson": TEACHER,
    "GET room lesson": TEACHER,
    "GET class_debrief lesson": TEACHER,
    "GET projected_table lesson table": TEACHER,
    "GET shared_screen lesson table": TEACHER,
    "POST shared_screen lesson table": TEACHER,
    "GET own_board lesson": PLAYERS,
    "POST own_board lesson": PLAYERS,
    "GET table_debrief lesson table": AT_THE_LESSON,
    "GET replay lesson table": AT_THE_LESSON,
    "GET terms competition": OWNER_PAGE,
    "GET flags competition": OWNER_PAGE,
    "GET log competition": OWNER_PAGE,
    "GET corrections competition": OWNER_PAGE,
    "GET correct_price competition": OWNER_PAGE,
    "GET enter_action competition": OWNER_PAGE,
    "GET force_sale competition": OWNER_PAGE,
    "GET add_security competition": OWNER_PAGE,
    "GET award_certificates competition": OWNER_PAGE,
    "POST dismiss competition flag": OWNER_PAGE,
    "GET undo_action competition action": OWNER_PAGE,
    "POST publish competition": OWNER_PAGE,
    "GET void filled": OWNER_PAGE,
    "GET audit team": OWNER_PAGE,
    "GET reports competition": MEMBERS,
    "GET awards competition": MEMBERS,
    "GET new_report team": TEAM,
    "GET report report": TEAM,
    "GET record team": TEAM,
    "GET public_board competition": ANYONE,
    "GET api:classes": ADULTS,
    "GET api:dashboard competition": OWNER_CALL,
    "GET api:flags competition": OWNER_CALL,
    "GET api:actions competition": OWNER_CALL,
    "POST api:announcements competition": OWNER_CALL,
    "POST api:publish competition": OWNER_CALL,
    "POST api:correct_price competition": OWNER_CALL,
    "POST api:actions competition": OWNER_CALL,
    "POST api:force_sale competition": OWNER_CALL,
    "POST api:add_security competition": OWNER_CALL,
    "GET api:announcements competition": MEMBERS,
    "GET api:log competition": MEMBERS,
    "GET api:reports competition": MEMBERS,
    "GET api:awards competition": MEMBERS,
    "POST api:dismiss competition flag": OWNER_CALL,
    "POST api:undo_action competition action": OWNER_CALL,
    "GET api:audit team": OWNER_OF_TEAM,
    "POST api:audit team": OWNER_OF_TEAM,
    "POST api:void filled": OWNER_OF_TEAM,
    "GET api:standing team": TEAM,
    "POST api:new_report team": TEAM,
    "POST api:reply report": TEAM,
}


def subjects_of(cast):
    fill = cast.go("10-05 10:00").order("buy", 1400, "FALL", note="Hats are back.").entries.get()
    cast.order("short", 10, "DIVI")
    cast.go("10-05 20:00").order("buy", 5000, "CALM")
    host = User.objects.create(username="host", role="teacher", is_operator=True)
    cast.join_program(public=True, min_trades=2, information="Play fair.")
    cast.go("10-12 20:00")
    dividend = corrections.action(cast.competition, cast.teacher, "FALL", date(2026, 10, 9), ActionKind.DIVIDEND, "1")
    posting.post(cast.competition, cast.coordinator, dividend, "It was missed.")
    report = price_reports.report(cast.otters, cast.ada, "FALL", date(2026, 10, 6), "Too low?")
    cast.otters.reports.update(forwarded=True)
    flags.queue(cast.competition)
    for editor in ("laptop", "phone"):
        drafts.save(cast.ada, cast.competition, 1, drafts.Writing(f"From my {editor}", editor=editor))
    lesson = running.create(cast.teacher, "futures-pit", {}, cast.classroom)
    running.start(lesson)
    running.pause(lesson)
    return {
        "order": cast.order("buy", 10, "RISE").pk,
        "other_draft": OtherDraft.objects.latest("pk").pk,
        "game": lesson.game,
        "lesson": lesson.pk,
        "code": lesson.code,
        "table": 1,
        "filled": fill.order_id,
        **program_subjects(cast),
        "report": report.pk,
        "action": corrections.entered_by_hand(cast.competition).get().pk,
        "flag": Flag.objects.create(
            team=cast.otters, kind=Flag.Kind.VOLUME, key="1", fact=COPYING(same=4, trades=5, other=1)
        ).pk,
        "team": cast.otters.pk,
        "competition": cast.competition.pk,
        "classroom": cast.classroom.pk,
        "student": cast.ben.pk,
        "market": cast.market.pk,
        "suspension": suspensions.suspend(cast.competition, "TWIN", "Checking", cast.teacher).pk,
        "build": builds.start_build(cast.teacher, "Later", ["CALM"], date(2020, 1, 1), date(2020, 2, 1)).pk,
        "draft": drafts_of_markets.keep_downloads(cast.teacher, "Downloaded", doubtful_downloads()).pk,
        "disguised": save_market("Masked", "replay", cast.teacher, *disguise(market_data(), Random(1))).pk,
        "entry": cast.otters.entries.filter(order=fill.order_id).get().pk,
        "figure": "equity",
        "teacher": cast.teacher.pk,
        "invitation": invitations.invite(host),
        "symbol": "CALM",
        "token": "forged",
    }


def url_of(row, subjects):
    _, name, *arguments = row.split()
    return reverse(name, args=[subjects[argument] for argument in arguments])
