"""Seats play Long Run in many ways, and every kind of question about a debrief is checked against the game."""

from collections import Counter
from decimal import Decimal
from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from games.engine.game import STOP
from games.rules.long_run.bots import plan_move
from games.rules.long_run.debrief import debrief
from games.rules.long_run.game import LongRun
from smg.site.long_run.debriefs import for_a_lesson
from smg.teaching.long_run.debrief import CostlyMove, Debrief, Luck, Outcome
from smg.teaching.questions.choosing import Sources, choose
from smg.teaching.questions.debrief.kinds import FROM_A_DEBRIEF
from smg.teaching.questions.debrief.split import SplitFigures
from smg.teaching.questions.kinds import KINDS
from smg.teaching.questions.numbers import read_number
from tests.support.debrief_keys import DebriefKeys

SAVER, BOT, GAMBLER = range(3)
SEATS = 5  # The rest play at random.
# Each is a seed, its options, and the turn that it is stopped in.
GAMES = [
    (1, {}, None),
    (2, {"accounts": "full"}, None),
    (3, {"years_per_turn": "5"}, None),
    (4, {"accounts": "full", "years": "20"}, 7),
]
MOST_ROUNDING = 200  # cents: up to four figures, each to the nearest dollar

every_kind = pytest.mark.parametrize("kind", FROM_A_DEBRIEF, ids=lambda kind: kind.name)


def move_of(game, seat, dice):
    if seat == SAVER:
        return game.default(seat)
    if seat == BOT:
        return game.bot(game.view(seat), game.legal(seat), dice)
    if seat == GAMBLER:
        return plan_move(game.legal(seat), index=100, offer=100)
    return game.random_move(seat, dice)


@cache
def seats_played():
    found = []
    for seed, options, stopped_in in GAMES:
        dice = Random(seed)
        game = LongRun(SEATS, options, str(seed))
        while not game.over:
            seat = game.waiting()[0]
            game.play(seat, move_of(game, seat, dice))
            if game.round == stopped_in:
                game.play(None, STOP)
        whole = debrief(game)
        found += [(for_a_lesson(whole, seat, game_id=1), DebriefKeys(game, whole, seat)) for seat in game.seats]
    return found


def has_one_right_answer(question):
    texts = [option.text for option in (question.right, *question.wrong)]
    if question.measure is None:
        return len(set(texts)) == len(texts)
    key = read_number(question.right.text, question.measure)
    can_be_typed = key >= 0 or question.may_need_a_minus_sign
    return can_be_typed and question.accepts(key) and not any(question.accepts(wrong.value) for wrong in question.wrong)


@every_kind
def test_every_kind_agrees_with_the_game(kind):
    for figures_of_the_seat, keys in seats_played():
        every_question = kind.figures.all_in(figures_of_the_seat)
        assert every_question
        for figures in every_question:
            question = figures.question()
            expected = getattr(keys, kind.name)(figures)
            if question.measure:
                assert abs(100 * question.right.value - expected) <= MOST_ROUNDING, figures
                if isinstance(figures, SplitFigures):
                    assert question.accepts(Decimal(expected) / 100), figures
            else:
                assert expected in question.right.text, figures
            assert has_one_right_answer(question), figures
            assert has_one_right_answer(replace(figures, friendly=True).question()), figures


def test_those_games_have_the_awkward_cases():
    cases = Counter()
    for figures, _keys in seats_played():
        cases["no fees"] += figures.own.fees == 0
        cases["a loss"] += figures.own.growth < 0
        cases["tax"] += figures.own.tax > 0
        cases["card interest"] += figures.own.card_interest > 0
        cases["three costly moves"] += len(figures.costly_moves) == 3
    assert [case for case, count in cases.items() if count == 0] == []


def debrief_with(**own):
    figures = {"put_in": 300_000, "growth": 900_000, "fees": 5_000, "tax": 0, "card_interest": 0, "luck": Luck.BAD}
    rival = Outcome(**figures, final_balance=1_100_000, result=400_000, middle=500_000, worst_tenth=200_000)
    return Debrief(game=1, own=replace(rival, **own), rival=rival, costly_moves=[])


