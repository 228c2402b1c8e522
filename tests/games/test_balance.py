"""A small seeded run of each game's balance targets. docs/board-games.md has the full figures."""

import json
from io import StringIO

import pytest
from django.core.management import call_command

from games.rules import all_games

# How many games to play. Too few, and chance alone misses a target.
GAMES = {
    "commodity-ring": 3000,
    "rate-board": 400,
    "futures-pit": 400,
    "quote-board": 400,
    "holding": 400,
    "venture": 2000,
    "long-run": 12,
}


@pytest.mark.parametrize("slug", all_games())
def test_simulate_meets_the_balance_targets(slug):
    out = StringIO()
    call_command("simulate", slug, games=GAMES[slug], seed=1, stdout=out)
    report = json.loads(out.getvalue())
    assert report["moves"] > report["games"] == GAMES[slug] <= round(sum(report["wins_by_seat"]))
    assert [target for target in report["targets"] if not target["met"]] == []
