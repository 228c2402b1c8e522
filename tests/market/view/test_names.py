import pytest

from smg.market.view.names import Candidate, best_matches

COMPANIES = [
    Candidate("MCDG", "McDougal's Corporation", "Sells burgers."),
    Candidate("ACME", "Acme Anvils"),
    Candidate("CAFE", "Café Olé"),
    Candidate("FIZZ", "The Fizzy-Pop Company"),
    Candidate("NB.B", "Nuts & Bolts, Inc."),
    Candidate("USW", "U.S. Widgets"),
    Candidate("ZIPP", "Zoomo Scooters", "Rides past any acme."),
]


def symbols(text):
    return [COMPANIES[index].symbol for index in best_matches(text, COMPANIES)]


@pytest.mark.parametrize(
    ("text", "symbol"),
    [
        ("mcdougals", "MCDG"),
        ("McDougal’s", "MCDG"),
        ("mc dougals", "MCDG"),
        ("macdougals", "MCDG"),
        ("mcdugles", "MCDG"),
        ("mcdug", "MCDG"),
        ("burgers", "MCDG"),
        ("$ACME", "ACME"),
        ("amce", "ACME"),
        ("cafe ole", "CAFE"),
        ("fizzy pop", "FIZZ"),
        ("fizzypop", "FIZZ"),
        ("fizy pop", "FIZZ"),
        ("nuts and bolts", "NB.B"),
        ("nuts bolts", "NB.B"),
        ("nb-b", "NB.B"),
        ("us widgets", "USW"),
        ("skooters", "ZIPP"),
    ],
)
def test_it_finds_what_was_meant(text, symbol):
    assert symbols(text)[0] == symbol


def test_a_name_comes_before_a_mention():
    assert symbols("acme") == ["ACME", "ZIPP"]


@pytest.mark.parametrize("text", ["", "$", "'?!", "submarines", "xq"])
def test_what_is_like_nothing_finds_nothing(text):
    assert symbols(text) == []
