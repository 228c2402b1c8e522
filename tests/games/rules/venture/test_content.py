"""The Challenge deck."""

from collections import Counter

from games.rules.venture.cards import NEWS, QUESTIONS


def test_the_number_of_each_kind():
    assert (Counter(card.kind for card in QUESTIONS), len(NEWS)) == ({"solo": 30, "open": 30}, 20)


def test_good_and_bad_news_cancel_out():
    assert (sum(card.cash for card in NEWS), sum(card.cash > 0 for card in NEWS)) == (0, 10)


def test_six_news_cards_change_lifestyle():
    assert sum(abs(card.lifestyle) for card in NEWS) == 6


def test_every_question_has_an_explanation_and_one_right_answer():
    assert all(card.why and card.answer not in card.wrong for card in QUESTIONS)
