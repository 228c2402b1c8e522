import json
from argparse import ArgumentParser
from math import inf
from random import Random
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.engine import simulation
from games.rules import all_games, balance

SEATS = 4
MOST_GAMES = 100_000
DUELS = 500


class Command(BaseCommand):
    help = "Let four bots play a board game, and measure its balance. Prints JSON."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", choices=list(all_games()))
        parser.add_argument("--games", type=int, default=100)
        parser.add_argument("--seed", type=int, default=0)

    def handle(self, *args: Any, game: str, games: int, seed: int, **options: Any) -> None:
        if not 1 <= games <= MOST_GAMES:
            raise CommandError(f"Give --games from 1 to {MOST_GAMES:,}.")
        kind = all_games()[game]
        random = Random(seed)
        played = [kind(SEATS, kind.about.practice, f"{seed}/{number}") for number in range(games)]
        moves = 0
        for one_game in played:
            moves += len(list(simulation.moves_of(one_game, [simulation.bot] * SEATS, random)))

        report = {
            "games": games,
            "moves": moves,
            "wins_by_seat": [round(wins, 2) for wins in simulation.wins_by_seat(played)],
            "bot_beats_random_percent": round(simulation.bot_against_random(kind, min(games, DUELS), seed), 1),
            "targets": [
                {
                    "name": target.name,
                    "measured": round(target.measured, 2),
                    "wanted": [target.low, None if target.high == inf else target.high],
                    "met": target.met,
                }
                for target in balance(game, games, seed)
            ],
        }
        self.stdout.write(json.dumps(report, indent=2))
