"""Commodity Ring: keep one crop and sell another. docs/games/commodity-ring.md has the rules."""

from collections import Counter

from games.engine.about import About
from games.engine.game import Game, View
from games.engine.hidden import Deck
from games.engine.moves import Choice, Move, move
from games.engine.words import Seat
from games.engine.words import gettext as _
from games.rules.commodity_ring import bot
from games.rules.commodity_ring.ring import OPENING_PRICES, PIECES_OF_EACH, STACKS, CropView, Preview, Stack, StackView

KEEPS = ("ahead", "behind")  # Which of the Trader's two neighbors gives the crop that is kept.
STANDARD_DISTANCES = range(1, 4)
STACKS_AT_THE_END = 2
SEATS_FOR_TEAMS = 4


class CommodityRing(Game):
    """Scores belong to sides. A side is one seat or, at a table of four, the two that sit opposite."""

    about = About.beside(__file__)
    bot = staticmethod(bot.choose)

    def set_up(self) -> None:
        seats = len(self.seats)
        self.sides = range(2 if seats == SEATS_FOR_TEAMS else seats)

        # In a match each side starts one game, and what it wins in each is banked.
        self.games_in_match = len(self.sides) if self.options["format"] == "match" else 1
        self.game_number = 0
        self.game_lengths: list[int] = []
        self.banked_points = [0] * len(self.sides)
        self.banked_pieces = [0] * len(self.sides)

        if self.options["starter"]:
            self.starter = (self.options["starter"] - 1) % seats
        else:
            self.starter = self.dice.below(seats)
        self.deal()

    def deal(self) -> None:
        """Start a game, with a fresh ring and the opening prices."""
        pieces = self.dice.shuffled(list(OPENING_PRICES) * PIECES_OF_EACH)
        self.stacks = []
        for place in range(STACKS):
            top, *buried = pieces[place::STACKS]
            self.stacks.append(Stack(top, Deck(buried)))
        self.trader = self.dice.below(STACKS)

        self.prices = dict(OPENING_PRICES)
        self.kept: list[Counter[str]] = [Counter() for _side in self.sides]
        self.sold: Counter[str] = Counter()
        self.last_sold = ""

        self.active = (self.starter + self.game_number) % len(self.seats)
        self.game_number += 1
        self.turns = 0
        self.begin("turn")

    def side_of(self, seat: int) -> int:
        return seat % len(self.sides)

    # The ring

    def stack_at(self, distance: int) -> Stack:
        """The stack that far clockwise from the Trader."""
        return self.stacks[(self.trader + distance) % len(self.stacks)]

    def distances(self) -> range:
        """How far the Trader may move."""
        if self.options["movement"] == "standard":
            return STANDARD_DISTANCES

        # As far as the next stack with the same crop on top. After a full lap, that is the Trader's own.
        crop = self.stack_at(0).top
        farthest = 1
        while self.stack_at(farthest).top != crop:
            farthest += 1
        return range(1, farthest + 1)

    def kept_and_sold(self, distance: int, keep: str) -> tuple[Stack, Stack]:
        """The stack whose top this move would keep, and the one whose top it would sell."""
        ahead = self.stack_at(distance + 1)
        behind = self.stack_at(distance - 1)
        if keep == "ahead":
            return ahead, behind
        return behind, ahead

    # A turn

    def waiting(self) -> list[int]:
        return [self.active]

    def choices(self, seat: int) -> list[Choice]:
        if seat != self.active:
            return []
        return [Choice("play", distance=self.distances(), keep=KEEPS)]

    def default(self, seat: int) -> Move:
        """Move one stack, and keep the crop that is worth more."""
        ahead, behind = self.kept_and_sold(1, "ahead")
        keep = "ahead" if self.prices[ahead.top] >= self.prices[behind.top] else "behind"
        return move("play", distance=1, keep=keep)

    def do_play(self, seat: int, distance: int, keep: str) -> None:
        kept_from, sold_from = self.kept_and_sold(distance, keep)
        kept = kept_from.take_top()
        sold = sold_from.take_top()

        self.kept[self.side_of(seat)][kept] += 1
        self.sold[sold] += 1
        self.prices[sold] -= 1
        self.last_sold = sold
        self.say(
            _(
                "{seat} kept {kept} and sold {sold}, which fell to {price}.",
                seat=Seat(seat),
                kept=kept,
                sold=sold,
                price=self.prices[sold],
            )
        )

        self.move_trader(distance)
        self.end_turn()

    def move_trader(self, distance: int) -> None:
        """Move it, and close the gaps that empty stacks leave in the ring."""
        landing = self.stack_at(distance)
        self.stacks = [stack for stack in self.stacks if stack.top]
        self.trader = next(place for place, stack in enumerate(self.stacks) if stack is landing)

    def end_turn(self) -> None:
        self.turns += 1
        self.active = (self.active + 1) % len(self.seats)
        self.begin("turn")

        if len(self.stacks) <= STACKS_AT_THE_END:
            self.end_game()
        elif self.turns % len(self.seats) == 0:
            self.end_round()

    def end_game(self) -> None:
        """End the match, or bank this game's points and deal the next."""
        self.game_lengths.append(self.turns)
        if self.time_called or self.game_number == self.games_in_match:
            self.over = True
            return

        self.banked_points = [self.points(side) for side in self.sides]
        self.banked_pieces = [self.pieces(side) for side in self.sides]
        self.say(_("Game {number} is over and its points are banked. Here is a fresh ring.", number=self.game_number))
        self.deal()

    # Scores

    def points(self, side: int) -> int:
        in_hand = sum(count * self.prices[crop] for crop, count in self.kept[side].items())
        return self.banked_points[side] + in_hand

    def pieces(self, side: int) -> int:
        return self.banked_pieces[side] + self.kept[side].total()

    def wealth(self, seat: int) -> int:
        return self.points(self.side_of(seat))

    def merit(self, seat: int) -> tuple[int, ...]:
        """A tie goes to the side with fewer pieces."""
        side = self.side_of(seat)
        return self.points(side), -self.pieces(side)

    def unaccounted(self) -> int:
        """Every piece is in the ring, kept or sold, and every price has fallen once for each sale."""
        found = Counter(self.sold)
        for kept in self.kept:
            found.update(kept)
        for stack in self.stacks:
            found.update([stack.top, *stack.buried.cards])

        errors = 0
        for crop, opening_price in OPENING_PRICES.items():
            errors += abs(found[crop] - PIECES_OF_EACH)
            errors += abs(opening_price - self.sold[crop] - self.prices[crop])
        return errors

    # What a seat sees

    def board(self, seat: int | None) -> View:
        is_to_move = seat == self.active and not self.over
        distances = self.distances() if is_to_move else range(0)
        return {
            "stacks": self.stack_views(distances),
            "crops": [self.crop_view(crop) for crop in self.prices],
            "sides": [self.seats_on(side) for side in self.sides],
            "side": None if seat is None else self.side_of(seat),
            "previews": [self.previews_at(distance) for distance in distances],
            "progress": _("Game {number} of {games}", number=self.game_number, games=self.games_in_match),
        }

    def seats_on(self, side: int) -> list[int]:
        return [seat for seat in self.seats if self.side_of(seat) == side]

    def stack_views(self, distances: range) -> list[StackView]:
        """Each stack as the board shows it. One has a distance only if that is among `distances`."""
        shows_buried = self.options["buried_pieces"] == "visible"
        views = []
        for place, stack in enumerate(self.stacks):
            has_trader = place == self.trader
            distance = len(self.stacks) if has_trader else (place - self.trader) % len(self.stacks)
            views.append(
                StackView(
                    top=stack.top,
                    height=len(stack.buried) + 1,
                    buried=list(stack.buried.cards) if shows_buried else [],
                    has_trader=has_trader,
                    distance=distance if distance in distances else 0,
                )
            )
        return views

    def crop_view(self, crop: str) -> CropView:
        kept = [pieces[crop] for pieces in self.kept]
        return CropView(crop, self.prices[crop], kept, just_fell=crop == self.last_sold)

    def previews_at(self, distance: int) -> list[Preview]:
        return [self.preview(distance, keep) for keep in KEEPS]

    def preview(self, distance: int, keep: str) -> Preview:
        """What a move would keep and sell, and what that would do to each side's score."""
        kept_from, sold_from = self.kept_and_sold(distance, keep)
        kept = kept_from.top
        sold = sold_from.top

        # Every piece of the sold crop loses a point, even the one that is being kept.
        changes = [-self.kept[side][sold] for side in self.sides]
        worth = self.prices[kept] - 1 if kept == sold else self.prices[kept]
        changes[self.side_of(self.active)] += worth

        scores = [self.points(side) + changes[side] for side in self.sides]
        return Preview(distance, keep, kept, sold, changes, scores)


GAME = CommodityRing
