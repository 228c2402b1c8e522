"""The Challenge."""

import pytest

from games.engine.hidden import Deck
from games.engine.moves import Illegal, move
from games.rules.venture.cards import NEWS, QUESTIONS, News
from tests.games.rules.venture import positions
from tests.games.rules.venture.positions import ADA, BEN, CLEO, SUM, step, stop_after_this_step, venture
from tests.support.games import play
from tests.support.screens import news

SOLO = QUESTIONS[0]  # its answer is 6000


def challenge(*cards, marker=ADA, **options):
    game = venture(**options)
    game.marker = marker
    if cards:
        game.deck = Deck(cards)
    return stop_after_this_step(step(game, "challenge"))


def answers(game, *given):
    for seat, number in zip(game.waiting(), given, strict=True):
        play(game, seat, "answer", n=number)
    return game


def news_card(cash, lifestyle):
    return News("{seat} wins: +{amount}.", cash, lifestyle)


def test_each_seat_puts_in_1000_and_the_bank_matches_it():
    game = challenge(own_cards=SUM)
    assert (game.pot, game.cash[:4]) == (8000, [24_000] * 4)


def test_the_key_stays_secret_while_seats_answer():
    assert "Count them" not in repr(challenge(own_cards=SUM).view(ADA))


@pytest.mark.parametrize(("usual", "allowed"), [(15, 60), (0, 0)])
def test_it_has_60_seconds_unless_the_lesson_has_no_timer(usual, allowed):
    assert challenge(own_cards=SUM).seconds(usual) == allowed


def test_right_answers_split_the_pot_in_whole_hundreds():
    game = answers(challenge(own_cards=SUM), 4, 4, 5, 4)
    assert (game.cash[:4], game.pot) == ([26_600, 26_600, 24_000, 26_600], 200)
    assert news(game) == "Right: Ada and Ben and Dev, for $2,600 each."


def test_the_pot_carries_over_when_nobody_is_right():
    game = positions.time_runs_out(challenge(own_cards=SUM))
    assert news(game) == "Nobody was right, so the pot grows."
    assert step(game, "challenge").pot == 16_000


def test_a_solo_card_is_for_the_markers_holder_alone():
    game = challenge(SOLO, marker=CLEO)
    with pytest.raises(Illegal, match="not your turn"):
        play(game, ADA, "answer", n=6000)
    assert (answers(game, 6000).cash[CLEO], game.pot, news(game)) == (32_000, 0, "Right: Cleo, for $8,000.")


def test_the_marker_moves_on_and_the_card_goes_to_the_bottom():
    game = answers(challenge(SOLO, QUESTIONS[1]), 0)
    assert (game.marker, game.deck.cards) == (BEN, [QUESTIONS[1], SOLO])


def test_a_choice_is_answered_by_its_place_in_the_list():
    with pytest.raises(Illegal, match="from 0 to 2"):
        play(challenge(own_cards=positions.MULTIPLE_CHOICE), ADA, "answer", n=3)


def test_news_is_settled_by_the_markers_holder_who_draws_again():
    game = challenge(news_card(500, 1), SOLO, marker=CLEO)
    assert (game.waiting(), game.cash[CLEO], game.owners[CLEO].lifestyle) == ([CLEO], 24_500, 1)
    assert news(game) == "Cleo wins: +$500."


def test_bad_news_costs_cash():
    game = challenge(next(card for card in NEWS if "burst pipe" in card.text), SOLO)
    assert (game.cash[ADA], news(game)) == (19_000, "Ada has a burst pipe: −$5,000.")


@pytest.mark.parametrize(("change", "lifestyle"), [(-1, 0), (1, 5)])
def test_lifestyle_stays_between_0_and_5(change, lifestyle):
    assert challenge(*[news_card(100, change)] * 6, SOLO).owners[ADA].lifestyle == lifestyle


@pytest.mark.parametrize(
    ("cards", "typed", "played"),
    [
        (SUM, {"n": 4}, move("answer", n=4)),
        (SUM, {"n": 0}, move("answer", n=0)),
        (SUM, {}, move("pass")),
        (SUM, {"n": 10**12}, move("pass")),
        (positions.MULTIPLE_CHOICE, {"n": 7}, move("pass")),
    ],
)
def test_when_time_is_up_a_typed_answer_counts(cards, typed, played):
    assert challenge(own_cards=cards).timed_out(ADA, typed) == played
