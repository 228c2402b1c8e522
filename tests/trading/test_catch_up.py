from datetime import date, timedelta
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from smg.market import practice
from smg.market.store import save_market
from smg.rules import day
from smg.trading import books, catch_up, clock
from smg.trading.audit import audit
from smg.trading.errors import Conflict
from smg.trading.models import Competition, LedgerEntry, Order, Rank, Statement
from tests.support.cast import make_class
from tests.support.markets import at


def everything(competition):
    """A competition's books, without the ids that differ between two of them."""
    fields = {
        LedgerEntry: ("at", "kind", "security", "cash", "quantity", "basis", "mark"),
        Order: ("entered_at", "symbol", "quantity", "status", "reason", "price"),
        Statement: ("day", "cash", "equity"),
        Rank: ("day", "overall", "in_class"),
    }
    rows = {
        model: model.objects.filter(team__competition=competition).values_list("team__name", *names)
        for model, names in fields.items()
    }
    return {model: sorted(found, key=repr) for model, found in rows.items()}


def trade_a_little(cast):
    cast.go("10-05 10:00").order("buy", 1400, "FALL")
    cast.order("short", 100, "DIVI", by=cast.cleo)
    cast.go("10-05 20:00").order("buy", 101, "TWIN", by=cast.cleo)
    return cast.competition


@pytest.mark.parametrize("seed", range(3))
def test_one_step_and_many_store_the_same_books(cast, seed):
    market = save_market(
        "Made up", "replay", cast.teacher, practice.generate(seed, date(2026, 10, 1), date(2026, 11, 30))
    )
    symbols = list(market.securities.order_by("pk").values_list("symbol", flat=True))[:8]

    def play(stops):
        rng = Random(seed)
        competition = cast.start(market, leverage="3")
        visits = [(rng.uniform(0, 20), True) for _ in range(12)] + [(stop, False) for stop in [*stops, 70]]
        for days, trading in sorted(visits):
            clock.advance(competition, at("10-01 00:00") + timedelta(days=days))
            if trading:
                side = rng.choice(["buy", "buy", "short", "sell"])
                student = rng.choice([cast.ada, cast.cleo])
                cast.order(side, rng.randint(10, 600), rng.choice(symbols), by=student)
        return everything(competition)

    stopper = Random(seed + 100)
    in_one = play([])
    assert len(in_one[Rank]) > 40
    assert in_one == play([stopper.uniform(0, 62) for _ in range(30)])
    assert list(audit()) == []


@pytest.mark.parametrize("crash_at", range(1, 5))
def test_a_crash_in_any_chunk_loses_and_repeats_nothing(cast, monkeypatch, crash_at):
    undisturbed = trade_a_little(cast)
    cast.go("11-30 16:00").start()
    trade_a_little(cast)
    save = books.save_books
    calls = []

    def crashing(*arguments):
        save(*arguments)
        calls.append(1)
        if len(calls) == crash_at:
            raise KeyboardInterrupt

    monkeypatch.setattr(catch_up, "TEAMS_PER_CHUNK", 1)
    monkeypatch.setattr(books, "save_books", crashing)
    with pytest.raises(KeyboardInterrupt):
        cast.go("11-30 16:00")
    assert list(audit()) == []
    catch_up.catch_up(cast.competition.pk)
    catch_up.catch_up(cast.competition.pk)
    assert everything(cast.competition) == everything(undisturbed)


def test_a_broken_team_is_frozen_stops_nobody_and_can_catch_up(cast, monkeypatch):
    undisturbed = trade_a_little(cast)
    cast.go("10-20 16:00").start()
    trade_a_little(cast)
    run = day.run
    with monkeypatch.context() as patch:
        patch.setattr(day, "run", lambda portfolio, *rest: 1 / 0 if portfolio.cash < 0 else run(portfolio, *rest))
        cast.go("10-20 16:00")
        assert not catch_up.thaw(cast.otters)
    assert (cast.otters.frozen, cast.foxes.done_through) == (True, at("10-20 16:00"))
    assert "is frozen" in next(audit())
    with pytest.raises(Conflict, match="paused"):
        cast.order("buy", 10, "CALM")
    assert catch_up.thaw(cast.otters)
    assert everything(cast.competition) == everything(undisturbed)


def test_a_day_takes_no_more_queries_for_more_teams(cast):
    def queries(team_count):
        classroom = make_class(cast.teacher, "Big", **{f"T{number}": ["Kid"] for number in range(team_count)})
        cast.start(classrooms=[classroom])
        for student in classroom.students.all():
            cast.order("short", 10, "RISE", by=student)
        with CaptureQueriesContext(connection) as captured:
            cast.go("10-05 16:00")
        return len(captured)

    assert queries(2) == queries(30)


def test_a_large_advance_is_left_to_the_job_and_orders_wait_for_it(cast, monkeypatch):
    from tasks.jobs import move_clocks

    monkeypatch.setattr(clock, "TEAM_DAYS_IN_A_REQUEST", 1)
    monkeypatch.setattr("smg.trading.orders.WAIT_FOR_CLOCK_SECONDS", 0)
    assert not clock.advance(cast.competition, at("10-06 10:00"))
    with pytest.raises(Conflict, match="clock is moving"):
        cast.order("buy", 10, "RISE")
    move_clocks()
    assert Competition.objects.get().now == at("10-06 10:00")
    assert cast.order("buy", 10, "RISE").price == 1200000


def test_a_later_chunk_that_is_further_behind_misses_none_of_its_days(cast, monkeypatch):
    monkeypatch.setattr(catch_up, "TEAMS_PER_CHUNK", 1)
    cast.go("10-05 10:00").order("buy", 10, "DIVI", by=cast.cleo)
    catch_up.run_teams(cast.competition, cast.competition.teams.filter(name="Otters"), at("10-07 12:00"))
    cast.go("10-08 20:00")
    assert cast.foxes.entries.get(kind="dividend").cash == 10_00
