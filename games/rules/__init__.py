"""Each package here is a game. Its `game.py` names the class as GAME."""

import pkgutil
from functools import cache
from importlib import import_module

from games.engine.game import Game
from games.engine.simulation import Target


@cache
def all_games() -> dict[str, type[Game]]:
    found = [import_module(f"{__name__}.{package.name}.game").GAME for package in pkgutil.iter_modules(__path__)]
    return {kind.about.slug: kind for kind in found}


def balance(slug: str, games: int, seed: int) -> list[Target]:
    return list(import_module(f"{__name__}.{slug.replace('-', '_')}.balance").measure(games, seed))
