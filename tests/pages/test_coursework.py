import re

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from tests.pages.test_teacher import as_shown

from accounts.models import User
from smg.coursework import drafts, journals
from smg.reports.attention import needs_attention
from smg.trading import competitions, terms
from smg.trading.models import Competition
from smg.trading.plans import plan_for
from tests.support.cast import api_of, browser_of, make_class
from tests.support.routes import ROUTES, subjects_of, url_of


def test_what_needs_attention(cast):
    cast.go("10-05 10:00").order("buy", 1400, "FALL")
    cast.order("buy", 10, "SMALL", by=cast.cleo)
    browser_of(cast.ada)
    journals.hand_in(cast.ada, cast.competition, 1, "Done")
    drafts.save(cast.ben, cast.competition, 1, drafts.Writing("Not yet"))
    journals.respond(cast.cleo, cast.competition, 1, excused=True)
    found = needs_attention(cast.go("10-07 10:00").teacher)
    assert (found.never_signed_in, found.not_traded) == ([cast.ben, cast.cleo], [cast.foxes])
    assert [(account.team, account.margin_deadline.day) for account in found.margin_calls] == [(cast.otters, 13)]
    assert ([account.team for account in found.one_stock], [order.reason for order in found.refused]) == (
        [cast.otters],
        ["small_cap"],
    )
    assert [(student, weeks) for _, student, weeks in found.missing_journals] == [(cast.ben, [1])]


def test_a_required_reason_holds_in_the_api_too_but_the_code_of_conduct_does_not(cast):
    cast.competition.plans.create(teacher=cast.teacher, require_reason=True)
    User.objects.update(accepted_rules_at=None)
    url = f"/api/v1/teams/{cast.otters.pk}/orders/"
    order = {"side": "buy", "symbol": "CALM", "quantity": 10}
    assert list(api_of(cast.ada).post(url, order).data) == ["note"]
    assert api_of(cast.ada).post(url, order | {"note": "Breakfast"}).status_code == 201
    assert "/conduct/" in browser_of(cast.ada).get(f"/teams/{cast.otters.pk}/trade/").url


def test_last_terms_set_up_is_copied(cast):
    old = cast.start(starting_cash="5000")
    old.plans.create(teacher=cast.teacher, prompts=["Why?"], holdings_goal=2)
    old.blocked.set(terms.securities_named(old, ["FALL"]))
    browser = browser_of(cast.teacher)
    url = f"/competitions/new/?copy={old.pk}"
    assert 'name="starting_cash" value="5,000"' in browser.get(url).text
    browser.post(url, as_shown(name="Spring", market=cast.market.pk, starts_on="2026-10-01", ends_on="2026-10-30"))
    new = Competition.objects.get(name="Spring")
    assert (competitions.blocked_symbols(new), plan_for(new, cast.classroom).prompts, old.plans.count()) == (
        ["FALL"],
        ["Why?"],
        1,
    )


def test_every_page_takes_as_many_queries_at_400_teams_as_at_40(cast):
    # The erasing pages try the whole erasure and undo it, which is work for each student.
    left_out = "export|api:schema| lesson|erase_"

    def queries(count):
        cast.classroom = make_class(cast.teacher, f"Of {count}", **{f"T{number}": ["Kid"] for number in range(count)})
        cast.classroom.students.update(accepted_rules_at=timezone.now())
        Competition.objects.update(archived=True)
        cast.start()
        cast.ada, cast.ben, *rest = cast.classroom.students.order_by("pk")
        User.objects.filter(username="host").delete()
        for student in rest[::4]:
            cast.order("buy", 1400, "FALL", by=student)
            journals.hand_in(student, cast.competition, 2, "Done")
        subjects = subjects_of(cast)
        found = {}
        cast.go("10-13 10:00")
        for user in (cast.teacher, cast.ada):
            browser = browser_of(user)
            api = api_of(user)
            for row in (row for row in ROUTES if row.startswith("GET") and not re.search(left_out, row)):
                client = api if "api:" in row else browser
                client.get(url_of(row, subjects))
                with CaptureQueriesContext(connection) as captured:
                    client.get(url_of(row, subjects))
                found[user.role, row] = len(captured)
        return found

    assert queries(40) == queries(400)
