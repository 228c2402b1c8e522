"""Days with several actions, as 0.1.0.dev0 played them. `busy_days.zip` is a backup that it made.

In two competitions on one market, the Otters bought 94 each of CALM, PAR, HALT, ONE, HAND and LATE, and the Foxes
shorted them. "Played" stands at October 7, and "Not there yet" at October 2.

    October 5   PAR and HALT, which does not trade, each spin off KID 1:2 and split 1:2
                ONE spins off TWO 1:4, and TWO spins off KID 1:10
    October 6   HAND is exchanged for CALM 2:5 and cashed out at $10, both entered by hand in "Played"
    October 12  LATE spins off CUB 1:2 and splits 1:2
"""

import json
from pathlib import Path

import pytest

BACKUP = Path(__file__).parent / "0.1.0.dev0/busy_days.zip"
PLAY_ON = """
import json
from datetime import date
from smg.oversight import corrections
from smg.oversight.corrections import posting
from smg.trading import clock
from smg.trading.models import Competition, LedgerEntry
from tests.support.markets import at

played = Competition.objects.get(name="Played")
waiting = Competition.objects.get(name="Not there yet")

def books(competition):
    teams = competition.teams.order_by("pk")
    return {
        "held": [dict(team.positions.values_list("security__symbol", "quantity")) for team in teams],
        "cash": [team.cash for team in teams],
        "closes": list(competition.statements_of(teams).order_by("team", "day").values_list("equity", flat=True)),
    }

found = {"upgraded": books(played)}
correction = corrections.price(played, played.owner, "LATE", date(2026, 10, 1), 99_0000, None)
posting.post(played, played.owner, correction, "A bad print")
found["corrected"] = books(played)
found["restated"] = sorted(set(LedgerEntry.every.filter(revision__gt=0).values_list("security__symbol", flat=True)))
for competition in (played, waiting):
    clock.advance(competition, at("10-12 20:00"))
    found[competition.name] = books(competition)
print(json.dumps(found))
"""
AS_PLAYED = {"CALM": 131, "PAR": 47, "HALT": 47, "KID": 48, "ONE": 94, "TWO": 23, "LATE": 94}


def long_and_short(held):
    return [held, {symbol: -shares for symbol, shares in held.items()}]


@pytest.mark.database
def test_a_played_day_keeps_its_books_and_every_other_gets_todays_order(empty_site):
    assert empty_site.run("restore", str(BACKUP)).stderr == ""
    found = json.loads(empty_site.python(PLAY_ON))
    assert found["upgraded"]["held"] == long_and_short(AS_PLAYED)
    assert found["upgraded"]["cash"] == [62_644_00, 102_636_00]

    # The correction is worth $94 to each team, and replays every day.
    assert found["restated"] == ["LATE"]
    assert found["corrected"]["held"] == long_and_short(AS_PLAYED)
    moves = [now - was for was, now in zip(found["upgraded"]["closes"], found["corrected"]["closes"], strict=True)]
    assert moves == [94_00] * 5 + [-94_00] * 5

    assert found["Played"]["held"] == long_and_short(AS_PLAYED | {"LATE": 47, "CUB": 47})
    todays = {"CALM": 94, "HAND": 94, "KID": 94, "LATE": 47, "CUB": 47}
    assert found["Not there yet"]["held"] == long_and_short(AS_PLAYED | todays)
    assert empty_site.run("audit").returncode == 0
