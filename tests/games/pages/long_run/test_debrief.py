from decimal import Decimal
from io import BytesIO

import openpyxl
import pytest
from django.urls import reverse

from games.lessons import long_run as debriefs
from games.lessons import play, undoing
from games.pages.long_run.dashboard_figures import in_dollars
from games.rules.long_run.bots import ALL_SAVINGS, INDEX_FUND, SITTING_OUT
from games.rules.long_run.debrief import debrief
from smg.common.cache import RevisionCache
from tests.support.cast import browser_of
from tests.support.lessons import console_of, exported, game_at, join, table_of, text_of
from tests.support.looking_back import long_run, made_up_years, play_turns, three_ways
from tests.support.tabs import Tab, open_tab

pytestmark = pytest.mark.usefixtures("clock")
PARTS = ["Money put in", "Growth", "Fees", "Tax", "Card interest", "Surprises", "Inflation"]
TOO_SOON = "The debrief opens when the game is over"


def debrief_for(user, lesson):
    return open_tab(user, "table_debrief", lesson, 1)


def cents_in(text):
    return int(100 * Decimal(text.replace("−", "-").replace("$", "").replace(",", "")))


def test_a_students_result_is_split_to_the_cent(cast):
    lesson = three_ways(cast, accounts="full")
    page = debrief_for(cast.ada, lesson)
    *parts, worth, inflation, total = map(cents_in, text_of(page, "#split .amount"))
    assert text_of(page, "#split dt") == [*PARTS[:-1], "You have, in today's dollars", "Inflation", "Your score"]
    assert sum(parts) == worth == game_at(lesson).view(0)["own"].worth
    assert f"You have {in_dollars(worth)} in today's dollars." in page.text
    assert "In first-year dollars it was $80,000." in page.text
    assert (worth + inflation,) == (total,) == game_at(lesson).merit(0)


def test_with_no_inflation_twenty_years_of_pay_are_put_in(cast):
    page = debrief_for(cast.ben, three_ways(cast, history=made_up_years()))
    assert text_of(page, "#split .amount")[:4] == ["$80,000.00", "$0.00", "$0.00", "$0.00"]
    assert "These were the real years 1901 to 1920" in page.text
    assert "Luck hardly mattered." in page.text


def test_a_student_sees_their_own_moves_and_nobody_elses(cast):
    lesson = three_ways(cast, history=made_up_years())
    bens_move = str(debriefs.debrief_of(table_of(lesson)).seats[1].costliest[0].words)
    assert bens_move in debrief_for(cast.ben, lesson).text
    adas = debrief_for(cast.ada, lesson)
    assert bens_move not in adas.text
    assert "Ben" not in adas.text
    assert f"{game_at(lesson).wealth(1):,}" not in adas.text
    assert open_tab(cast.ada, "replay", lesson, 1).path == adas.path
    assert open_tab(cast.ada, "seat_debrief", lesson, 1, 1).response.status_code == 403


def test_the_other_lives_stand_beside_the_rivals(cast):
    lesson = three_ways(cast)
    whole = debrief(game_at(lesson))
    cleo, rival = whole.seats[2], whole.rival
    page = debrief_for(cast.cleo, lesson)
    expected = [cleo.score, rival.score, cleo.lives.middle, rival.lives.middle]
    expected += [cleo.lives.worst_tenth, rival.lives.worst_tenth]
    assert [cents_in(text) for text in text_of(page, "#lives .amount")] == pytest.approx(expected, abs=50)
    assert [int(text[0]) for text in text_of(page, ".two-places dd")] == [cleo.place, cleo.place_by_middle]


def test_a_guest_has_a_debrief_and_no_replay(cast):
    lesson = long_run(cast)
    guest = join(lesson, "Zed")
    console_of(lesson).press("Admit")
    play_turns(lesson, [None, None, None, INDEX_FUND])
    page = Tab(guest.client, debrief_for(cast.ada, lesson).path)
    assert text_of(page, ".final-result .figure") == [f"${game_at(lesson).wealth(3):,}"]
    assert "Replay" not in page.text


def test_there_is_none_before_the_end_or_once_a_stop_is_taken_back(cast):
    lesson = long_run(cast)
    table = table_of(lesson)
    play_turns(lesson, [INDEX_FUND], turns=1)

    def pages():
        teachers = [
            open_tab(cast.teacher, "class_debrief", lesson),
            open_tab(cast.teacher, "seat_debrief", lesson, 1, 0),
        ]
        return [TOO_SOON in page.text for page in [debrief_for(cast.ada, lesson), *teachers]]

    assert pages() == [True] * 3
    play.stop(table.pk)
    assert pages() == [False] * 3
    undoing.take_back_stop(table.pk)
    assert pages() == [True] * 3
    assert exported(lesson, "Growth") == [("",)] * 3
    play_turns(lesson, [INDEX_FUND])
    assert "After 20 years" in debrief_for(cast.ada, lesson).text


def test_a_game_that_is_stopped_at_once_has_nothing_to_show(cast):
    lesson = long_run(cast)
    play.stop(table_of(lesson).pk)
    assert "stopped before its first year" in debrief_for(cast.ada, lesson).text


