"""A teacher's goals and prompts, as the rest of the site honors them."""

from accounts.models import User
from smg.trading import competitions, plans, terms
from smg.trading.models import Competition
from tests.support.cast import api_of, browser_of
from tests.support.tabs import open_tab


def test_a_required_reason_holds_in_the_api_too_but_the_code_of_conduct_does_not(cast):
    cast.competition.plans.create(teacher=cast.teacher, require_reason=True)
    User.objects.update(accepted_rules_at=None)
    url = f"/api/v1/teams/{cast.otters.pk}/orders/"
    order = {"side": "buy", "symbol": "CALM", "quantity": 10}
    assert list(api_of(cast.ada).post(url, order).data) == ["note"]
    assert api_of(cast.ada).post(url, order | {"note": "Breakfast"}).status_code == 201
    assert "/conduct/" in browser_of(cast.ada).get(f"/teams/{cast.otters.pk}/trade/").url


def test_they_are_copied_with_last_terms_set_up(cast):
    old = cast.start(starting_cash="5000")
    old.plans.create(teacher=cast.teacher, prompts=["Why?"], holdings_goal=2)
    old.blocked.set(terms.securities_named(old, ["FALL"]))
    copy = open_tab(cast.teacher, "new_competition", query=f"copy={old.pk}")
    assert copy.value_of("starting_cash") == "5,000"

    copy.press("Start the", name="Spring")
    new = Competition.objects.get(name="Spring")
    assert competitions.blocked_symbols(new) == ["FALL"]
    assert plans.plan_for(new, cast.classroom).prompts == ["Why?"]
    assert old.plans.count() == 1
