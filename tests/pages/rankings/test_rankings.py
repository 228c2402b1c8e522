from smg.trading.models import Team
from tests.support.prose import each
from tests.support.rankings import two_ranked_teams
from tests.support.reading import rows, words
from tests.support.statewide import race
from tests.support.tabs import open_tab


def rankings(cast, user=None, query=""):
    return open_tab(user or cast.ada, "rankings", cast.competition, query=query)


def test_before_any_trade_no_team_is_ranked(cast):
    assert "No team is ranked yet." in rankings(cast.go("10-05 16:00")).text


def test_a_search_that_finds_nothing_says_so(ranked):
    assert "No ranked team matches." in rankings(ranked, query="q=zebras").text


def test_teams_are_listed_best_first_and_a_students_own_is_marked(ranked):
    tab = rankings(ranked)
    assert rows(tab.page.table) == ["1 Foxes $101,000.00 +1.00% 0.00%", "2 Otters You $100,000.00 0.00% −1.00%"]
    assert "Official, at the close on Mon, Oct 5, 2026. Ranked by equity." in tab.text


def test_each_reader_gets_their_own_mark_and_links(ranked):
    assert each(rankings(ranked), "tr.mine th") == ["Otters You"]
    assert each(rankings(ranked, ranked.cleo), "tr.mine th") == ["Foxes You"]
    assert each(rankings(ranked, ranked.teacher), "tbody a") == ["Foxes", "Otters"]
    assert each(rankings(ranked), "tbody a") == []


def test_a_new_name_shows_at_once(ranked):
    rankings(ranked)
    Team.objects.filter(name="Foxes").update(name="Wolves")
    assert each(rankings(ranked), "tbody th")[0] == "Wolves"


def test_teams_that_tie_share_a_place(cast):
    for student in (cast.ada, cast.cleo):
        cast.go("10-05 10:00").order("buy", 10, "CALM", by=student)
    assert each(rankings(cast.go("10-05 16:00")), ".place") == ["1", "1"]


def test_it_says_when_it_ranks_against_the_index(cast):
    assert "Ranked by return against the index." in rankings(two_ranked_teams(cast, ranking="vs_benchmark")).text


def test_while_the_market_is_open_it_uses_current_prices(ranked):
    tab = rankings(ranked.go("10-06 10:00"))
    assert "Standings right now Unofficial, at current prices." in tab.text
    assert rows(tab.page.table)[0].startswith("1 Foxes $102,000.00")


def test_the_last_close_is_one_click_away_and_so_is_the_way_back(ranked):
    official = rankings(ranked.go("10-06 10:00")).follow("Last close")
    assert rows(official.page.table)[0].startswith("1 Foxes $101,000.00")
    assert each(official.follow("Right now"), "h1") == ["Standings right now"]


def test_a_search_is_always_as_of_the_last_close(ranked):
    assert each(rankings(ranked.go("10-06 10:00"), query="q=foxes"), "h1") == ["Rankings"]


def test_one_class_has_standings_at_current_prices_too(ranked):
    tab = rankings(ranked.go("10-06 10:00"), query=f"class={ranked.classroom.pk}")
    assert each(tab, "h1") == ["Standings right now"]


def test_after_a_week_it_shows_the_places_gained(statewide):
    assert each(rankings(race(statewide)), "tbody td:last-child") == ["+2", "0", "−2"]


def test_after_the_end_the_rankings_are_final_but_an_earlier_days_are_not(ranked):
    assert each(rankings(ranked.go("11-30 16:00")), "h1") == ["Final rankings"]
    assert each(rankings(ranked, query="day=2026-10-05"), "h1") == ["Rankings"]


def test_a_programs_results_are_provisional_until_they_are_published(statewide):
    tab = rankings(race(statewide).go("11-30 16:00"))
    assert "Provisional results At the close on Mon, Nov 30, 2026." in tab.text


def test_a_single_class_has_no_tabs(ranked):
    assert each(rankings(ranked), ".chips a") == []


def test_a_student_is_told_their_place_in_each_ranking_that_they_are_in(statewide):
    places = rankings(race(statewide), statewide.cleo).page.select_one("#places")
    assert words(places) == "Overall: 3rd of 3 North: 2nd of 2 Example High: 2nd of 2 Period 1: 2nd of 2"


def test_a_student_has_a_tab_for_each_of_those_rankings(statewide):
    tab = rankings(race(statewide))
    assert each(tab, ".chips a") == ["Overall", "North", "Example High", "Period 1"]
    for label in ("North", "Example High", "Period 1"):
        assert each(tab.follow(label), ".chips [aria-current=true]") == [label]


def test_only_a_class_that_the_reader_can_open_is_a_link(statewide):
    race(statewide)
    assert each(rankings(statewide, statewide.teacher), "tbody tr:nth-child(2) a") == ["Sample Middle"]
    assert each(rankings(statewide, statewide.coordinator), "tbody tr:nth-child(2) a") == [
        "Owls",
        "Sample Middle",
        "Elsewhere",
    ]
