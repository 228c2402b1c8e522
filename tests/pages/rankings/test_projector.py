from tests.support.prose import each
from tests.support.rankings import two_ranked_teams
from tests.support.reading import words
from tests.support.tabs import open_tab


def projector(cast, query=""):
    return open_tab(cast.teacher, "projector", cast.competition, query=query)


def board(tab):
    return [words(line) for line in tab.page.select(".board li")]


def test_it_shows_each_teams_place_equity_and_return(ranked):
    tab = projector(ranked)
    assert board(tab) == ["1 Foxes $101,000.00 +1.00%", "2 Otters $100,000.00 0.00%"]
    assert "At the close on Mon, Oct 5, 2026" in tab.text


def test_ranked_against_the_index_it_shows_that_return(cast):
    assert board(projector(two_ranked_teams(cast, ranking="vs_benchmark")))[1] == "2 Otters $100,000.00 −1.00%"


def test_while_the_market_is_open_it_is_unofficial(ranked):
    tab = projector(ranked.go("10-06 10:00"))
    assert "Unofficial, at current prices" in tab.text
    assert board(tab)[0] == "1 Foxes $102,000.00 +2.00%"


def test_before_any_rank_it_says_so(cast):
    assert each(projector(cast), ".empty") == ["No team is ranked yet."]


def test_leaving_keeps_the_filter(ranked):
    assert "Search: fox" in projector(ranked, "q=fox").follow("Leave").text