def first_question(name, friendly=False, **own):
    figures = KINDS[name].figures.all_in(debrief_with(**own))[0]
    return replace(figures, friendly=friendly).question()


@every_kind
@pytest.mark.parametrize(
    "own",
    [
        {},
        {"growth": 0, "fees": 0},
        {"growth": -290_000, "card_interest": 40_000, "final_balance": -30_000, "result": -9_000, "worst_tenth": -20},
        {"result": 500_000},
    ],
    ids=["the same as the rival", "no growth", "in debt", "the middle life"],
)
def test_an_odd_result_still_has_one_right_answer_and_another_question_for_a_retake(kind, own):
    every_question = kind.figures.all_in(debrief_with(**own))
    assert len(every_question) >= (1 if own.get("result", 0) < 0 else 2)
    for figures in every_question:
        assert has_one_right_answer(figures.question())
        assert has_one_right_answer(replace(figures, friendly=True).question())


def test_a_loss_is_not_called_growth():
    question = first_question("game_growth", growth=-50_000)
    assert "shrank to $250,000" in question.text
    assert question.accepts(50_000)
    assert question.accepts(-50_000)


def test_a_student_in_debt_is_asked_what_inflation_took_from_the_rival():
    question = first_question("game_inflation", final_balance=-30_000, result=-9_000)
    assert "the rival ended with $1,100,000" in question.text
    assert question.right.text == "$700,000"


@pytest.mark.parametrize("friendly", [False, True])
@pytest.mark.parametrize(
    ("luck", "key"), [(Luck.HARDLY_MATTERED, "Luck hardly mattered"), (Luck.USUAL, "Its luck was about usual")]
)
def test_a_life_a_little_below_the_middle_is_not_called_unlucky(luck, key, friendly):
    question = first_question("game_luck", friendly, result=156_381, middle=158_520, luck=luck)
    assert question.right.text == key
    assert has_one_right_answer(question)


def test_the_question_about_the_rivals_luck_says_whose_choices_they_are():
    text = KINDS["game_luck"].figures.all_in(debrief_with())[1].question().text
    assert "We played the rival's choices" in text
    assert text.endswith("about the rival's game?")


def test_a_move_is_dated_as_the_debrief_dates_it():
    moves = [CostlyMove(year=0, cost=9_000), CostlyMove(year=28, cost=5_000), CostlyMove(year=0, cost=1_000)]
    found = KINDS["game_costly_move"].figures.all_in(replace(debrief_with(), costly_moves=moves))
    assert "how you began the game" in found[0].question().text
    assert "after year 28" in found[1].question().text
    assert "at the start of the game" in found[2].question().text


def test_a_plan_that_stood_for_years_is_not_called_one_move():
    moves = [CostlyMove(year=0, cost=cost, was_kept_up=True) for cost in (9_000, 1_000)]
    found = KINDS["game_costly_move"].figures.all_in(replace(debrief_with(), costly_moves=moves))
    for figures in found[:2]:
        assert "that you kept for a time" in figures.question().text
        assert "start" not in figures.question().text


def chosen(name, **own):
    sources = Sources(None, None, Random(1))
    sources.debrief = debrief_with(**own)
    return choose(KINDS[name], sources, Random(1), friendly=True, seen=[])


def test_a_gap_that_rounds_to_nothing_is_passed_over():
    assert chosen("game_versus_rival", worst_tenth=200_300, middle=450_000).figures.question().right.text == "$50,000"
    assert chosen("game_versus_rival", worst_tenth=200_300).is_example
    assert chosen("game_costly_move", result=400_300).is_example


def test_a_student_who_paid_no_costs_is_asked_about_the_rivals():
    assert chosen("game_costs", fees=0).figures.is_the_rivals


@every_kind
def test_every_worked_example_is_worth_asking(kind):
    assert all(kind.figures.make_up(Random(seed)).is_worth_asking() for seed in range(200))


def test_the_youngest_get_thousands_and_may_give_the_exact_answer_too():
    question = first_question("game_growth", friendly=True, put_in=301_234, growth=555_555)
    assert "about $301,000 was put in" in question.text
    assert question.accepts(556_000)
    assert question.accepts(555_555)
