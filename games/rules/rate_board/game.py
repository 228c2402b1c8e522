"""Rate Board: ten shares slide along their tracks. docs/games/rate-board.md has the rules.

A turn first moves the market, in the phase "roll", or in "partner" and then "hands". Then comes the phase "trade".
"""

from collections.abc import Mapping, Sequence
from itertools import product

from games.engine.about import About
from games.engine.game import Game, View
from games.engine.hidden import Sealed
from games.engine.money import BANK, Cash
from games.engine.moves import Argument, Choice, Illegal, Move, move
from games.engine.offers import Offer
from games.engine.words import Figure, Money, Seat, Text
from games.engine.words import gettext as _
from games.rules.rate_board import bot, holdings, market, track
from games.rules.rate_board.records import COMPANIES, SHARES, Deal, DealChoices, Hand, ShareView, Suggestion
from games.rules.rate_board.track import COMMISSION, DOWN, UP

STARTING_CASH = 4320
FINGERS = range(6)
PALMS = ("up", "down")
FIRST_HAND = Hand(1, "up")  # what the board has picked until the player changes it
OFFER_AMOUNTS = range(1, 100_001)


class RateBoard(Game):
    about = About.beside(__file__)
    bot = staticmethod(bot.choose)

    def set_up(self) -> None:
        self.cash = Cash.dealt(len(self.seats), STARTING_CASH)
        # For each seat and share, the price paid for each unit that is held, oldest first.
        self.units: list[dict[int, list[int]]] = [_no_units() for _seat in self.seats]

        self.spaces = dict.fromkeys(SHARES, track.START)
        self.came_from: dict[int, int] = {}  # where the shares that moved this turn were before
        self.mishaps: dict[int, str] = {}  # "collapse" or "bust", for the shares that had one this turn
        self.collapses = 0
        self.busts = 0

        self.hands = Sealed()
        self.shown: market.Shown | None = None  # what moved the market this turn
        self.starter = self.dice.below(len(self.seats))
        self.active = self.starter
        self.begin_turn()

    def price(self, share: int) -> int:
        return track.quote(self.spaces[share])

    def holders(self, share: int) -> dict[int, int]:
        """The units of each seat that has any."""
        return {seat: len(units[share]) for seat, units in enumerate(self.units) if units[share]}

    # Turns

    def begin_turn(self) -> None:
        self.traded: set[int] = set()
        if self.options["market"] == "dice":
            self.begin("roll")
        elif len(self.seats) == 2:
            self.do_choose_partner(self.active, self.seat_after(self.active))
        else:
            self.begin("partner")

    def do_end_turn(self, seat: int) -> None:
        self.offers.lapse()
        self.active = self.seat_after(seat)
        if self.active == self.starter:
            self.end_round()
        self.begin_turn()

    def seat_after(self, seat: int) -> int:
        return (seat + 1) % len(self.seats)

    def partners(self, seat: int) -> list[int]:
        """Who this seat can show hands or deal with. One of the two must be the seat whose turn it is."""
        if seat != self.active:
            return [self.active]
        return [other for other in self.seats if other != seat]

    def waiting(self) -> list[int]:
        return self.hands.waiting() if self.phase == "hands" else [self.active]

    def choices(self, seat: int) -> list[Choice]:
        if self.phase == "trade":
            return self.trading_choices(seat)
        if seat not in self.waiting():
            return []
        if self.phase == "partner":
            return [Choice("choose_partner", partner=self.partners(seat))]
        if self.phase == "hands":
            return [Choice("show", fingers=FINGERS, palm=PALMS)]
        return [Choice("roll")]

    def trading_choices(self, seat: int) -> list[Choice]:
        choices = []
        if seat == self.active:
            choices += [Choice("end_turn"), *self.bank_trades(seat)]
        if self.options["peer_trades"] != "off":
            choices.append(self.offer_choice(seat))
        return choices

    def default(self, seat: int) -> Move:
        if self.phase == "partner":
            return move("choose_partner", partner=self.seat_after(seat))
        if self.phase == "hands":
            # Drawn aside: the move is logged, so a replay does not draw it again.
            dice = self.dice.aside(seat)
            return move("show", fingers=dice.below(len(FINGERS)), palm=PALMS[dice.below(len(PALMS))])
        if self.phase == "roll":
            return move("roll")
        return move("end_turn")

    def timed_out(self, seat: int, typed: Mapping[str, Argument]) -> Move:
        """A hand that was picked, but not yet shown, is shown as it stands on the screen."""
        picked = {part: typed[part] for part in Hand._fields if part in typed}
        hand = Move("show", FIRST_HAND._asdict() | picked)
        if picked and any(choice.allows(hand) for choice in self.choices(seat)):
            return hand
        return self.default(seat)

    def tip(self, seat: int) -> str:
        return "first_trade" if self.phase == "trade" and self.round == 1 else self.phase

    # Moving the market

    def do_choose_partner(self, seat: int, partner: int) -> None:
        self.hands = Sealed([seat, partner])
        self.begin("hands")

    def do_show(self, seat: int, fingers: int, palm: str) -> None:
        both_shown = self.hands.put(seat, Hand(fingers, palm))
        if not both_shown:
            return
        hands = self.hands.reveal()
        first, second = (market.describe_hand(owner, hand) for owner, hand in hands.items())
        self.shown = market.Shown(market.by_hands(*hands.values()), hands=hands)
        self.move_market(self.shown.movement, _("{first} and {second}", first=first, second=second))

    def do_roll(self, seat: int) -> None:
        direction, first, second = (self.dice.roll() for _die in range(3))
        self.show_dice(seat, direction, first, second)
        cause = _(
            "{seat} rolled {direction}, then {first} and {second}",
            seat=Seat(seat),
            direction=direction,
            first=first,
            second=second,
        )
        self.shown = market.Shown(market.by_dice(direction, first, second), dice=(direction, first, second))
        self.move_market(self.shown.movement, cause)

    def move_market(self, movement: market.Movement, cause: Text) -> None:
        tell = self.highlight if movement == market.CRASH else self.say
        tell(market.describe(movement, cause))
        self.came_from = {}
        self.mishaps = {}
        self.move_shares(movement.shares, movement.steps)
        self.begin("trade")

    def move_shares(self, shares: list[int], steps: int) -> None:
        """Move them, and tell their holders what that did to what they hold."""
        changes: dict[int, list[holdings.Change]] = {}
        for share in shares:
            holders = self.holders(share)
            old_price = self.price(share)
            goes_bust = self.spaces[share] + steps < track.BOTTOM
            self.move_share(share, steps)

            rise = -old_price if goes_bust else self.price(share) - old_price
            if rise:
                for holder, units in holders.items():
                    changes.setdefault(holder, []).append(holdings.Change(share, units, rise, goes_bust))

        for holder, own_changes in changes.items():
            for line in holdings.describe(own_changes):
                self.say_to(holder, line)

    def move_share(self, share: int, steps: int) -> None:
        """Past the top it collapses, and past the bottom it goes bust. With every share at the top, the game ends."""
        self.came_from.setdefault(share, self.spaces[share])
        self.spaces[share] += steps
        if self.spaces[share] > track.TOP:
            self.collapse(share)
        elif self.spaces[share] < track.BOTTOM:
            self.go_bust(share)

        if all(space == track.TOP for space in self.spaces.values()):
            self.over = True

    def collapse(self, share: int) -> None:
        self.spaces[share] = track.AFTER_COLLAPSE
        self.mishaps[share] = "collapse"
        self.collapses += 1
        self.highlight(
            _("{company} collapses to {price}!", company=COMPANIES[share].name, price=Money(self.price(share)))
        )

    def go_bust(self, share: int) -> None:
        self.spaces[share] = track.START
        self.mishaps[share] = "bust"
        self.busts += 1
        for units in self.units:
            units[share] = []
        self.highlight(_("{company} goes bust! Every unit of it is lost.", company=COMPANIES[share].name))

    # Trading with the Bank

    def may_trade(self, seat: int, share: int) -> bool:
        return self.phase == "trade" and seat == self.active and share not in self.traded and not self.over

    def most_to_buy(self, seat: int, share: int) -> int:
        if not self.may_trade(seat, share):
            return 0
        return self.cash[seat] // (self.price(share) + COMMISSION)

    def most_to_sell(self, seat: int, share: int) -> int:
        if not self.may_trade(seat, share):
            return 0
        return len(self.units[seat][share])

    def bank_trades(self, seat: int) -> list[Choice]:
        """What the seat can buy from the bank, or sell to it."""
        trades = []
        for share in SHARES:
            if most := self.most_to_buy(seat, share):
                trades.append(Choice("buy", share=[share], n=range(1, most + 1)))
            if most := self.most_to_sell(seat, share):
                trades.append(Choice("sell", share=[share], n=range(1, most + 1)))
        return trades

    def why_not(self, seat: int, move: Move) -> Text | None:
        share = move.args.get("share", 0)
        is_a_bank_trade = move.name in ("buy", "sell") and share in SHARES
        if not is_a_bank_trade or seat != self.active or self.phase != "trade":
            return None
        if share in self.traded:
            return _("You have traded that share this turn.")

        units = move.args.get("n")
        if not isinstance(units, int):
            return None
        if move.name == "buy" and units > self.most_to_buy(seat, share):
            return _("You can afford {units}.", units=self.most_to_buy(seat, share))
        if move.name == "sell" and units > self.most_to_sell(seat, share):
            return _("You hold {units}.", units=self.most_to_sell(seat, share))
        return None

    def do_buy(self, seat: int, share: int, n: int) -> None:
        price = self.price(share)
        self.cash.pay(seat, BANK, n * (price + COMMISSION))
        self.units[seat][share] += [price] * n

        self.say(_("{seat} bought {units} {company} at {price}.", **self.trade_figures(seat, share, n)))
        self.after_trade(share, UP)

    def do_sell(self, seat: int, share: int, n: int) -> None:
        price = self.price(share)
        commission = COMMISSION if self.options["sale_commission"] else 0
        self.cash.pay(BANK, seat, n * (price - commission))
        paid = sum(self.units[seat][share][:n])
        del self.units[seat][share][:n]

        gain = n * price - paid
        figures = self.trade_figures(seat, share, n) | {"amount": Money(abs(gain))}
        if gain < 0:
            self.say(_("{seat} sold {units} {company} at {price}, a loss of {amount} before commission.", **figures))
        else:
            self.say(_("{seat} sold {units} {company} at {price}, a gain of {amount} before commission.", **figures))
        self.after_trade(share, DOWN)

    def trade_figures(self, seat: int, share: int, units: int) -> dict[str, Figure]:
        return {"seat": Seat(seat), "units": units, "company": COMPANIES[share].name, "price": Money(self.price(share))}

    def after_trade(self, share: int, steps: int) -> None:
        self.traded.add(share)
        if self.round > 1:
            self.move_shares([share], steps)

    # Deals between seats

    def offer_choice(self, seat: int) -> Choice:
        """The terms on which the seat can offer a deal to another player."""
        terms: dict[str, Sequence[Argument]] = {
            "to": self.partners(seat),
            "side": ("buy", "sell"),
            "share": SHARES,
            "n": OFFER_AMOUNTS,
        }
        if self.options["peer_trades"] == "agreed":
            terms["price"] = OFFER_AMOUNTS
        return Choice("offer", **terms)

    def do_offer(self, seat: int, to: int, side: str, share: int, n: int, price: int = 0) -> None:
        """With no price, the deal is at the quote."""
        deal = Deal(
            buyer=seat if side == "buy" else to,
            seller=to if side == "buy" else seat,
            share=share,
            units=n,
            price=price or self.price(share),
        )
        self.check_deal(deal)
        text = _(
            "{seller} sells {buyer} {units} {company} at {price} each.",
            seller=Seat(deal.seller),
            buyer=Seat(deal.buyer),
            units=deal.units,
            company=COMPANIES[share].name,
            price=Money(deal.price),
        )
        self.offers.make(seat, to, deal, text)

    def check_deal(self, deal: Deal) -> None:
        """Raises Illegal if the seller lacks the shares, or the buyer the cash."""
        held = len(self.units[deal.seller][deal.share])
        if held < deal.units:
            raise Illegal(_("{seat} holds {units} of that share.", seat=Seat(deal.seller), units=held))

        cash = self.cash[deal.buyer]
        if cash < deal.cost:
            raise Illegal(
                _(
                    "That costs {cost}, and {seat} has {cash}.",
                    cost=Money(deal.cost),
                    seat=Seat(deal.buyer),
                    cash=Money(cash),
                )
            )

        if self.options["peer_trades"] == "quote" and deal.price != self.price(deal.share):
            raise Illegal(_("The quote has changed since that offer was made."))

    def close_deal(self, offer: Offer) -> None:
        deal: Deal = offer.terms
        self.check_deal(deal)
        self.cash.pay(deal.buyer, deal.seller, deal.cost)
        del self.units[deal.seller][deal.share][: deal.units]
        self.units[deal.buyer][deal.share] += [deal.price] * deal.units

    # Scores, and what a seat sees

    def wealth(self, seat: int) -> int:
        in_shares = sum(len(held) * self.price(share) for share, held in self.units[seat].items())
        return self.cash[seat] + in_shares

    def unaccounted(self) -> int:
        return sum(self.cash) - STARTING_CASH * len(self.seats)

    def board(self, seat: int | None) -> View:
        shares = [self.share_view(seat, share) for share in SHARES]
        return {
            "shares": shares,
            "can_buy": any(share.can_buy for share in shares),
            "can_sell": any(share.can_sell for share in shares),
            "levels": track.LEVELS,
            "cash": self.cash[:BANK],
            "active": self.active,
            "shown": self.shown,
            "fingers": FINGERS,
            "first_hand": FIRST_HAND,
            "hand": self.hands.own(seat),
            "partners": [] if seat is None else self.partners(seat),
            "deal": self.deal_choices(seat),
        }

    def deal_choices(self, seat: int | None) -> DealChoices | None:
        if seat is None or self.phase != "trade" or self.options["peer_trades"] == "off":
            return None
        return DealChoices(
            sides={"buy": _("buy"), "sell": _("sell")},
            shares={share: self.share_label(share) for share in SHARES},
            partners=self.partners(seat),
            suggested=self.suggested_deal(seat),
        )

    def suggested_deal(self, seat: int) -> Suggestion:
        """A sale that could be made now, or else a purchase."""
        partners = self.partners(seat)
        for side, partner, share in product(("sell", "buy"), partners, SHARES):
            buyer, seller = (seat, partner) if side == "buy" else (partner, seat)
            if self.units[seller][share] and self.price(share) <= self.cash[buyer]:
                return Suggestion(side, partner, share, self.price(share))
        return Suggestion("buy", partners[0], SHARES[0], self.price(SHARES[0]), is_possible=False)

    def share_label(self, share: int) -> Text:
        return _("{company}, now {price}", company=COMPANIES[share].name, price=Money(self.price(share)))

    def share_view(self, seat: int | None, share: int) -> ShareView:
        space = self.spaces[share]
        own = [] if seat is None else self.units[seat][share]
        return ShareView(
            number=share,
            company=COMPANIES[share],
            space=space,
            came_from=self.came_from.get(share, space),
            price=track.quote(space),
            mishap=self.mishaps.get(share, ""),
            is_traded=share in self.traded,
            holders=self.holders(share),
            held=len(own),
            average_paid=round(sum(own) / len(own)) if own else 0,
            can_buy=0 if seat is None else self.most_to_buy(seat, share),
            can_sell=0 if seat is None else self.most_to_sell(seat, share),
        )


def _no_units() -> dict[int, list[int]]:
    return {share: [] for share in SHARES}


GAME = RateBoard
