from datetime import date

import pytest

from smg.rules import day
from smg.rules.portfolio import Portfolio, Position
from smg.trading import books
from smg.trading.models import Team
from tests.support.markets import at


@pytest.fixture
def invested(cast):
    """Otters own 10 CALM and are short 10 RISE, which has gone from $100 to $110. Foxes have not traded."""
    long = cast.go("10-05 10:00").order("buy", 10, "CALM")
    short = cast.order("short", 10, "RISE")
    cast.go("10-05 20:00")
    return {long.security_id: Position(10, 505_00, 0), short.security_id: Position(-10, -994_97, 1100_00)}


def test_a_teams_books_are_read_whole(cast, invested):
    stored = books.load_portfolios(Team.objects.all())[cast.otters.pk]
    assert stored.done_through == at("10-05 20:00")
    assert stored.portfolio == Portfolio(99_389_97, invested, first_fill_on=date(2026, 10, 5))


def test_a_team_with_no_positions_is_read_too(cast, invested):
    assert books.load_portfolios(Team.objects.all())[cast.foxes.pk].portfolio == Portfolio(100_000_00)


def test_the_quicker_way_for_locked_teams_reads_the_same(cast, invested):
    teams = Team.objects.all()
    assert books.load_locked(books.team_rows(teams)) == books.load_portfolios(teams)


def test_only_pending_orders_are_read_and_in_the_order_entered(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    waiting = [cast.order("buy", quantity, "FUND").pk for quantity in (30, 20)]
    found = books.load_orders(cast.competition.schedule, books.load_portfolios(Team.objects.all()))
    assert [order.id for order in found[cast.otters.pk].orders] == waiting
    assert found[cast.foxes.pk].orders == []


@pytest.mark.parametrize("cash", [2**55 + 1, -(2**55) - 1])
def test_an_amount_that_would_overflow_is_caught_before_it_is_stored(cash):
    with pytest.raises(OverflowError):
        books.check_storable(day.Books(Portfolio(cash), []))
