"""Taking a class out of a competition, and deleting a trial one."""

from datetime import date

import pytest
from django.db import DatabaseError, connection, transaction

from smg.coursework import journals
from smg.market.models import Market, PriceCorrection, Suspension
from smg.oversight import corrections, publishing
from smg.oversight.corrections import posting
from smg.reports import rankings
from smg.trading import entries, suspensions, teams
from smg.trading.audit import audit
from smg.trading.errors import Conflict
from smg.trading.models import Competition, LedgerEntry, Statement
from tests.support.cast import api_of, make_class
from tests.support.tabs import open_tab


def ranked(cast):
    return [rank.team.name for rank in rankings.official_ranks(Competition.objects.get(pk=cast.competition.pk))]


@pytest.fixture
def two_classes(cast):
    second = make_class(cast.teacher, "Period 2", Yaks=["Zed"])
    teams.enter_class(cast.competition, second)
    cast.go("10-05 10:00").order("buy", 100, "RISE")
    cast.order("buy", 10, "CALM", by=second.students.get())
    return cast.go("10-06 20:00")


def test_its_teams_leave_the_rankings_and_come_back_with_their_books(two_classes):
    cast = two_classes
    otters = cast.otters
    foxes = cast.foxes
    waiting = cast.order("buy", 10, "CALM")
    settings = open_tab(cast.teacher, "settings", cast.competition)
    settings.follow("Take out Period 1").press("Take it out", reason="Entered by mistake")
    teams.follow_class(cast.classroom)
    cast.go("10-08 20:00")
    waiting.refresh_from_db()
    assert (ranked(cast), waiting.reason) == (["Yaks"], "taken_out")
    assert "not on a team in a competition" in open_tab(cast.ada, "home").text

    settings.reload().press("Add Period 1")
    assert (cast.otters, cast.otters.positions.get().quantity) == (otters, 100)
    assert cast.foxes == foxes
    assert (ranked(cast), otters.ranks.count()) == (["Otters", "Yaks"], 4)
    assert list(audit()) == []


def test_it_is_refused_twice_and_after_the_end(two_classes):
    cast = two_classes
    url = f"/api/v1/competitions/{cast.competition.pk}/classes/{cast.classroom.pk}/take-out/"
    assert [api_of(cast.teacher).post(url, {"reason": "Why"}).status_code for _ in range(2)] == [204, 409]
    with pytest.raises(Conflict, match="has ended"):
        entries.take_class_out(cast.go("11-30 16:00").competition, cast.teacher.classrooms.last(), cast.teacher, "Why")


def test_a_trial_goes_whole_and_nothing_else_does(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    kept = cast.go("10-05 20:00").competition
    trial = cast.start()
    cast.go("10-05 10:00").order("buy", 10, "RISE")
    journals.hand_in(cast.ada, cast.go("10-06 20:00").competition, 1, "A try")
    posting.post(
        trial, cast.teacher, corrections.price(trial, cast.teacher, "RISE", date(2026, 10, 5), 900000, None), "Why"
    )
    suspensions.suspend(trial, "CALM", "Why", cast.teacher)

    page = open_tab(cast.teacher, "settings", trial).follow("Delete it")
    assert "1 order 1 journal entry" in page.text
    assert "Nothing was deleted" in page.press("Delete it for good", name="Other").text
    page.press("Delete it for good", name="autumn")
    connection.check_constraints()
    assert list(Competition.objects.all()) == [kept]
    assert (LedgerEntry.every.count(), Statement.objects.count()) == (1, 1)
    assert (PriceCorrection.objects.count(), Suspension.objects.count(), cast.classroom.students.count()) == (0, 0, 3)
    assert list(audit()) == []
    with pytest.raises(DatabaseError, match="append-only"), transaction.atomic():
        LedgerEntry.every.update(cash=0)


def test_its_practice_market_goes_with_it(cast):
    trial = cast.start("practice")
    assert api_of(cast.teacher).delete(f"/api/v1/competitions/{trial.pk}/").status_code == 204
    assert list(Market.objects.all()) == [cast.market]


def test_work_done_since_the_page_was_opened_is_not_deleted_unseen(cast):
    page = open_tab(cast.teacher, "delete_competition", cast.competition)
    journals.hand_in(cast.ada, cast.competition, 1, "Real work")
    assert "1 journal entry" in page.press("Delete it for good", name="Autumn").text
    assert Competition.objects.exists()


def test_published_results_and_other_teachers_work_are_never_deleted(cast):
    url = f"/api/v1/competitions/{cast.competition.pk}/"
    cast.join_program(owner=cast.coordinator).order("buy", 10, "CALM")
    assert "Other teachers' students" in api_of(cast.coordinator).delete(url).data["detail"]
    Competition.objects.update(owner=cast.teacher)
    publishing.publish(cast.go("11-30 16:00").competition, cast.teacher, "Checked")
    assert "published" in api_of(cast.teacher).delete(url).data["detail"]