def test_the_thousand_lives_are_lived_once_for_the_table(cast, monkeypatch):
    lived = []
    monkeypatch.setattr(debriefs, "_debriefs", RevisionCache(1))
    monkeypatch.setattr(debriefs, "debrief", lambda game, missed: lived.append(game) or debrief(game, missed))
    lesson = three_ways(cast)
    for user in (cast.ada, cast.ben, cast.teacher):
        debrief_for(user, lesson)
    exported(lesson)
    assert len(lived) == 1


def test_a_replay_is_compared_with_the_first_time(cast):
    lesson = three_ways(cast, history=made_up_years())
    debrief_for(cast.ben, lesson).press("Replay with other choices")
    again = cast.ben.lessons.get()
    play_turns(again, [INDEX_FUND])
    game = game_at(lesson)
    page = debrief_for(cast.ben, again)
    assert text_of(page, "#both-times tfoot td") == [f"${game.wealth(n):,}" for n in (1, 0)]
    assert text_of(page, "#both-times tbody tr")[1] == f"Growth $0 {in_dollars(debrief(game).seats[0].split.growth)}"
    assert page.follow("See what happened the first time").path == debrief_for(cast.ben, lesson).path
    lesson.players.filter(user=cast.ben).update(gone=True)
    assert "See what happened the first time" not in debrief_for(cast.ben, again).text


def test_the_class_is_ranked_both_ways(cast):
    """Stocks collapse in the last years, so Savings win. In most other lives they would not."""
    lesson = long_run(cast, history=made_up_years(*[30] * 16, -60, -60, -60, -20))
    play_turns(lesson, [INDEX_FUND, ALL_SAVINGS])
    page = open_tab(cast.teacher, "class_debrief", lesson)
    assert text_of(page, ".podiums .grow") == ["Ben E", "Ada E", "Ada E", "Ben E"]
    assert text_of(page, ".movers li")[:2] == [
        "In a middle life, Ben E drops from 1st to 2nd.",
        "In a middle life, Ada E rises from 2nd to 1st.",
    ]
    assert text_of(page, "#everyone tbody tr")[-1] == "Cleo E Made no choice, so has no place."
    assert "This is what Ben E sees." in page.follow("Ben E").text


def test_someone_who_made_no_choice_takes_nobodys_place(cast):
    lesson = long_run(cast, history=made_up_years(*[-14] * 20))
    play_turns(lesson, [INDEX_FUND])
    assert game_at(lesson).places()[0] == 3
    assert debriefs.debrief_of(table_of(lesson)).seats[0].place == 1
    assert "You made no choices in this game" in debrief_for(cast.ben, lesson).text


def test_costs_are_added_up_by_their_kind(cast):
    lesson = long_run(cast, history=made_up_years(10, -20, 40, 40))
    play_turns(lesson, [SITTING_OUT, SITTING_OUT])
    cost = debriefs.debrief_of(table_of(lesson)).seats[0].costliest[0].cost
    page = debrief_for(cast.teacher, lesson)
    assert text_of(page, "#costs dt")[0] == "Moving money just after a crash"
    assert cents_in(text_of(page, "#costs .amount")[0]) == pytest.approx(2 * cost, abs=50)
    assert text_of(page, "#costs .note")[0].startswith("2 players")


def test_a_class_in_which_nobody_chose_has_no_ranking(cast):
    lesson = long_run(cast)
    play_turns(lesson, [])
    assert "nobody to rank" in debrief_for(cast.teacher, lesson).text


def test_a_seat_that_the_table_lacks_is_not_found(cast):
    assert open_tab(cast.teacher, "seat_debrief", long_run(cast), 1, 3).response.status_code == 404


def test_the_export_has_the_split_and_the_other_lives(cast):
    lesson = long_run(cast)
    play_turns(lesson, [INDEX_FUND, ALL_SAVINGS])
    ada, _ben, cleo = exported(lesson, "Middle of other lives", *PARTS)
    result = debrief(game_at(lesson)).seats[0]
    assert [cents_in(cell) for cell in ada] == [result.lives.middle, *result.split]
    assert set(cleo) == {""}


def test_the_workbook_has_the_figures_as_numbers(cast):
    lesson = three_ways(cast)
    reply = browser_of(cast.teacher).get(reverse("class_debrief", args=[lesson.pk]), {"export": "xlsx"})
    headings, ada, *_others = openpyxl.load_workbook(BytesIO(reply.content)).active.values
    assert ada[headings.index("Fees")] == debrief(game_at(lesson)).seats[0].split.fees / 100 < 0


def test_only_the_offers_that_were_made_are_explained(cast):
    assert len(text_of(debrief_for(cast.teacher, three_ways(cast)), "#offers q")) == 2
    lesson = long_run(cast, years_per_turn="1")
    play_turns(lesson, [], turns=1)
    play.stop(table_of(lesson).pk)
    assert text_of(debrief_for(cast.ada, lesson), "#offers q") == []
