"""The same thing from two places at the same moment, with real threads and real commits."""

import time
from copy import deepcopy
from dataclasses import replace

import pytest
from django.core.exceptions import PermissionDenied
from django.test import Client

from accounts.models import User
from smg.coursework import drafts, erasure, journals, moves
from smg.coursework.drafts import Writing
from smg.coursework.models import JournalWeek, OtherDraft
from smg.oversight import corrections, publishing
from smg.oversight.corrections import posting, trades
from smg.oversight.models import Award
from smg.rules import settling
from smg.trading import interventions
from smg.trading.audit import audit
from smg.trading.errors import Conflict
from smg.trading.models import Competition, Enrollment, LedgerEntry, Order
from tests.support.cast import Cast, api_of, make_class
from tests.support.tabs import open_tab
from tests.trading.test_races import at_once


@pytest.fixture
def cast(committed, monkeypatch):
    """Each of these dawdles between reading and writing, so that a missing lock would show."""

    def dawdle_after(owner, name):
        function = getattr(owner, name)

        def slowly(*arguments, **options):
            result = function(*arguments, **options)
            time.sleep(0.1)
            return result

        monkeypatch.setattr(owner, name, slowly)

    dawdle_after(settling, "try_order")
    dawdle_after(journals, "lock_week")
    dawdle_after(trades, "_current_trade")
    dawdle_after(publishing, "award_lists")
    return Cast().go("10-05 10:00")


def on_its_own_connection(form):
    """The same browser, sending the same request again before the first has been answered."""
    client = Client(enforce_csrf_checks=True)
    client.cookies = deepcopy(form.client.cookies)
    return replace(form, client=client).send


def test_one_ticket_sent_four_times_at_once_makes_one_order(cast):
    form = open_tab(cast.ada, "trade", cast.otters, query="symbol=CALM&amount=10").fill_in("Buy 10 shares")
    answers = at_once(*[on_its_own_connection(form) for _ in range(4)])
    assert Order.objects.count() == 1
    assert all("Done, at $50.00" in answer.text for answer in answers)


def test_cards_asked_for_twice_at_once_are_the_same_cards_and_they_work(cast):
    form = open_tab(cast.teacher, "class", cast.classroom).fill_in("Make 3 cards")
    first, second = at_once(on_its_own_connection(form), on_its_own_connection(form))
    assert first.text == second.text
    username = first.page.select_one("[data-username]").text
    password = first.page.select_one("[data-password]").text
    assert open_tab(None, "sign_in").press("Sign in", username=username, password=password).path != "/sign-in/"


def test_one_api_key_at_once_makes_one_thing(cast):
    url = f"/api/v1/teams/{cast.otters.pk}/orders/"
    clients = [api_of(cast.ada), api_of(cast.ada)]

    def send(client, quantity):
        order = {"side": "buy", "symbol": "CALM", "quantity": quantity}
        return client.post(url, order, HTTP_IDEMPOTENCY_KEY="same").status_code

    assert sorted(at_once(lambda: send(clients[0], 10), lambda: send(clients[1], 20))) == [201, 409]
    assert Order.objects.count() == 1


def test_two_people_saving_a_class_at_once_both_keep_their_change(cast):
    first, second = (open_tab(cast.teacher, "class", cast.classroom) for _ in range(2))
    at_once(
        first.fill_in("Save names", name="Period 9").send,
        second.fill_in("Save names", **{f"student-{cast.ben.pk}": cast.cleo.group_id}).send,
    )
    cast.classroom.refresh_from_db()
    assert (cast.classroom.name, cast.team_of(cast.ben)) == ("Period 9", cast.foxes)


def test_two_first_drafts_at_once_are_both_kept(cast):
    at_once(
        lambda: drafts.save(cast.ada, cast.competition, 1, Writing("From the phone", 0, "phone", 1)),
        lambda: drafts.save(cast.ada, cast.competition, 1, Writing("From the cart", 0, "cart", 1)),
    )
    assert {JournalWeek.objects.get().draft, OtherDraft.objects.get().text} == {"From the phone", "From the cart"}


