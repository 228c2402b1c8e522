import pytest

from games.engine.moves import Illegal
from tests.games.rules.venture.positions import ADA, BEN, decide, shop, venture


@pytest.mark.parametrize(("employees", "cash"), [(5, 23_500), (1, 24_500), (2, 25_000)])
def test_each_hire_or_dismissal_costs_500(employees, cash):
    game = decide(venture(), "staffing", "set_employees", b0=employees)
    assert (shop(game).employees, game.cash[ADA]) == (employees, cash)


@pytest.mark.parametrize("employees", [0, 6])
def test_a_business_has_one_to_five(employees):
    with pytest.raises(Illegal, match="from 1 to 5"):
        decide(venture(), "staffing", "set_employees", b0=employees)


def test_the_timer_keeps_the_staff():
    game = venture()
    shop(game, BEN).employees = 4
    assert shop(decide(game, "staffing", "set_employees", b0=2), BEN).employees == 4
