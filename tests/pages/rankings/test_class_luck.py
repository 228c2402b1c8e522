from tests.support.prose import each
from tests.support.reading import rows
from tests.support.statewide import race
from tests.support.tabs import open_tab


def luck(cast, user=None):
    return open_tab(user or cast.teacher, "class_luck", cast.competition)


def test_before_a_trade_there_is_nothing_to_discuss(cast):
    assert each(luck(cast), ".empty") == ["Come back after the first close with trades in it."]


def test_it_counts_the_teams_within_luck_and_those_above_the_index(ranked):
    (verdict,) = each(luck(ranked.go("10-06 16:00")), ".notice")
    assert (
        verdict
        == "2 of 2 teams are in the range that luck alone usually gives. 1 did better than simply holding the index."
    )


def test_a_team_that_only_matches_the_index_has_not_beaten_it(ranked):
    assert "0 did better than simply holding the index." in luck(ranked).text


def test_a_team_far_above_the_random_portfolios_is_outside_the_range(cast):
    cast.go("10-05 10:00").order("buy", 1400, "RISE")
    cast.order("buy", 10, "CALM", by=cast.cleo)
    assert "1 of 2 teams is in the range" in luck(cast.go("10-06 16:00")).text


def test_after_the_end_it_speaks_of_the_past(ranked):
    assert "2 of 2 teams ended in the range" in luck(ranked.go("11-30 16:00")).text


def test_a_row_has_the_teams_return_risk_and_costs(cast):
    cast.go("10-05 10:00").order("buy", 500, "FALL")
    (row,) = rows(luck(cast.go("10-06 16:00")).page.select_one(".stacks"))
    assert row.startswith("Otters −30.01%")
    assert row.endswith("±15.0% 30.0% 29% $5.00")


def test_without_random_portfolios_only_the_index_is_compared(cast):
    cast.start(min_price="90")
    cast.go("10-05 10:00").order("buy", 500, "RISE")
    assert each(luck(cast.go("10-05 16:00")), ".notice") == ["1 did better than simply holding the index."]


def test_a_teacher_in_a_program_sees_only_their_own_teams(statewide):
    assert each(luck(race(statewide)), ".stacks tbody th") == ["Otters", "Foxes"]