def test_a_comment_and_a_draft_at_once_are_both_kept(cast):
    at_once(
        lambda: drafts.save(cast.ada, cast.competition, 1, Writing("Mine", 0, "phone", 1)),
        lambda: journals.respond(cast.ada, cast.competition, 1, comment="Theirs"),
    )
    assert JournalWeek.objects.values_list("draft", "comment").get() == ("Mine", "Theirs")


def test_two_voids_at_once_void_once(cast):
    order = cast.order("buy", 10, "CALM")
    both = at_once(*[lambda: posting.post(cast.competition, cast.teacher, corrections.void(order), "Why")] * 2)
    assert [str(one) for one in both if isinstance(one, Conflict)] == ["That trade is already voided."]
    assert Order.objects.get().voided
    assert list(audit()) == []


def disqualify(cast):
    interventions.act_on_team(cast.otters, cast.teacher, "disqualify", "Why")


def test_an_order_racing_a_disqualification_is_never_left_waiting(cast):
    cast.go("10-05 17:00")
    at_once(lambda: cast.order("buy", 10, "CALM"), lambda: disqualify(cast))
    cast.go("10-06 10:00")
    assert not Order.objects.filter(status__in=["pending", "filled"]).exists()


def test_a_disqualification_racing_the_open_gives_the_order_one_outcome(cast):
    cast.go("10-05 17:00").order("buy", 10, "CALM")
    at_once(lambda: cast.go("10-06 10:00"), lambda: disqualify(cast))
    outcome = (Order.objects.get().status, LedgerEntry.objects.filter(kind="buy").count())
    assert outcome in [("filled", 1), ("cancelled", 0)]
    assert list(audit()) == []


def test_a_void_racing_publication_is_in_the_results_or_is_refused(cast):
    cast.order("buy", 10, "CALM")
    order = cast.order("buy", 100, "RISE")
    cast.go("11-30 16:00")
    at_once(
        lambda: publishing.publish(Competition.objects.get(), cast.teacher, "Checked"),
        lambda: posting.post(Competition.objects.get(), cast.teacher, corrections.void(order), "Why"),
    )
    final_equity = cast.otters.ranks.order_by("day").last().equity
    assert Award.objects.filter(team=cast.otters, measure="equity").first().hundredths == final_equity


def test_a_student_moved_to_two_classes_at_once_is_in_one(cast):
    second = make_class(cast.teacher, "Period 2", Owls=["Dev"])
    third = make_class(cast.teacher, "Period 3", Yaks=["Eli"])
    competition = cast.start(classrooms=[cast.classroom, second, third])
    at_once(
        lambda: moves.move_students([cast.ada], second, cast.teacher),
        lambda: moves.move_students([cast.ada], third, cast.teacher),
    )
    current = Enrollment.objects.get(competition=competition, student=cast.ada, ended_at=None)
    assert current.classroom == User.objects.get(pk=cast.ada.pk).classroom


def test_an_order_whose_student_is_erased_just_after_the_check_is_refused(cast, monkeypatch):
    def erase_her(competition, symbol):
        erasure.erase(User.objects.get(pk=cast.ada.pk), cast.teacher)
        return symbol

    monkeypatch.setattr("smg.trading.orders.look_up", erase_her)
    with pytest.raises(PermissionDenied):
        cast.order("buy", 10, "CALM", note="Mine")
    assert not Order.objects.exists()


def test_an_order_racing_its_students_erasure_leaves_none_of_her_words(cast):
    team = cast.otters
    form = open_tab(cast.ada, "trade", team, query="symbol=CALM&amount=10").fill_in("Buy 10 shares", note="Mine")
    answer, _ = at_once(form.send, lambda: erasure.erase(cast.ada, cast.teacher))
    assert answer.response.status_code < 500
    assert not Order.objects.exclude(note="").exists()
    assert list(audit()) == []
