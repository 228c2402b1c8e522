"""No sentence of the debrief says more than its figures show, or blames a player who was not there."""

import re

import pytest

from games.engine import simulation
from games.lessons import long_run as debriefs
from games.lessons import play, running
from games.lessons.locking import locked_table
from games.lessons.models import Logged
from games.pages.long_run import debrief_figures as figures
from games.pages.long_run import debrief_verdicts as verdicts
from games.pages.long_run.debrief_questions import questions_about
from games.pages.long_run.spread import spread_of
from games.rules.long_run.bots import ALL_SAVINGS, INDEX_FUND, STRATEGIES, plan_move
from games.rules.long_run.debrief import debrief
from games.rules.long_run.lives import OtherLives
from tests.games.rules.long_run.positions import game_of, keep, plan, played, year
from tests.support.lessons import console_of, exported, join, text_of
from tests.support.looking_back import SHORT, long_run, made_up_years, play_turns
from tests.support.one_table import fill_class
from tests.support.tabs import Tab, open_tab


def test_every_verdict_agrees_with_the_figures_beside_it():
    seen = set()
    for seed in range(8):
        game = played([*STRATEGIES, simulation.bot, *[simulation.at_random] * 2], seed=str(seed), years="20")
        whole = debrief(game)
        for result in whole.seats:
            lives = result.lives
            said = " ".join([verdicts.on_luck(lives), verdicts.on_plan(lives), verdicts.on_place(result)])
            claims = {
                "were lucky": result.score > lives.middle,
                "were unlucky": result.score < lives.middle,
                "about usual": lives.worst_tenth < result.score < lives.best_tenth,
                "hardly mattered": result.score == pytest.approx(lives.middle, rel=0.15),
                "usually beat": lives.beats_rival > 500,
                "did not beat": lives.beats_rival < 500,
                "place lower": result.place_by_middle > result.place,
                "place higher": result.place_by_middle < result.place,
                "same both ways": result.place_by_middle == result.place,
            }
            made = {claim for claim in claims if claim in said}
            assert all(claims[claim] for claim in made), said
            assert result.costliest or result.score >= whole.rival.score
            seen |= made
    assert seen >= set(claims) - {"usually beat"}


def test_luck_mattered_to_a_life_far_from_the_steady_others():
    lives = OtherLives(100, 99, 101, worse_lives=1000, beats_rival=700, above_middle=50)
    assert verdicts.on_luck(lives).startswith("You were lucky.")
    assert verdicts.on_plan(lives).startswith("Your choices usually beat")


def test_the_offers_and_the_match_are_shown_within_their_parts():
    game = game_of(year(company1=10), year(offer="fraud"), accounts="full")
    plan(game, company1=100, retire=50)  # $5,000 earns $500.
    plan(game, company1=100, retire=50, offer=100)  # The ordinary $2,200 is staked, less $30 of tax.
    whole = debrief(game)
    put_in, growth, *_others = (bar.row for bar in figures.split_bars(whole.seats[0], whole))
    assert put_in.lines == [("From pay", "$8,000.00"), ("From the employer", "$2,000.00")]
    assert growth.lines == [("Investments", "$500.00"), ("Too-good offers", "−$2,170.00")]
    assert growth.amount == "−$1,670.00"


@pytest.mark.parametrize(
    ("years", "choice", "topics"),
    [
        ([year(), year()], "index", []),
        ([year(), year(index=-30)], "index", []),
        ([year(index=-30), year()], "index", ["crash"]),
        ([year(inflation=3), year(offer="fad")], "index", ["Prices", "the offer "]),
        ([year(offer="fraud"), year(offer="fad")], "star", ["Star", "the offers"]),
        ([year(surprise=-1000), year()], "index", ["Card"]),
    ],
)
def test_only_what_happened_is_asked_about(years, choice, topics):
    game = game_of(*years)
    plan(game, **{choice: 100})
    keep(game)
    asked = " ".join(questions_about(game, debrief(game).seats))
    assert re.findall("crash|Prices|Star|Card|the offer |the offers|players", asked) == topics


def test_the_middle_of_two_players_is_halfway():
    game = played([INDEX_FUND, ALL_SAVINGS], years="20")
    assert spread_of(game, [0, 1]).middle[-1] == pytest.approx((game.wealth(0) + game.wealth(1)) / 2, abs=0.5)


def test_a_latecomer_is_told_apart_from_one_who_chose_savings_or_stopped_choosing(cast, clock):
    lesson = long_run(cast, history=made_up_years())
    play_turns(lesson, [None, ALL_SAVINGS, ALL_SAVINGS], turns=1)
    play_turns(lesson, [INDEX_FUND, ALL_SAVINGS])
    ada, ben, cleo = exported(lesson, "Part played", "Costliest move")
    assert ada[0].startswith("Started late.")
    assert ada[1].startswith("Up to year 5: You had not started yet")
    assert ben[0] == "Played."
    assert "for you" not in ben[1]
    assert cleo[0].startswith("Missed most turns")
    assert cleo[1].endswith("3 of those turns were played for you.")
    assert text_of(open_tab(cast.ada, "table_debrief", lesson, 1), "#costly h2") == ["What cost you most"]


def test_a_seat_added_late_is_not_blamed_for_the_turns_before_it(cast, clock):
    lesson = long_run(cast, history=made_up_years())
    play_turns(lesson, [INDEX_FUND], turns=2)
    guest = join(lesson, "Zed")
    console_of(lesson).press("Admit")
    play_turns(lesson, [INDEX_FUND, None, None, INDEX_FUND])
    page = Tab(guest.client, open_tab(cast.ada, "table_debrief", lesson, 1).path)
    assert text_of(page, "#costly dt")[0].startswith("Up to year 10: You had not started yet")


def test_each_table_of_a_large_class_has_its_own_debrief(cast, clock):
    fill_class(cast, 41)
    lesson = running.create(cast.teacher, "long-run", SHORT, cast.classroom)
    running.start(lesson)
    tables = list(lesson.tables.started())
    assert len(tables) == 2
    for table in tables:
        with locked_table(table.pk) as locked:
            for seat in locked.game.waiting():
                move = plan_move(locked.game.legal(seat), index=table.number * seat, savings=100 - table.number * seat)
                locked.play(seat, move, Logged.By.PLAYER, locked.seated[seat][0])

    play.stop(tables[0].pk)
    first = open_tab(cast.teacher, "class_debrief", lesson)
    assert "The debrief opens when" in first.follow("Table 2").text
    play.stop(tables[1].pk)
    for table, page in zip(lesson.tables.started(), [first, first.follow("Table 2")], strict=True):
        game = debriefs.game_at(table)
        expected = {seat.name: f"${game.wealth(seat.index):,}" for seat in table.seats.with_names()}
        scores = text_of(page, "#everyone tbody td:nth-of-type(2)")
        assert dict(zip(text_of(page, "#everyone tbody th"), scores, strict=True)) == expected
        own_page = open_tab(cast.teacher, "seat_debrief", lesson, table.number, 0)
        assert f"among the {table.size} players at your table" in own_page.text
    assert sum(cell != ("",) for cell in exported(lesson, "Growth")) == 41
