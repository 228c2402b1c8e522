from random import Random

from games.engine.about import About
from games.engine.game import View
from games.engine.hidden import Deck, Sealed
from games.engine.money import BANK, Cash
from games.engine.moves import Choice, Illegal, Move, move
from games.rules.holding import bot
from games.rules.holding.cards import CARDS, COMPANIES, CRIMES, EVENTS, SPECULATIONS, group, house_rules, odds
from games.rules.holding.dealing import Dealing, Lot
from games.rules.holding.firm import Firm, outcome, terms

RESTART_MONEY = 10
STEPS = {"invest": "Investing", "cards": "Playing cards", "deals": "Making deals", "pay": "Pay day"}


class Holding(Dealing):
    about = About.beside(__file__)
    bot = staticmethod(bot.choose)

    def set_up(self) -> None:
        self.rules = house_rules(self.options)
        self.cash = Cash.dealt(len(self.seats), self.rules["start_capital"])
        self.firms = [Firm() for _ in self.seats]
        cards = [*COMPANIES, *(EVENTS if self.options["events"] else ()), *(CRIMES if self.rules["crimes"] else ())]
        self.deck, self.first = Deck(self.dice.shuffled(cards)), self.dice.below(len(self.seats))
        self.discards = []
        self.lots = []
        self.loans = []
        self.events: list[str] = []
        self.thrown: dict[str, tuple[int, int]] = {}
        self.results: list[dict[str, tuple[int, int | None]]] = [{} for _ in self.seats]
        self.begin_round()

    def begin_round(self) -> None:
        self.priority = [(self.first + self.round - 1 + step) % len(self.seats) for step in self.seats]
        self.discards = self.discards + self.events
        self.events = []
        for seat in self.priority * (2 if self.round == 1 else 1):
            if not self.deck:
                self.deck = Deck(self.dice.shuffled(self.discards))
                self.discards = []
            self.firms[seat].hand += [self.deck.draw()] if self.deck else []
        if not self.ask("invest", [seat for seat in self.seats if self.cash[seat]]):
            self.ask_for_cards()

    def ask(self, phase: str, seats: list[int]) -> bool:
        """Returns whether anyone has a choice to make."""
        self.sealed = Sealed(seats)
        self.begin(phase)
        return bool(seats)

    def waiting(self) -> list[int]:
        return self.sealed.waiting()

    def targets(self, seat: int) -> list[str]:
        return [*SPECULATIONS, *self.firms[seat].companies]

    def choices(self, seat: int) -> list[Choice]:
        due = seat in self.waiting()
        firm = self.firms[seat]
        if self.phase == "deals":
            return [*[Choice("done")] * due, *self.deal_choices(seat)]
        if not due:
            return []
        match self.phase:
            case "invest":
                return [Choice("allocate", **dict.fromkeys(self.targets(seat), range(self.cash[seat] + 1)))]
            case "cards":
                return [Choice("present", card=list(firm.hand))]
            case "pay":
                return [Choice("pay", k=firm.payments(self.cash[seat]))]
        return self.lot_choices(seat)

    def default(self, seat: int) -> Move:
        match self.phase:
            case "invest":
                return Move("allocate", dict.fromkeys(self.targets(seat), 0))
            case "cards":
                return move("present", card=self.firms[seat].hand[0])
            case "pay":
                return move("pay", k=self.firms[seat].payments(self.cash[seat])[0])
        return move("done" if self.phase == "deals" else "pass")

    def random_move(self, seat: int, random: Random) -> Move:
        name, args = super().random_move(seat, random)
        if name == "allocate":
            return Move(name, {key: k // 3 * (random.random() < 0.2) for key, k in args.items()})
        small = {key: random.randrange(20) for key in ("give", "get", "principal", "repayment") if key in args}
        return Move(name, args | small | {key: int(random.random() < 0.1) for key in args if key in CARDS})

    def do_allocate(self, seat: int, **orders: int) -> None:
        if (total := sum(orders.values())) > self.cash[seat]:
            raise Illegal(f"That adds up to ${total}k, and you have ${self.cash[seat]}k.")
        if self.sealed.put(seat, {key: orders[key] for key in self.targets(seat) if orders[key]}):
            for investor, placed in self.sealed.reveal().items():
                firm = self.firms[investor]
                if placed:
                    firm.last_orders = placed
                    firm.last_capital = self.cash[investor]
                firm.stakes |= {key: firm.stakes.get(key, 0) + k for key, k in placed.items()}
                self.cash[investor] -= sum(placed.values())
            self.ask_for_cards()

    def ask_for_cards(self) -> None:
        if not self.ask("cards", [seat for seat in self.priority if self.firms[seat].hand]):
            self.resolve()

    def do_present(self, seat: int, card: str) -> None:
        if self.sealed.put(seat, card):
            for presenter, shown in self.sealed.reveal().items():
                self.firms[presenter].hand.remove(shown)
                if shown in EVENTS:
                    self.events.append(shown)
                else:
                    self.lots.append(Lot(shown, presenter))
            self.resolve()

    def resolve(self) -> None:
        for seat in self.priority:
            for company, crimes in list(self.firms[seat].companies.items()):
                if caught := [crime for crime in crimes if self.dice.roll() < CRIMES[crime]["justice"]]:
                    self.seize(seat, company, caught)
        self.realise()
        self.next_lot()

    def seize(self, seat: int, company: str, caught: list[str]) -> None:
        firm = self.firms[seat]
        self.discards += firm.companies.pop(company)
        self.cash[BANK] += firm.stakes.pop(company, 0)
        self.cash.pay(seat, BANK, min(sum(CRIMES[crime]["fine"] for crime in caught), self.cash[seat]))
        self.lots.append(Lot(company, None, barred=seat))
        self.say(
            f"@{seat} is caught ({CRIMES[caught[0]]['name'].lower()}), and {COMPANIES[company]['name']} is seized!"
        )

    def realise(self) -> None:
        shared = self.rules["dice"] == "shared"
        staked = sorted({group(key) for firm in self.firms for key in firm.stakes})
        self.thrown = {name: (self.dice.roll(), self.dice.roll()) for name in ([""] if shared else staked)}
        self.results = [
            {
                key: (k, outcome(self.firms, seat, key, self.events, self.thrown["" if shared else group(key)]))
                for key, k in firm.stakes.items()
            }
            for seat, firm in enumerate(self.firms)
        ]
        for seat, firm in enumerate(self.firms):
            gain = sum(COMPANIES[company]["dividend"] for company in firm.companies)
            for key, (stake, back) in self.results[seat].items():
                if back is not None:
                    self.cash[seat] += firm.stakes.pop(key)
                    gain += back - stake
            self.cash.pay(BANK, seat, gain)
            stuck = f", with ${sum(firm.stakes.values())}k stuck" if firm.stakes else ""
            self.say(f"@{seat} {'loses' if gain < 0 else 'makes'} ${abs(gain)}k{stuck}.")

    def do_done(self, seat: int) -> None:
        if self.sealed.put(seat, True):
            self.offers.lapse()
            list(self.collect_loans())
            if not self.ask(
                "pay", [other for other, firm in enumerate(self.firms) if len(firm.payments(self.cash[other])) > 1]
            ):
                self.pay_everyone()

    def do_pay(self, seat: int, k: int) -> None:
        if self.sealed.put(seat, k):
            self.pay_everyone()

    def pay_everyone(self) -> None:
        chosen = self.sealed.reveal()
        told = []
        for seat, firm in enumerate(self.firms):
            firm.last_paid = chosen.get(seat) or next(iter(firm.payments(self.cash[seat])), 0)
            self.cash[seat] = self.cash[seat] - firm.last_paid
            firm.wealth = firm.wealth + firm.last_paid
            told.append(f"@{seat} ${firm.last_paid}k" if firm.last_paid else f"@{seat} is fired")
            if not firm.last_paid:
                self.fire(seat)
        self.say(f"Pay day: {', '.join(told)}.")
        self.over = self.round == self.rules["max_rounds"] or any(
            firm.wealth >= self.options["goal"] for firm in self.firms
        )
        if not self.over:
            self.end_round()
        if not self.over:
            self.begin_round()

    def fire(self, seat: int) -> None:
        firm = self.firms[seat]
        if self.rules["firing_forfeits"]:
            self.cash[BANK] += sum(firm.stakes.values())
            self.discards += [card for company, crimes in firm.companies.items() for card in (company, *crimes)]
            firm.stakes = {}
            firm.companies = {}
            self.loans = [loan for loan in self.loans if loan.borrower != seat]
            for loan in self.loans:
                loan.lender = BANK if loan.lender == seat else loan.lender
            self.cash.pay(BANK, seat, self.rules["start_capital"] - self.cash[seat])
        elif not firm.companies:
            self.cash.pay(BANK, seat, max(RESTART_MONEY - self.cash[seat] - sum(firm.stakes.values()), 0))

    def wealth(self, seat: int) -> int:
        return self.firms[seat].wealth

    def merit(self, seat: int) -> tuple[int, ...]:
        firm = self.firms[seat]
        loans = sum(loan.owed * ((loan.lender == seat) - (loan.borrower == seat)) for loan in self.loans)
        return firm.wealth, self.cash[seat] + sum(firm.stakes.values()) + sum(
            COMPANIES[c]["price"] for c in firm.companies
        ) + loans

    def unaccounted(self) -> int:
        held = sum(firm.wealth + sum(firm.stakes.values()) for firm in self.firms)
        return int(sum(self.cash) + held - self.rules["start_capital"] * len(self.seats))

    def tile(self, key: str, seat: int | None) -> View:
        stick, risk, profit = now = terms(key, self.events)
        profit += sum(CRIMES[crime]["profit"] for firm in self.firms for crime in firm.companies.get(key, ()))
        stake, back = (0, None) if seat is None else self.results[seat].get(key, (0, None))
        return (
            CARDS[key]
            | odds(stick, risk)
            | {
                "stick": stick,
                "risk": risk,
                "profit": max(profit, 0),
                "changed": now != terms(key, ()),
                "stakes": [(other, firm.stakes[key]) for other, firm in enumerate(self.firms) if key in firm.stakes],
                "result": ""
                if not stake
                else "stuck"
                if back is None
                else f"+${back - stake}k"
                if back
                else f"−${stake}k",
            }
        )

    def board(self, seat: int | None) -> View:
        own, capital = (Firm(), 0) if seat is None else (self.firms[seat], self.cash[seat])
        firms = [
            {
                "last_paid": firm.last_paid,
                "staked": sum(firm.stakes.values()),
                "hand": [CARDS[card] for card in firm.hand],
                "companies": [
                    CARDS[key] | {"crimes": [CRIMES[c]["name"] for c in crimes]}
                    for key, crimes in firm.companies.items()
                ],
            }
            for firm in self.firms
        ]
        return {
            "tiles": [self.tile(key, seat) for key in (*SPECULATIONS, *own.companies)],
            "firms": firms,
            "own": None if seat is None else firms[seat],
            "cash": self.cash[:BANK],
            "cash_word": "capital",
            "capital": capital,
            "step": STEPS.get(self.phase, ""),
            "again": own.orders_again(capital),
            "payments": list(own.payments(capital)[:1]) + list(own.payments(capital)[-1:]),
            "least_to_pay": max(own.last_paid, 1),
            "events": [EVENTS[event] for event in self.events],
            "thrown": self.thrown,
            "lot": CARDS[self.lots[0].card] | {"minimum": self.lots[0].minimum} if self.lots else None,
            "loans": [vars(loan).copy() for loan in self.loans],
            "loan_rounds": self.loan_rounds(),
            "rounds_left": 1 if self.time_called else self.rules["max_rounds"] - self.round + 1,
            "progress": f"Round {self.round} of {self.rules['max_rounds']} · goal ${self.options['goal']:,}k",
        }


GAME = Holding
