"""Each package here is a game. Its `game.py` names the class as GAME."""

import pkgutil
from functools import cache
from importlib import import_module

from games.engine.game import Game
from games.engine.simulation import Target


@cache
def all_games() -> dict[str, type[Game]]:
    """Every game's class, by its slug."""
    games = {}
    for package in pkgutil.iter_modules(__path__):
        kind = import_module(f"{__name__}.{package.name}.game").GAME
        games[kind.about.slug] = kind
    return games


def balance(slug: str, games: int, seed: int) -> list[Target]:
    """Simulate a game, and measure it against the targets in its `balance.py`."""
    package = slug.replace("-", "_")
    module = import_module(f"{__name__}.{package}.balance")
    return list(module.measure(games, seed))
