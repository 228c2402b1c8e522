from collections import Counter
from dataclasses import dataclass
from random import Random

from games.engine.about import About, content
from games.engine.game import Game, View
from games.engine.hidden import Deck
from games.engine.moves import Choice, Move, move

CROPS = content(__file__, "crops")
OPENING_PRICES: dict[str, int] = CROPS["prices"]
KEEPS = ("ahead", "behind")


@dataclass
class Stack:
    top: str
    buried: Deck[str]


class CommodityRing(Game):
    about = About.beside(__file__)

    def set_up(self) -> None:
        self.sides = range(2 if len(self.seats) == 4 else len(self.seats))
        self.banked, self.banked_pieces = [0] * len(self.sides), [0] * len(self.sides)
        self.games = len(self.sides) if self.options["format"] == "match" else 1
        self.game = 0
        named = self.options["starter"]
        self.starter = (named - 1) % len(self.seats) if named else self.dice.below(len(self.seats))
        self.lengths: list[int] = []
        self.deal()

    def deal(self) -> None:
        pieces = self.dice.shuffled([*OPENING_PRICES] * CROPS["pieces_of_each"])
        count = CROPS["stacks"]
        self.stacks = [Stack(pieces[number], Deck(pieces[count + number :: count])) for number in range(count)]
        self.trader = self.dice.below(count)
        self.turns = 0
        self.active = (self.starter + self.game) % len(self.seats)
        self.game = self.game + 1
        self.kept: list[Counter[str]] = [Counter() for _ in self.sides]
        self.sold: Counter[str] = Counter()
        self.prices = dict(OPENING_PRICES)
        self.last_sold = ""
        self.begin("turn")

    def side(self, seat: int) -> int:
        return seat % len(self.sides)

    def distances(self) -> range:
        if self.options["movement"] == "standard":
            return range(1, 4)
        # A full lap always matches, which is the limit when nothing else does.
        crop = self.stacks[self.trader].top
        count = len(self.stacks)
        limit = next(far for far in range(1, count + 1) if self.stacks[(self.trader + far) % count].top == crop)
        return range(1, limit + 1)

    def beside(self, distance: int, keep: str) -> tuple[Stack, Stack]:
        """The stack whose top is kept, and the one whose top is sold."""
        ahead, behind = (self.stacks[(self.trader + distance + step) % len(self.stacks)] for step in (1, -1))
        return (ahead, behind) if keep == "ahead" else (behind, ahead)

    def waiting(self) -> list[int]:
        return [self.active]

    def choices(self, seat: int) -> list[Choice]:
        return [Choice("play", distance=self.distances(), keep=KEEPS)] if seat == self.active else []

    def default(self, seat: int) -> Move:
        return move("play", distance=1, keep=max(KEEPS, key=lambda keep: self.prices[self.beside(1, keep)[0].top]))

    def do_play(self, seat: int, distance: int, keep: str) -> None:
        kept, sold = taken = self.beside(distance, keep)
        landed = self.stacks[(self.trader + distance) % len(self.stacks)]
        self.kept[self.side(seat)][kept.top] += 1
        self.sold[sold.top] += 1
        self.prices[sold.top] -= 1
        self.last_sold = sold.top
        self.say(f"@{seat} kept {kept.top} and sold {sold.top}, which fell to {self.prices[sold.top]}.")
        for stack in taken:
            stack.top = stack.buried.draw() if stack.buried else ""
        self.stacks = [stack for stack in self.stacks if stack.top]
        self.trader = next(place for place, stack in enumerate(self.stacks) if stack is landed)
        self.turns, self.active = self.turns + 1, (seat + 1) % len(self.seats)
        self.begin("turn")
        if len(self.stacks) <= 2:
            self.end_game()
        elif self.turns % len(self.seats) == 0:
            self.end_round()

    def end_game(self) -> None:
        self.lengths.append(self.turns)
        self.over = self.time_called or self.game == self.games
        if not self.over:
            self.banked = [self.wealth(side) for side in self.sides]
            self.banked_pieces = [self.pieces(side) for side in self.sides]
            self.say(f"Game {self.game} is over and its points are banked. Here is a fresh ring.")
            self.deal()

    def wealth(self, seat: int) -> int:
        side = self.side(seat)
        return self.banked[side] + sum(count * self.prices[crop] for crop, count in self.kept[side].items())

    def pieces(self, side: int) -> int:
        return self.banked_pieces[side] + self.kept[side].total()

    def merit(self, seat: int) -> tuple[int, ...]:
        return self.wealth(seat), -self.pieces(self.side(seat))

    def unaccounted(self) -> int:
        in_ring = Counter(crop for stack in self.stacks for crop in (stack.top, *stack.buried.cards))
        found = sum(self.kept, in_ring + self.sold)
        return sum(
            abs(found[crop] - CROPS["pieces_of_each"]) + abs(opening - self.sold[crop] - self.prices[crop])
            for crop, opening in OPENING_PRICES.items()
        )

    def preview(self, distance: int, keep: str) -> View:
        kept, sold = (stack.top for stack in self.beside(distance, keep))
        changes = [-self.kept[side][sold] for side in self.sides]
        changes[self.side(self.active)] += self.prices[kept] - (kept == sold)
        scores = [self.wealth(side) + change for side, change in enumerate(changes)]
        return {"distance": distance, "keep": keep, "kept": kept, "sold": sold, "changes": changes, "scores": scores}

    def board(self, seat: int | None) -> View:
        reach = self.distances() if seat == self.active and not self.over else range(0)
        open_faced = self.options["buried_pieces"] == "visible"
        count = len(self.stacks)
        stacks = [
            {
                "top": stack.top,
                "height": len(stack.buried) + 1,
                "buried": [crop if open_faced else "" for crop in stack.buried.cards],
                "trader": place == self.trader,
                "distance": next((far for far in reach if (self.trader + far) % count == place), 0),
            }
            for place, stack in enumerate(self.stacks)
        ]
        crops = [
            {"name": crop, "price": price, "kept": [kept[crop] for kept in self.kept], "fell": crop == self.last_sold}
            for crop, price in self.prices.items()
        ]
        return {
            "stacks": stacks,
            "crops": crops,
            "sides": [[other for other in self.seats if self.side(other) == side] for side in self.sides],
            "side": None if seat is None else self.side(seat),
            "plays": [[self.preview(distance, keep) for keep in KEEPS] for distance in reach],
            "progress": f"Game {self.game} of {self.games}",
        }

    @staticmethod
    def bot(view: View, choices: list[Choice], random: Random) -> Move:
        """Gain most on the rivals this turn."""

        def lead(play: View) -> float:
            own = play["changes"][view["side"]]
            changes = play["changes"]
            return float(own - (sum(changes) - own) / (len(changes) - 1) + random.random() / 4)

        best = max((play for pair in view["plays"] for play in pair), key=lead)
        return move("play", distance=best["distance"], keep=best["keep"])


GAME = CommodityRing
