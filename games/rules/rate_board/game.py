from games.engine.about import About, content
from games.engine.game import Game, View
from games.engine.hidden import Sealed
from games.engine.money import BANK, Cash, dollars
from games.engine.moves import Choice, Illegal, Move, move
from games.engine.offers import Offer
from games.rules.rate_board import bot, track
from games.rules.rate_board.track import COMMISSION, DOWN, FACE_VALUE, SHARES, UP, quote

COMPANIES = dict(enumerate(content(__file__, "companies")["companies"], start=1))
STARTING_CASH = 4320
MOST_IN_AN_OFFER = 100_000


class RateBoard(Game):
    about = About.beside(__file__)
    bot = staticmethod(bot.choose)

    def set_up(self) -> None:
        self.cash = Cash.dealt(len(self.seats), STARTING_CASH)
        self.spaces = dict.fromkeys(SHARES, track.START)
        # The rate at which each unit was bought, oldest first.
        self.units: list[dict[int, list[int]]] = [{share: [] for share in SHARES} for _ in self.seats]
        self.first = self.active = self.dice.below(len(self.seats))
        self.hands = Sealed()
        self.collapses = 0
        self.busts = 0
        self.came_from: dict[int, int] = {}
        self.thrown: list[int] = []
        self.begin_turn()

    def begin_turn(self) -> None:
        self.traded: set[int] = set()
        if self.options["market"] == "dice":
            self.begin("roll")
        elif len(self.seats) == 2:
            self.do_choose_partner(self.active, 1 - self.active)
        else:
            self.begin("partner")

    def price(self, share: int) -> int:
        return quote(self.spaces[share])

    def waiting(self) -> list[int]:
        return self.hands.waiting() if self.phase == "hands" else [self.active]

    def partners(self, seat: int) -> list[int]:
        return [other for other in self.seats if other != seat and self.active in (seat, other)]

    def choices(self, seat: int) -> list[Choice]:
        if self.phase == "trade":
            return [*self.bank_trades(seat), *self.deals(seat)]
        if seat not in self.waiting():
            return []
        if self.phase == "hands":
            return [Choice("show", fingers=range(6), palm=("up", "down"))]
        return [Choice("roll") if self.phase == "roll" else Choice("choose_partner", partner=self.partners(seat))]

    def most(self, seat: int, share: int) -> dict[str, int]:
        free = self.phase == "trade" and seat == self.active and share not in self.traded and not self.over
        affordable = self.cash[seat] // (self.price(share) + COMMISSION)
        return {"buy": affordable * free, "sell": len(self.units[seat][share]) * free}

    def bank_trades(self, seat: int) -> list[Choice]:
        trades = [
            Choice(name, share=[share], n=range(1, most + 1))
            for share in SHARES
            for name, most in self.most(seat, share).items()
            if most
        ]
        return [Choice("end_turn"), *trades] if seat == self.active else []

    def deals(self, seat: int) -> list[Choice]:
        amounts = range(1, MOST_IN_AN_OFFER + 1)
        price = {"price": amounts} if self.options["peer_trades"] == "agreed" else {}
        offer = Choice("offer", to=self.partners(seat), side=("buy", "sell"), share=[*SHARES], n=amounts, **price)
        return [] if self.options["peer_trades"] == "off" else [offer]

    def why_not(self, seat: int, move: Move) -> str | None:
        share = move.args.get("share")
        count = move.args.get("n")
        if move.name not in ("buy", "sell") or share not in self.spaces or (seat, self.phase) != (self.active, "trade"):
            return None
        if share in self.traded:
            return "You have traded that share this turn."
        if isinstance(count, int) and count > (most := self.most(seat, share)[move.name]):
            return f"You can afford {most}." if move.name == "buy" else f"You hold {most}."
        return None

    def default(self, seat: int) -> Move:
        if self.phase == "partner":
            return move("choose_partner", partner=(seat + 1) % len(self.seats))
        if self.phase == "hands":
            # Drawn aside: the move is logged, so a replay does not ask for it again.
            dice = self.dice.aside(seat)
            return move("show", fingers=dice.below(6), palm=("up", "down")[dice.below(2)])
        return move("roll" if self.phase == "roll" else "end_turn")

    def do_choose_partner(self, seat: int, partner: int) -> None:
        self.hands = Sealed([seat, partner])
        self.begin("hands")

    def do_show(self, seat: int, fingers: int, palm: str) -> None:
        if self.hands.put(seat, (fingers, palm)):
            hands = self.hands.reveal()
            (first, one), (second, other) = hands.values()
            shown = " and ".join(f"@{who} showed {count} (palm {way})" for who, (count, way) in hands.items())
            self.move_market(shown, DOWN if one == other == "down" else UP, track.shares_moved(first, second, 0))

    def do_roll(self, seat: int) -> None:
        way, first, second = self.thrown = [self.dice.roll() for _ in range(3)]
        shown = f"@{seat} rolled {way}, then {first} and {second}"
        self.move_market(shown, DOWN if way <= 2 else UP, track.shares_moved(first, second, 6))

    def move_market(self, cause: str, way: int, shares: list[int] | None) -> None:
        self.came_from = {}
        if shares is None:
            self.say(f"{cause}: every share falls a level.")
        else:
            named = (
                COMPANIES[shares[0]]["name"] if len(shares) == 1 else f"every {('even', 'odd')[shares[0] % 2]} share"
            )
            self.say(f"{cause}: {named} steps {'up' if way == UP else 'down'}.")
        for share in shares or SHARES:
            self.shift(share, way if shares else track.LEVEL_DOWN)
        self.begin("trade")

    def shift(self, share: int, steps: int) -> None:
        self.came_from.setdefault(share, self.spaces[share])
        self.spaces[share] += steps
        if self.spaces[share] > track.TOP:
            self.spaces[share] = track.AFTER_COLLAPSE
            self.collapses = self.collapses + 1
            self.say(f"{COMPANIES[share]['name']} collapses to {dollars(self.price(share))}!")
        elif self.spaces[share] < 0:
            self.spaces[share] = track.START
            self.busts = self.busts + 1
            for held in self.units:
                held[share] = []
            self.say(f"{COMPANIES[share]['name']} goes bust! Every unit of it is lost.")
        self.over = self.over or all(space == track.TOP for space in self.spaces.values())

    def do_buy(self, seat: int, share: int, n: int) -> None:
        self.cash.pay(seat, BANK, n * (self.price(share) + COMMISSION))
        self.units[seat][share] += [self.price(share) - FACE_VALUE] * n
        self.say(f"@{seat} bought {n} {COMPANIES[share]['name']} at {dollars(self.price(share))}.")
        self.after_trade(share, UP)

    def do_sell(self, seat: int, share: int, n: int) -> None:
        price = self.price(share)
        held = self.units[seat][share]
        self.cash.pay(BANK, seat, n * (price - COMMISSION * self.options["sale_commission"]))
        gain = n * (price - FACE_VALUE) - sum(held[:n])
        del held[:n]
        outcome = f"a {'loss' if gain < 0 else 'gain'} of {dollars(abs(gain))} before commission"
        self.say(f"@{seat} sold {n} {COMPANIES[share]['name']} at {dollars(price)}, {outcome}.")
        self.after_trade(share, DOWN)

    def after_trade(self, share: int, way: int) -> None:
        self.traded.add(share)
        if self.round > 1:
            self.shift(share, way)

    def do_offer(self, seat: int, to: int, side: str, share: int, n: int, price: int = 0) -> None:
        buyer, seller = (seat, to) if side == "buy" else (to, seat)
        terms = {"buyer": buyer, "seller": seller, "share": share, "n": n, "price": price or self.price(share)}
        self.check_deal(**terms)
        text = f"@{seller} sells @{buyer} {n} {COMPANIES[share]['name']} at {dollars(terms['price'])} each."
        self.offers.make(seat, to, terms, text)

    def check_deal(self, buyer: int, seller: int, share: int, n: int, price: int) -> None:
        if (held := len(self.units[seller][share])) < n:
            raise Illegal(f"@{seller} holds {held} of that share.")
        if self.cash[buyer] < n * price:
            raise Illegal(f"That costs {dollars(n * price)}, and @{buyer} has {dollars(self.cash[buyer])}.")
        if self.options["peer_trades"] == "quote" and price != self.price(share):
            raise Illegal("The quote has changed since that offer was made.")

    def close_deal(self, offer: Offer) -> None:
        self.check_deal(**offer.terms)
        buyer, seller, share, n, price = offer.terms.values()
        self.cash.pay(buyer, seller, n * price)
        del self.units[seller][share][:n]
        self.units[buyer][share] += [price - FACE_VALUE] * n

    def do_end_turn(self, seat: int) -> None:
        self.offers.lapse()
        self.active = (seat + 1) % len(self.seats)
        if self.active == self.first:
            self.end_round()
        self.begin_turn()

    def wealth(self, seat: int) -> int:
        return self.cash[seat] + sum(len(held) * self.price(share) for share, held in self.units[seat].items())

    def unaccounted(self) -> int:
        return sum(self.cash) - STARTING_CASH * len(self.seats)

    def board(self, seat: int | None) -> View:
        shares = []
        for share, space in self.spaces.items():
            own = [] if seat is None else self.units[seat][share]
            row = {
                "number": share,
                "space": space,
                "price": quote(space),
                "came_from": self.came_from.get(share, space),
            }
            row |= {"own": len(own), "paid": FACE_VALUE + round(sum(own) / len(own)) if own else 0}
            holders = [(other, len(held[share])) for other, held in enumerate(self.units) if held[share]]
            shares.append(
                COMPANIES[share] | row | {"holders": holders} | ({} if seat is None else self.most(seat, share))
            )
        return {
            "shares": shares,
            "levels": [quote(space) for space in track.SPACES[::2]],
            "cash": self.cash[:BANK],
            "thrown": self.thrown,
            "hand": self.hands.own(seat),
            "partners": [] if seat is None else self.partners(seat),
        }


GAME = RateBoard
