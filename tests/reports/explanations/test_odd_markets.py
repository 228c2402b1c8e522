"""Explanations add up, from their pages' text alone, in markets where nothing comes out even."""

import pytest

from smg.reports.explanations.figures import FIGURES
from smg.rules.portfolio import EntryKind
from tests.support.calculator import check_explanation
from tests.support.odd_market import DAYS, play_odd_market
from tests.support.reading import number, open_page, team_page, words


@pytest.mark.parametrize("seed", range(6))
def test_every_explanation_adds_up_as_shown(cast, seed):
    for day in play_odd_market(cast, seed):
        if day in DAYS[3::3]:
            for name in FIGURES:
                check_explanation(team_page(cast, f"explain/{name}/"))
    listed = team_page(cast, "history/").select("tbody tr")
    assert {EntryKind.SPLIT, EntryKind.DIVIDEND, EntryKind.INTEREST} <= {e.kind for e in cast.otters.entries.all()}
    for line in listed:
        page = open_page(cast.ada, line.a["href"])
        check_explanation(page)
        assert number(words(page.select("td")[-1])) == number(words(line.select("td")[-1]))
