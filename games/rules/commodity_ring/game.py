"""Commodity Ring: keep one crop and sell another. docs/games/commodity-ring.md has the rules."""

from collections import Counter

from games.engine.about import About
from games.engine.game import Game, View
from games.engine.hidden import Deck
from games.engine.moves import Choice, Move, move
from games.engine.words import Seat
from games.engine.words import gettext as _
from games.rules.commodity_ring import bot, lines
from games.rules.commodity_ring.ring import (
    OPENING_PRICES,
    PIECES_OF_EACH,
    STACKS,
    Basket,
    Piece,
    Preview,
    Stack,
    StackView,
    TraderView,
)

KEEPS = ("ahead", "behind")  # Which of the Trader's two neighbors gives the crop that is kept.
STANDARD_DISTANCES = range(1, 4)
STACKS_AT_THE_END = 2
SEATS_FOR_TEAMS = 4
HEAVY_LOSS = 4  # A sale that costs the rivals this many points is a big moment.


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

        for seat in self.seats:
            if (partner := self.partner_of(seat)) is not None:
                self.say_to(seat, _("Your partner is {seat}. You share one basket.", seat=Seat(partner)))

    def deal(self) -> None:
        """Start a game, with a fresh ring and the opening prices."""
        pieces = self.dice.shuffled(list(OPENING_PRICES) * PIECES_OF_EACH)
        self.stacks = []
        for place in range(STACKS):
            top, *buried = pieces[place::STACKS]
            self.stacks.append(Stack(f"{self.game_number}-{place}", top, Deck(buried)))
        self.trader = self.dice.below(STACKS)
        self.walked = 0

        self.prices = dict(OPENING_PRICES)
        self.kept: list[Counter[str]] = [Counter() for _side in self.sides]
        self.sold: Counter[str] = Counter()
        self.last_kept: dict[int, Piece] = {}  # by each side
        self.last_sold: Piece | None = None

        self.active = (self.starter + self.game_number) % len(self.seats)
        self.game_number += 1
        self.turns = 0
        self.begin("turn")

    def side_of(self, seat: int) -> int:
        return seat % len(self.sides)

    def seats_on(self, side: int) -> list[int]:
        return list(self.seats[side :: len(self.sides)])

    def partner_of(self, seat: int) -> int | None:
        """The seat opposite, at a table of four."""
        if len(self.seats) != SEATS_FOR_TEAMS:
            return None
        return (seat + len(self.sides)) % len(self.seats)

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

        self.kept[self.side_of(seat)][kept.crop] += 1
        self.last_kept[self.side_of(seat)] = kept
        self.sold[sold.crop] += 1
        self.last_sold = sold
        self.prices[sold.crop] -= 1
        self.tell_of_turn(seat, kept.crop, sold.crop)

        self.move_trader(distance)
        self.end_turn()

    def tell_of_turn(self, seat: int, kept: str, sold: str) -> None:
        """Tell the table what was played, and each seat what the fall in price has cost."""
        losses = [pieces[sold] for pieces in self.kept]
        rivals_loss = sum(losses) - losses[self.side_of(seat)]
        tell = self.highlight if rivals_loss >= HEAVY_LOSS else self.say
        tell(
            _(
                "{seat} kept {kept} and sold {sold}, which fell to {price}.",
                seat=Seat(seat),
                kept=kept,
                sold=sold,
                price=self.prices[sold],
            )
        )

        for holder in self.seats:
            if loss := losses[self.side_of(holder)]:
                self.say_to(holder, lines.own_loss(sold, loss))
        if rivals_loss:
            self.say_to(seat, lines.rivals_loss(sold, rivals_loss))

    def move_trader(self, distance: int) -> None:
        """Move it, and close the gaps that empty stacks leave in the ring."""
        landing = self.stack_at(distance)
        self.walked = distance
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

        for seat in self.seats:
            self.say_to(seat, lines.banked(self.in_hand(self.side_of(seat))))
        self.banked_points = [self.points(side) for side in self.sides]
        self.banked_pieces = [self.pieces(side) for side in self.sides]
        self.highlight(
            _("Game {number} is over and its points are banked. Here is a fresh ring.", number=self.game_number)
        )
        self.deal()

    # Scores

    def in_hand(self, side: int) -> int:
        return sum(count * self.prices[crop] for crop, count in self.kept[side].items())

    def points(self, side: int) -> int:
        return self.banked_points[side] + self.in_hand(side)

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

    def tip(self, seat: int) -> str:
        """One idea at a time: how to move, then whom a sale hurts, and in a later game what is banked."""
        if self.turns >= len(self.seats):
            return "sell"
        return "move" if self.game_number == 1 else "banked"

    def board(self, seat: int | None) -> View:
        is_to_move = seat == self.active and not self.over
        distances = self.distances() if is_to_move else range(0)
        return {
            "stacks": [self.stack_view(place, distances) for place in range(len(self.stacks))],
            "trader": TraderView(self.trader, self.walked, self.turns),
            "prices": dict(self.prices),
            "last_sold": self.last_sold,
            "baskets": [self.basket(side) for side in self.sides],
            "has_banked": self.game_number > 1,
            "side": None if seat is None else self.side_of(seat),
            "partner": None if seat is None else self.partner_of(seat),
            "previews": [self.previews_at(distance) for distance in distances],
            "progress": _("Game {number} of {games}", number=self.game_number, games=self.games_in_match),
        }

    def stack_view(self, place: int, distances: range) -> StackView:
        """A stack as the board shows it to a seat that may move the Trader by these distances."""
        stack = self.stacks[place]
        shows_buried = self.options["buried_pieces"] == "visible"
        distance = self.distance_to(place)
        beside = [self.distance_to(place - 1), self.distance_to(place + 1)]
        return StackView(
            name=stack.name,
            top=stack.top_piece,
            height=stack.height,
            buried=list(stack.buried.cards) if shows_buried else [],
            distance=distance if distance in distances else 0,
            taken_by=[landing for landing in beside if landing in distances],
        )

    def distance_to(self, place: int) -> int:
        """Clockwise from the Trader, whose own stack is a full lap away."""
        return (place - self.trader) % len(self.stacks) or len(self.stacks)

    def basket(self, side: int) -> Basket:
        return Basket(
            seats=self.seats_on(side),
            kept=dict(self.kept[side]),
            newest=self.last_kept.get(side),
            banked=self.banked_points[side],
            in_hand=self.in_hand(side),
        )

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

        stacks_left = len(self.stacks) - [kept_from.height, sold_from.height].count(1)
        return Preview(distance, keep, kept, sold, changes, is_last=stacks_left <= STACKS_AT_THE_END)


GAME = CommodityRing
