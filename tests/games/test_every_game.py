"""What must hold for every registered game, with any seats and options."""

import copy
import pickle
from contextlib import suppress
from enum import Enum
from random import Random

import pytest

from games.engine import simulation
from games.engine.game import CALL_TIME
from games.engine.hidden import Deck, Dice, Sealed
from games.engine.moves import Illegal, Move
from games.rules import all_games

CALL_TIME_AFTER = 250
MOST_MOVES = 3000
pytestmark = pytest.mark.parametrize("kind", all_games().values(), ids=all_games())


def any_value(option, random):
    if option.choices or isinstance(option.default, bool):
        return random.choice(list(option.choices) or [False, True])
    return "" if option.secret else random.choice([option.default, option.low, option.high])


def any_game(kind, seed):
    random = Random(seed)
    options = {name: any_value(option, random) for name, option in kind.about.options.items()}
    return random.randint(*kind.about.seats), options, f"secret seed {seed}"


def blank_out(thing, seat):
    """Replace all that this seat must not know, wherever the game keeps it."""
    if isinstance(thing, Deck):
        thing.cards = ["secret"] * len(thing)
    elif isinstance(thing, Sealed):
        thing.chosen = {who: value if who == seat else "secret" for who, value in thing.chosen.items()}
    elif isinstance(thing, Dice):
        thing.__init__("another seed")
    elif isinstance(thing, dict | list | tuple) or (hasattr(thing, "__dict__") and not isinstance(thing, Enum)):
        parts = (
            thing.values()
            if isinstance(thing, dict)
            else thing
            if isinstance(thing, list | tuple)
            else vars(thing).values()
        )
        for part in parts:
            blank_out(part, seat)


def check_views(game):
    for seat in (None, *game.seats):
        other = pickle.loads(pickle.dumps(game))
        blank_out(other, seat)
        other.offers.open = {offer.id: offer for offer in other.offers.open.values() if seat in (offer.by, offer.to)}
        # An option may turn a deck face up. Its own game's tests cover that.
        if "visible" not in game.options.values():
            assert other.view(seat) == game.view(seat)
        assert "secret seed" not in repr(game.view(seat))


def state(game):
    return [game.view(seat) for seat in game.seats], game.news, game.step, pickle.dumps(game.dice)


@pytest.mark.parametrize("seed", range(8))
def test_random_play_conserves_money_keeps_secrets_ends_and_replays(kind, seed):
    game = kind(*any_game(kind, seed))
    random = Random(seed)
    log = []
    players = [simulation.bot if seed % 2 and seat == 0 else simulation.at_random for seat in game.seats]
    for played in simulation.moves_of(game, players, random):
        log.append(played)
        assert len(log) < MOST_MOVES
        assert game.unaccounted() == 0
        assert game.over or (game.waiting() and all(game.legal(seat) for seat in game.waiting()))
        if (anyone := random.choice(game.seats)) and game.legal(anyone) and random.random() < 0.2:
            with suppress(Illegal):
                game.play(anyone, out_of_turn := game.random_move(anyone, random))
                log.append((anyone, out_of_turn))
        if len(log) % 7 == 0:
            check_views(game)
        if len(log) >= CALL_TIME_AFTER and not game.time_called and not game.over:
            game.play(None, CALL_TIME)
            log.append((None, CALL_TIME))
    again = kind(*any_game(kind, seed))
    for seat, (name, args) in log:
        again.play(seat, Move(name, dict(reversed(args.items()))))  # PostgreSQL does not keep their order
    assert again.over
    assert state(again) == state(game)


@pytest.mark.parametrize("seed", range(3))
def test_timeouts_alone_finish_a_game_once_time_is_called(kind, seed):
    game = kind(*any_game(kind, seed))
    for count in range(MOST_MOVES):
        if count == 30 and not game.over:
            game.play(None, CALL_TIME)
        if not game.over:
            game.play(game.waiting()[0], game.default(game.waiting()[0]))
    assert game.over


@pytest.mark.parametrize("seed", range(3))
def test_an_illegal_move_gets_a_reason_and_changes_nothing(kind, seed):
    game = kind(*any_game(kind, seed))
    random = Random(seed)
    for _, (_, last) in zip(range(60), simulation.moves_of(game, [simulation.at_random] * 6, random), strict=False):
        before = copy.deepcopy(state(game))
        bad = [Move("cheat"), Move(last.name, last.args | {"extra": 1})]
        bad += [
            Move(last.name, last.args | {name: value}) for name in list(last.args)[:4] for value in (-(10**30), "?")
        ]
        for seat in game.seats:
            for move in bad:
                with pytest.raises(Illegal, match=r"\w+ \w+"):
                    game.play(seat, move)
        assert state(game) == before


def test_the_presets_are_valid_and_practice_ends_without_a_clock(kind):
    assert kind.about.settle(kind.about.classroom)["move_seconds"] > 0
    game = kind(4, kind.about.practice, "practice")
    list(zip(range(MOST_MOVES), simulation.moves_of(game, [simulation.bot] * 4, Random(1)), strict=False))
    assert game.over


def test_the_bot_beats_random_play(kind):
    assert simulation.bot_against_random(kind, games=60, seed=1) >= 60
