"""The order of the steps, and those that play themselves."""

from tests.games.rules.venture import positions
from tests.games.rules.venture.positions import ADA, BEN, CLEO, HIGH, LOW, shop, step, venture
from tests.support.screens import news


def test_the_questions_of_a_month_come_in_order():
    game = venture(deals=False, accounting="worksheet")
    asked = []
    while len(asked) < 13:
        asked.append(game.phase)
        positions.time_runs_out(game)
    assert asked == [
        *("price", "marketing", "challenge", "challenge", "challenge", "staffing", "challenge"),
        *("worksheet", "success", "restock", "quality", "price", "marketing"),
    ]


def test_payroll_is_1200_for_each_employee():
    game = venture()
    shop(game).employees = 5
    assert step(game, "payroll").cash[:2] == [19_000, 22_600]


def test_loyalty_pays_1000_times_the_spin_for_high_quality_and_half_for_medium():
    game = venture()
    shop(game, ADA).quality = HIGH
    shop(game, CLEO).quality = LOW
    assert step(game, "loyalty", 6).cash[:3] == [31_000, 28_000, 25_000]
    assert news(game) == "Loyalty pays $6,000 for High quality, and half that for Medium."


def test_service_earns_300_times_the_spin_for_each_employee():
    game = step(venture(), "service", 6)
    assert (game.cash[ADA], news(game)) == (28_600, "Service earns $1,800 for each employee.")


def test_at_the_close_quality_drops_to_low_and_up_to_300_units_expire():
    game = step(positions.lose_stock(venture(2), BEN, 1900), "expiry")
    assert (shop(game).quality, shop(game).units, shop(game, BEN).units) == (LOW, 1700, 0)


def test_at_the_close_a_brand_fades_by_one_level():
    game = venture()
    shop(game).brand = 2
    step(game, "brand")
    assert (shop(game).brand, shop(game, BEN).brand) == (1, 0)


def test_each_seat_spins_for_its_own_tax():
    game = step(venture(2), "tax", 3, 10)
    assert (game.cash[:2], news(game)) == ([22_000, 15_000], "Tax: Ada $3,000, Ben $10,000.")
