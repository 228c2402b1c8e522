"""Every form on every page in the URL map, sent twice and sent stale. A new form is covered by itself."""

from contextlib import contextmanager
from copy import deepcopy
from datetime import date

import pytest
from django.db import transaction

from accounts.models import Classroom, Group, Region, User
from smg.coursework import journals
from smg.oversight import corrections
from smg.oversight.corrections import posting
from smg.trading import plans, terms
from smg.trading.audit import audit
from smg.trading.models import Competition, Order
from tests.support.reading import words
from tests.support.routes import ROUTES
from tests.support.stored_text import everything_stored
from tests.support.subjects import subjects_of, url_of
from tests.support.tabs import Tab, open_tab

# What a person would type where a form is empty.
TYPED = {
    "symbol": "FALL",
    "day": "2026-10-06",
    "close": "41",
    "kind": "dividend",
    "value": "2",
    "names": "Zed Example",
    "email": "someone@school.example",
    "symbols": "CALM",
    "first_day": "2020-01-02",
    "last_day": "2020-02-03",
}
WORDS = ("name", "reason", "text", "note", "who", "username", "password", "nickname", "code", "school")
BOOKKEEPING = ("once_receipt", "django_session", "market_dailyprice")


@pytest.fixture
def subjects(cast):
    return subjects_of(cast)


@pytest.fixture
def pages(cast, subjects):
    """Every page, as each of those who can open it sees it."""
    addresses = [url_of(row, subjects) for row in ROUTES if row.startswith("GET") and "api:" not in row]
    addresses.append(f"/teams/{subjects['team']}/trade/?symbol=FALL&side=sell&amount=10")
    addresses.append(f"/competitions/{subjects['competition']}/journal/?week=1")
    found = []
    for user in (cast.ada, cast.teacher, cast.coordinator, User.objects.get(is_operator=True), None):
        client = open_tab(user, "sign_in").client
        for address in addresses:
            tab = Tab(client, address)
            if tab.response.status_code == 200 and tab.page.main:
                found.append(tab)
    return found


def buttons_on(tab):
    for button in tab.page.select("button:not([type=button], [disabled])"):
        form = tab.form_of(button)
        # A move on a board carries a stamp of the step that it answers, which is its one-use key.
        if form and form.get("method") == "post" and not form.select("[name=stamp]"):
            yield button


def every_button(pages):
    seen = set()
    for tab in pages:
        for button in buttons_on(tab):
            form = tab.submission(button)
            name = (form.address, words(button), button.get("value"), tab.page.select_one(".who .name"))
            if str(name) not in seen:
                seen.add(str(name))
                yield tab, button


def filled_in(tab, button):
    form = tab.submission(button)
    for name, value in form.values.items():
        if value == [""] and (name in TYPED or name in WORDS):
            form.values[name] = TYPED.get(name, "Some words")
    return form


@contextmanager
def undone_afterwards(client):
    cookies = deepcopy(client.cookies)
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    client.cookies = cookies


def stored():
    return everything_stored(leaving_out=BOOKKEEPING)


def send_twice(tab, button, changed):
    """Then the same for the forms on any page that it answers with, such as a preview."""
    form = filled_in(tab, button)
    with undone_afterwards(tab.client):
        before = stored()
        first = form.send()
        after = stored()
        second = form.send()
        assert first.response.redirect_chain, f"Back would send {form.address} again"
        assert first.response.status_code < 500
        assert stored() == after, f"{words(button)} at {form.address} was carried out twice"
        assert second.address == first.address
        if after != before:
            changed.append(form.address)
        if "answer=" in first.address and "answer=" not in tab.address:
            for further in buttons_on(first):
                if further.find_parent("main") and further.get("name") in ("confirmed", "previewed"):
                    send_twice(first, further, changed)


def test_every_form_is_carried_out_once(pages):
    changed = []
    for tab, button in every_button(pages):
        send_twice(tab, button, changed)
    assert len(set(changed)) > 45, sorted(set(changed))


def meanwhile(cast, subjects):
    """What other people did while the pages stood open."""
    competition = cast.go("10-14 12:00").competition
    Classroom.objects.update(name="Renamed class")
    Group.objects.filter(name="Foxes").update(name="Renamed team")
    User.objects.filter(pk=cast.ben.pk).update(first="Benjamin", group=cast.cleo.group)
    User.objects.filter(role="teacher").update(email="new@school.example")
    Region.objects.filter(name="South").update(name="Deep South")
    changes = {"name": "Renamed", "ends_on": date(2026, 11, 25), "min_trades": 7, "public": False}
    terms.change(competition, cast.teacher, changes, block=terms.securities_named(competition, ["RISE"]))
    plans.change_for_every_class(competition, cast.teacher, {"holdings_goal": 9, "require_reason": True})
    for student in (cast.ada, cast.ben, cast.cleo):
        journals.respond(student, competition, 2, comment="A later comment", excused=True)
    posting.post(competition, cast.teacher, corrections.void(Order.objects.get(pk=subjects["filled"])), "Why")


def test_no_stale_form_breaks_anything_and_an_untouched_one_undoes_nothing(cast, subjects, pages):
    meanwhile(cast, subjects)
    edits = set()
    for tab, button in every_button(pages):
        is_an_edit = bool(tab.form_of(button).select("[name^=initial-]"))
        form = tab.submission(button) if is_an_edit else filled_in(tab, button)
        with undone_afterwards(tab.client):
            before = what_people_set()
            assert form.send().response.status_code < 500
            assert list(audit()) == [], form.address
            if is_an_edit and words(button).startswith("Save"):
                edits.add(form.address)
                assert what_people_set() == before, f"{form.address} undid something"
    assert len(edits) >= 8, edits


def what_people_set():
    # Saving a class notes that it is in use, and brings its teams into line with the changes made above.
    following = ("accounts_classroom", "trading_membership", "trading_enrollment", "trading_team", "trading_logentry")
    Competition.objects.update(ranks_revision=0)  # It only tells caches apart.
    rows = everything_stored(leaving_out=(*BOOKKEEPING, *following)).splitlines()
    return {*rows, *Classroom.objects.values_list("name")}


def test_enter_never_presses_another_actions_button(pages):
    unmarked = set()
    for tab in pages:
        for form in tab.page.select("form[method=post]"):
            typed = form.select("input:not([type=hidden], [type=checkbox], [type=radio], [type=file])")
            buttons = form.select("button:not([type=button])")
            actions = {(button.get("name"), button.get("value"), button.get("formaction")) for button in buttons}
            if typed and len(actions) > 1 and not {"data-enter", "disabled"} & buttons[0].attrs.keys():
                unmarked.add((tab.path, words(buttons[0])))
    assert unmarked == set()


def test_every_form_has_a_key(pages):
    keyless = set()
    for tab in pages:
        for form in tab.page.select("form[method=post]"):
            if not form.select("[name=form_key], [name=stamp]"):
                keyless.add((tab.path, form.get("action")))
    assert keyless == set()
