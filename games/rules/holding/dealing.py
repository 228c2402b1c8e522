"""How companies and cards change hands: by auction, and by deals."""

from typing import Any, NamedTuple

from games.engine.hidden import Sealed
from games.engine.loans import AMOUNTS, LendingGame, Loan
from games.engine.money import BANK
from games.engine.moves import Choice, Illegal
from games.engine.offers import Offer
from games.rules.holding.cards import CARDS, CRIMES
from games.rules.holding.firm import Firm


class Lot(NamedTuple):
    card: str
    presenter: int | None
    barred: int | None = None

    @property
    def minimum(self) -> int:
        return int(CARDS[self.card].get("price", 0))


class Dealing(LendingGame):
    firms: list[Firm]
    rules: dict[str, Any]
    sealed: Sealed
    lots: list[Lot]
    discards: list[str]
    priority: list[int]

    def can_buy(self, seat: int, lot: Lot) -> bool:
        housed = lot.card not in CRIMES or bool(self.firms[seat].companies)
        return housed and seat != lot.barred and self.cash[seat] >= lot.minimum

    def next_lot(self) -> None:
        while self.lots:
            lot = self.lots[0]
            if self.rules["presenter_privilege"] and lot.presenter is not None and self.can_buy(lot.presenter, lot):
                self.sealed = Sealed([lot.presenter])
                return self.begin("privilege")
            if bidders := [seat for seat in self.priority if self.can_buy(seat, lot)]:
                self.sealed = Sealed(bidders)
                return self.begin("lot")
            self.discards.append(self.lots.pop(0).card)
        self.sealed = Sealed(self.seats)
        return self.begin("deals")

    def lot_choices(self, seat: int) -> list[Choice]:
        lot = self.lots[0]
        where = {"company": list(self.firms[seat].companies)} if lot.card in CRIMES else {}
        if self.phase == "privilege":
            return [Choice("pass"), Choice("take", **where)]
        return [Choice("pass"), Choice("bid", k=range(lot.minimum, self.cash[seat] + 1), **where)]

    def do_take(self, seat: int, company: str = "") -> None:
        self.sell_lot(seat, self.lots[0].minimum, company)

    def do_bid(self, seat: int, k: int, company: str = "") -> None:
        if self.sealed.put(seat, (k, company)):
            bids = self.sealed.reveal()
            winner = max(bids, key=lambda bidder: bids[bidder][0])  # the first of equals, in priority order
            if bids[winner][0] >= 0:
                return self.sell_lot(winner, *bids[winner])
            self.say(f"Nobody wants {CARDS[self.lots[0].card]['name']}.")
            self.discards.append(self.lots.pop(0).card)
            self.next_lot()
        return None

    def do_pass(self, seat: int) -> None:
        if self.phase == "lot":
            return self.do_bid(seat, -1)
        self.lots[0] = Lot(self.lots[0].card, None, barred=seat)
        return self.next_lot()

    def sell_lot(self, seat: int, paid: int, company: str) -> None:
        card = self.lots.pop(0).card
        companies = self.firms[seat].companies
        self.cash.pay(seat, BANK, paid)
        companies[company or card] = [*companies[company], card] if company else []
        self.say(f"@{seat} buys {CARDS[card]['name']} for ${paid}k.")
        self.next_lot()

    def belongings(self, seat: int) -> list[str]:
        return [*self.firms[seat].companies, *self.firms[seat].hand]

    def loan_rounds(self) -> range:
        return range(self.round + 1, self.rules["max_rounds"] + 1)

    def deal_choices(self, seat: int) -> list[Choice]:
        things = {key: (0, 1) for other in self.seats for key in self.belongings(other)}
        swap = Choice("offer", to=self.others(seat), give=AMOUNTS, get=AMOUNTS, **things)
        return [swap, *self.loan_choices(seat, self.loan_rounds())]

    def do_offer(self, seat: int, to: int, give: int, get: int, **things: int) -> None:
        chosen = sorted(key for key, ticked in things.items() if ticked)
        own = [key for key in chosen if key in self.belongings(seat)]
        sides = [(seat, give, own), (to, get, [key for key in chosen if key not in own])]
        if not (give or get or chosen):
            raise Illegal("Choose something to give or to get.")
        self.check_swap(sides)
        lists = [
            ", ".join([*(CARDS[key]["name"] for key in keys), *[f"${k}k"] * bool(k)]) or "nothing"
            for _, k, keys in sides
        ]
        self.offers.make(seat, to, {"sides": sides}, f"@{seat} gives {lists[0]}. @{to} gives {lists[1]}.")

    def check_swap(self, sides: list[tuple[int, int, list[str]]]) -> None:
        for seat, amount, keys in sides:
            self.need_cash(seat, amount)
            if missing := [key for key in keys if key not in self.belongings(seat)]:
                raise Illegal(f"@{seat} does not have {CARDS[missing[0]]['name']}.")

    def close_deal(self, offer: Offer) -> None:
        if "loan" in offer.terms:
            return self.lend(Loan(*offer.terms["loan"]))
        self.check_swap(offer.terms["sides"])
        for (seat, amount, keys), to in zip(offer.terms["sides"], (offer.to, offer.by), strict=True):
            giver = self.firms[seat]
            taker = self.firms[to]
            self.cash.pay(seat, to, amount)
            for key in keys:
                if key in giver.hand:
                    giver.hand.remove(key)
                    taker.hand.append(key)
                else:
                    taker.companies[key] = giver.companies.pop(key)
                    taker.stakes |= {key: giver.stakes.pop(key)} if key in giver.stakes else {}
        return None
