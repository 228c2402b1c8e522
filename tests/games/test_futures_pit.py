from collections import Counter
from statistics import mean

import pytest

from games.engine.money import BANK
from games.engine.moves import Illegal
from games.rules.futures_pit.content import ANALYSIS, CHANGES, DEPOSITS, EXPIRY, LOOP, RISES
from games.rules.futures_pit.game import FuturesPit
from tests.support.games import play


def pit(*contracts, cash=None, **options):
    game = FuturesPit(3, options, "seed")
    game.first = game.active = 0
    for seat, held in enumerate(contracts):
        game.contracts[seat] = dict(held)
        game.cash[seat] -= game.deposits(seat)
    if cash is not None:
        game.cash.pay(0, BANK, game.cash[0] - cash)
    return game


def land(game, seat, **wanted):
    """By a throw of 1 and 2."""
    place = next(place for place, square in enumerate(LOOP) if wanted.items() <= square.items())
    game.active = seat
    game.pawns[seat] = (place - 3) % 48
    game.begin("turn")
    return play(game, seat, "roll", 1, 2)


def news(game, **changes):
    game.settle(changes)
    game.collect_debts()
    assert game.unaccounted() == 0
    return game


def test_example_1_a_deposit_comes_back_at_expiry():
    game = play(land(pit(), 0, name="Milk"), 0, "open", side="long", n=1)
    assert (game.cash[0], game.wealth(0)) == (96_000, 100_000)
    assert (news(game, Milk=1500).cash[0], game.wealth(0)) == (97_500, 101_500)
    game.decks["expiry"].cards.sort(key=lambda card: "Milk" not in EXPIRY[card])
    assert (land(game, 1, kind="expiry").cash[0], game.contracts[0]) == (101_500, {})


def test_example_2_one_card_is_netted_for_each_seat():
    game = news(pit({"Corn": 2, "Gold": 1}, {"Gold": -3}, {"Corn": -1}), Corn=800, Gold=-2000)
    assert [game.wealth(seat) - 100_000 for seat in game.seats] == [-400, 6000, -800]


@pytest.mark.parametrize(
    ("debt", "cash", "left", "out"), [(3500, 500, 1, False), (9000, 0, 0, False), (9100, 0, 0, True)]
)
def test_example_3_margin_calls_and_bankruptcy(debt, cash, left, out):
    game = news(pit({"Corn": 1, "Cotton": 1}, cash=1000), Corn=-debt)
    while game.phase == "margin":
        game.play(0, game.default(0))
    assert (game.cash[0], len(game.contracts[0]), 0 in game.failed, game.unaccounted()) == (cash, left, out, 0)


def test_example_4_the_jackpot():
    game = land(pit({"Corn": 5, "Oats": 1}, jackpot=True), 0, kind="commission", amount=200)
    assert (game.pot, land(game, 2, name="Corn").cash[2]) == (1200, 101_000)
    assert (land(game, 1, kind="start").cash[1], game.pot) == (102_200, 0)


def test_example_5_reversing_needs_contracts_at_the_broker():
    with pytest.raises(Illegal, match="too few contracts"):
        play(pit({"Corn": 3}, {"Corn": -3}), 0, "reverse", commodity="Corn")
    game = play(pit({"Corn": 3}, {"Corn": -2}), 0, "reverse", commodity="Corn")
    assert (game.contracts[0], game.active) == ({"Corn": -3}, 1)


def test_nobody_is_long_and_short_at_once():
    with pytest.raises(Illegal, match="long and short"):
        play(land(pit({"Gold": 1}), 0, name="Gold"), 0, "open", side="short", n=1)


def test_doubles_throw_again_up_to_three_times():
    game = pit()
    for roll in (1, 1, 6):
        assert game.active == 0
        play(game, 0, "roll", roll, roll)
        if game.phase == "open":
            play(game, 0, "pass")
    assert game.active == 1


def test_a_missed_turn_and_a_vote_to_end():
    game = land(pit(), 0, kind="miss_turn")
    assert play(land(game, 2, name="Gold"), 2, "pass").active == 1
    assert [play(game, seat, "vote_end", vote="yes").over for seat in game.seats] == [False, False, True]


def test_the_loop_and_decks_are_built_to_their_specification():
    kinds = Counter(square["kind"] for square in LOOP)
    assert [kinds[kind] for kind in ("commodity", "technical", "fundamental", "expiry", "commission")] == [
        26,
        6,
        6,
        3,
        2,
    ]
    assert "cccc" not in "".join("c" if "name" in square else "-" for square in LOOP)
    assert 5000 <= mean(DEPOSITS.values()) <= 6000
    assert Counter(map(len, EXPIRY)) == {3: 12, 2: 8}
    assert Counter(name for card in EXPIRY for name in card) == dict.fromkeys(DEPOSITS, 2)
    assert Counter(RISES.values()) == {36: 9, 24: 9, 30: 8}
    for name, changes in CHANGES.items():
        assert all(change % 100 == 0 and 0.1 <= abs(change) / DEPOSITS[name] <= 0.9 for change in changes)
        assert (sum(changes) > 0, sum(changes) < 0) == (RISES[name] > 30, RISES[name] < 30)
    for cards in ANALYSIS.values():
        assert Counter(len(card["changes"]) for card in cards) == {3: 30, 4: 10}
        assert Counter(name for card in cards for name in card["changes"]) == dict.fromkeys(DEPOSITS, 5)
        rows = [(card["points"], row) for card in cards for row in card["changes"].values()]
        assert (
            sum(sum(row) for _, row in rows) == sum(1 if change > 0 else -1 for _, row in rows for change in row) == 0
        )
        assert all(sum((change > 0) == (points == "up") for change in row) >= 4 for points, row in rows)
