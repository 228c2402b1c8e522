from datetime import date

import pytest

from smg.trading import teams
from smg.trading.models import Rank


def places_on(day):
    """Each team's place overall, in its class, and by the measure that was not chosen."""
    ranks = Rank.objects.filter(day=date(2026, 10, day))
    return {rank.team.name: (rank.overall, rank.in_class, rank.by_other_measure) for rank in ranks}


@pytest.mark.parametrize(
    ("ranking", "places"),
    [
        ("equity", {"Otters": (1, 1, 2), "Owls": (2, 1, 1)}),
        ("vs_benchmark", {"Otters": (2, 1, 1), "Owls": (1, 1, 2)}),
    ],
)
def test_a_late_team_is_measured_against_the_index_from_its_own_start(cast, ranking, places):
    """Otters make $95 while the index gains 1%. Owls join after that rise, and lose $5."""
    cast.start(ranking=ranking)
    cast.go("10-05 10:00").order("buy", 10, "RISE")
    teams.enter_class(cast.competition, cast.outsider.classroom)
    cast.order("buy", 10, "CALM", by=cast.outsider)
    cast.go("10-05 20:00")
    assert places_on(5) == places


def test_a_close_before_any_trade_ranks_nobody(cast):
    cast.go("10-02 10:00").order("buy", 10, "CALM")
    cast.go("10-02 20:00")
    assert places_on(1) == {}
    assert places_on(2) == {"Otters": (1, 1, 1)}
