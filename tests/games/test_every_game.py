"""What must hold for every registered game, with any seats and options."""

import copy
import pickle
from enum import Enum
from itertools import islice
from random import Random

import pytest

from games.engine import simulation
from games.engine.game import CALL_TIME, JOIN
from games.engine.hidden import Deck, Dice, Sealed
from games.engine.moves import Illegal, Move
from games.rules import all_games

CALL_TIME_AFTER = 250
MOST_MOVES = 3000
MOST_SEATS_LOOKED_AT = 6  # at one moment, so all of a small table's
pytestmark = pytest.mark.parametrize("kind", all_games().values(), ids=all_games())


def any_value(option, random):
    if option.choices:
        return random.choice(list(option.choices))
    if isinstance(option.default, bool):
        return random.choice([False, True])
    if isinstance(option.default, str):
        return ""
    return random.choice([option.default, option.low, option.high])


def any_game(kind, seed):
    """The arguments of a game: its seats, options and seed."""
    random = Random(seed)
    options = {name: any_value(option, random) for name, option in kind.about.options.items()}
    seats = random.randint(*kind.about.seats)
    if kind.about.whole_class:
        fewest, most = kind.about.seats
        seats = [most, fewest, most - 2, 2, 3, 5, 8, 13][seed]
    return seats, options, f"secret seed {seed}"


def some_seats(game, random):
    return random.sample(game.seats, min(len(game.seats), MOST_SEATS_LOOKED_AT))


def all_playing(player, kind):
    """One for each seat that the game could come to have."""
    return [player] * kind.about.most_seats


def blank_out(thing, seat):
    """Replace all that this seat must not know, wherever the game keeps it."""
    if isinstance(thing, Deck):
        thing.cards = ["secret"] * len(thing)
    elif isinstance(thing, Sealed):
        thing.chosen = {who: value if who == seat else "secret" for who, value in thing.chosen.items()}
    elif isinstance(thing, Dice):
        thing.__init__("another seed")
    else:
        for part in parts_of(thing):
            blank_out(part, seat)


def parts_of(thing):
    if isinstance(thing, dict):
        return thing.values()
    if isinstance(thing, list | tuple):
        return thing
    if isinstance(thing, Enum) or not hasattr(thing, "__dict__"):
        return []
    return vars(thing).values()


def check_views(game, random):
    for seat in (None, *some_seats(game, random)):
        other = pickle.loads(pickle.dumps(game))
        blank_out(other, seat)
        other.offers.open = {offer.id: offer for offer in other.offers.open.values() if seat in (offer.by, offer.to)}
        # An option may turn a deck face up. Its own game's tests cover that.
        if "visible" not in game.options.values():
            assert other.view(seat) == game.view(seat)
        assert "secret seed" not in repr(game.view(seat))


def state(game):
    return [game.view(seat) for seat in game.seats], game.news, game.step, pickle.dumps(game.dice)


def perhaps_move_out_of_turn(game, random):
    """Returns the moves that were made: one, or none. Seat 0 may be a bot's, so it is left alone."""
    seat = random.choice(game.seats)
    if seat == 0 or not game.legal(seat) or random.random() >= 0.2:
        return []
    move = game.random_move(seat, random)
    try:
        game.play(seat, move)
    except Illegal:
        return []
    return [(seat, move)]


def perhaps_join(game, random):
    """Returns the moves that were made: one, or none."""
    has_room = game.about.whole_class and len(game.seats) < game.about.most_seats
    if game.over or not has_room or random.random() >= 0.03:
        return []
    game.play(None, JOIN)
    assert game.seats[-1] in game.waiting()
    return [(None, JOIN)]


@pytest.mark.parametrize("seed", range(8))
def test_random_play_conserves_money_keeps_secrets_ends_and_replays(kind, seed):
    game = kind(*any_game(kind, seed))
    random = Random(seed)
    log = []
    players = all_playing(simulation.at_random, kind)
    if seed % 2:
        players[0] = simulation.bot
    for played in simulation.moves_of(game, players, random):
        log.append(played)
        assert len(log) < MOST_MOVES
        assert game.unaccounted() == 0
        assert game.over or (game.waiting() and all(game.legal(seat) for seat in game.waiting()))
        log += perhaps_move_out_of_turn(game, random)
        log += perhaps_join(game, random)
        if len(log) % 7 == 0:
            check_views(game, Random(len(log)))
        if len(log) >= CALL_TIME_AFTER and not game.time_called and not game.over:
            game.play(None, CALL_TIME)
            log.append((None, CALL_TIME))
    again = kind(*any_game(kind, seed))
    for seat, (name, args) in log:
        again.play(seat, Move(name, dict(reversed(args.items()))))  # PostgreSQL does not keep their order
    assert again.over
    assert state(again) == state(game)
    for line in game.news:
        assert str(line)  # Every placeholder has its figure.


@pytest.mark.parametrize("seed", range(3))
def test_timeouts_alone_finish_a_game_once_time_is_called(kind, seed):
    game = kind(*any_game(kind, seed))
    for count in range(MOST_MOVES):
        if count == 30 and not game.over:
            game.play(None, CALL_TIME)
        if not game.over:
            game.play(game.waiting()[0], game.default(game.waiting()[0]))
    assert game.over


def test_only_a_whole_class_game_with_room_can_be_joined(kind):
    seats = kind.about.most_seats if kind.about.whole_class else kind.about.most_seats - 1
    game = kind(seats, {}, "no room")
    with pytest.raises(Illegal, match=r"at most|Nobody can join"):
        game.play(None, JOIN)
    assert len(game.seats) == seats


def spoiled(move):
    """Illegal moves that are nearly this one."""
    yield Move("cheat")
    yield Move(move.name, move.args | {"extra": 1})
    for name in list(move.args)[:4]:
        yield Move(move.name, move.args | {name: -(10**30)})
        yield Move(move.name, move.args | {name: "?"})


@pytest.mark.parametrize("seed", range(3))
def test_an_illegal_move_gets_a_reason_and_changes_nothing(kind, seed):
    game = kind(*any_game(kind, seed))
    random = Random(seed)
    for _, last_move in islice(simulation.moves_of(game, all_playing(simulation.at_random, kind), random), 60):
        before = copy.deepcopy(state(game))
        for seat in game.seats:
            for move in spoiled(last_move):
                with pytest.raises(Illegal, match=r"\w+ \w+"):
                    game.play(seat, move)
        assert state(game) == before


def test_the_presets_are_valid_and_practice_ends_without_a_clock(kind):
    assert kind.about.settle(kind.about.classroom)["move_seconds"] > 0
    game = kind(4, kind.about.practice, "practice")
    list(islice(simulation.moves_of(game, [simulation.bot] * 4, Random(1)), MOST_MOVES))
    assert game.over


@pytest.mark.parametrize("seed", range(4))
def test_every_decision_has_a_tip(kind, seed):
    game = kind(*any_game(kind, seed))
    for _ in islice(simulation.moves_of(game, all_playing(simulation.at_random, kind), Random(seed)), 200):
        for seat in [] if game.over else game.waiting():
            assert kind.about.guide[game.tip(seat)]


def test_the_bot_beats_random_play(kind):
    assert simulation.bot_against_random(kind, games=60, seed=1) >= 60
