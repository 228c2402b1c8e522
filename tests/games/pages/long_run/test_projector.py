import pytest

from games.lessons import play, running, seating
from games.rules.long_run.bots import ALL_SAVINGS, INDEX_FUND, plan_move
from tests.support.lessons import game_at, table_of, text_of
from tests.support.looking_back import long_run, made_up_years, play_turns, three_ways
from tests.support.one_table import fill_class, go_on, stop
from tests.support.tabs import open_tab

pytestmark = pytest.mark.usefixtures("clock")


def half_and_half(game, seat, random):
    return plan_move(game.legal(seat), savings=50, index=50)


def room_of(lesson):
    return open_tab(lesson.facilitator, "room", lesson)


def test_before_the_start_it_says_how_to_join_and_play(cast):
    lesson = running.create(cast.teacher, "long-run", {}, cast.classroom)
    room = room_of(lesson)
    assert lesson.code in room.text
    assert "Every year you get $4,000" in room.text


def test_it_counts_the_seconds_left_and_who_has_decided_of_those_who_are_here(cast, clock):
    lesson = long_run(cast)
    for player in lesson.players.exclude(user=cast.cleo):
        seating.mark_present(player)
    table = table_of(lesson)
    game = game_at(lesson)
    play.make_move(table.pk, 1, game.default(1), play.stamp(table, game, 1))
    clock.skip(10)
    room = room_of(lesson)
    assert text_of(room, ".year, .decided, .countdown") == ["20 years ahead", "1 of 2 decided", "35 s"]
    assert lesson.code in room.text
    assert "A simulated history" in room.text


def test_the_projected_table_is_the_same_page(cast):
    lesson = long_run(cast)
    assert open_tab(cast.teacher, "projected_table", lesson, 1).text == room_of(lesson).text


def test_a_crash_has_its_headlines_and_the_years_to_come_are_blank(cast):
    lesson = long_run(cast, history=made_up_years(12, -31, 77))
    play_turns(lesson, [], turns=1)
    room = room_of(lesson)
    assert text_of(room, ".year, .crash h2") == ["Year 2 of 20", "Stocks fall 31%"]
    assert text_of(room, ".crash li") == game_at(lesson).view(None)["last_turn"][-1].headlines != []
    assert text_of(room, ".market li") == ["12", "−31", *[""] * 18]


def test_real_years_are_revealed_only_at_the_end(cast):
    lesson = long_run(cast, history=made_up_years())
    play_turns(lesson, [], turns=3)
    assert "These are real years. Which ones?" in room_of(lesson).text
    assert "1901" not in room_of(lesson).text
    play_turns(lesson, [])
    assert "These were the real years 1901 to 1920" in room_of(lesson).text


def test_the_spread_is_of_those_who_play_and_names_nobody(cast):
    lesson = long_run(cast, more_students=3, history=made_up_years())
    play_turns(lesson, [INDEX_FUND] * 4 + [half_and_half], turns=1)
    high, low, idle = (game_at(lesson).wealth(seat) for seat in (0, 4, 5))
    room = room_of(lesson)
    assert idle < low < high
    assert text_of(room, ".spread-key dd")[:2] == [
        f"${round(high, -3):,}",
        f"${round(low, -3):,} to ${round(high, -3):,}",
    ]
    assert f"{low:,}" not in room.text
    assert f"{high:,}" not in room.text
    assert "Ada" not in room.response.text


def test_nothing_that_a_few_players_choose_shows(cast):
    shown = []
    for strategy in (INDEX_FUND, ALL_SAVINGS):
        lesson = long_run(cast, more_students=0 if shown else 3)
        play_turns(lesson, [strategy] * 4, turns=2)
        shown.append(str(room_of(lesson).page.select(".stage, .market")))
    assert shown[0] == shown[1]
    assert "Too few players to show" in shown[0]


def test_before_the_first_turn_the_axis_is_in_thousands(cast):
    amounts = [label for label in text_of(room_of(long_run(cast)), ".chart text") if "$" in label]
    assert (amounts[0], amounts[-1]) == ("$0", "$4,000")


def test_of_two_tables_it_shows_the_one_that_is_behind_and_gives_nothing_away(cast):
    fill_class(cast, 41)
    lesson = running.create(cast.teacher, "long-run", {"years": "20", "history": made_up_years()}, cast.classroom)
    running.start(lesson)
    go_on(lesson, number=1)
    room = room_of(lesson)
    assert text_of(room, ".year, .tables b") == ["20 years ahead", "Table 2"]
    assert text_of(room.follow("Table 1"), ".year, .tables b") == [str(game_at(lesson).stage()), "Table 1"]

    go_on(lesson, turns=2, number=2)
    stop(lesson, number=1)
    assert text_of(room_of(lesson), ".tables b") == ["Table 2"]
    assert "1901" not in room_of(lesson).text
    stop(lesson, number=2)
    assert "1901" in room_of(lesson).text


def test_the_end_leads_to_the_debrief(cast):
    assert "A good plan, or good luck?" in room_of(three_ways(cast)).follow("What happened?").text
