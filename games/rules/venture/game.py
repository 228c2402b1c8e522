from collections.abc import Sequence
from random import Random
from typing import Any

from games.engine.about import About
from games.engine.game import View
from games.engine.hidden import Deck, Sealed
from games.engine.money import BANK, Cash, dollars
from games.engine.moves import Choice, Move, move
from games.rules.venture import bot
from games.rules.venture.books import ACCOUNTS, CASH, STOCK
from games.rules.venture.cards import CHALLENGES, CUSTOMERS, NUMBERS, QUALITIES, own_cards, wants
from games.rules.venture.finance import LOAN_STEP, MOST_DEBT, STARTING_CASH, STARTING_UNITS, UNIT_COST, Business, Owner
from games.rules.venture.month import (
    BRAND_COST,
    NEW_BUSINESS,
    QUALITY_COST,
    STAFF_CHANGE,
    STEPS,
    TOP_LEVEL,
    WEEKS,
    Month,
)

PRICES = range(20, 41, 5)
HEADCOUNTS = range(1, 6)
CHALLENGE_SECONDS = 60
WORKSHEET_SECONDS = 300
# The steps that take a number for each business, as b0, b1 and b2.
BY_BUSINESS = {
    "price": "set_price",
    "marketing": "invest",
    "quality": "invest",
    "staffing": "set_employees",
    "restock": "buy",
}
PROMPTS = {
    "price": "Set your price for the month. A low one suits more customers",
    "marketing": "How well known should your brand be? Advertising raises it",
    "quality": "Choose your quality for next month",
    "staffing": "How many staff? Each costs $1,200 a month, and earns service fees",
    "restock": "Restock, at $5 a unit",
}


class Venture(Month):
    about = About.beside(__file__)
    bot = staticmethod(bot.choose)

    def set_up(self) -> None:
        self.cash = Cash.dealt(len(self.seats), STARTING_CASH)
        self.owners = [Owner() for _ in self.seats]
        for seat in self.seats:
            self.post(seat, "Started with cash", CASH, "Owner's capital", STARTING_CASH)
            self.post(seat, "Started with stock", STOCK, "Owner's capital", UNIT_COST * STARTING_UNITS)
        self.deck = Deck(self.dice.shuffled(own_cards(self.options["own_cards"])) + self.dice.shuffled(CHALLENGES))
        self.asked = Deck(())
        self.sealed = Sealed()
        self.question = {}
        self.solved = {}
        self.marks = [[] for _ in self.seats]
        self.loans = []
        self.pot = self.supply = self.cap = 0
        self.marker = self.dice.below(len(self.seats))
        self.customer = None
        self.at = STEPS.index("price") - 1
        self.walk_on()

    def waiting(self) -> list[int]:
        return self.sealed.waiting()

    def seconds(self, usual: int) -> int:
        return usual and {"challenge": CHALLENGE_SECONDS, "worksheet": WORKSHEET_SECONDS}.get(self.phase, usual)

    def unchanged(self, business: Business) -> int:
        return {"price": business.price, "staffing": business.employees}.get(self.phase, 0)

    def cost(self, business: Business, number: int) -> int:
        each = {"marketing": BRAND_COST, "quality": QUALITY_COST, "staffing": STAFF_CHANGE, "restock": UNIT_COST}
        return each.get(self.phase, 0) * abs(number - self.unchanged(business))

    def allowed(self, business: Business) -> range:
        level = business.brand if self.phase == "marketing" else business.quality
        return {"price": PRICES, "staffing": HEADCOUNTS, "restock": range(self.cap + 1)}.get(
            self.phase, range(TOP_LEVEL - level + 1)
        )

    def step_choices(self, seat: int) -> list[Choice]:
        owner = self.owners[seat]
        match self.phase:
            case "challenge":
                return [Choice("pass"), Choice("answer", n=range(len(self.question["options"])) or NUMBERS)]
            case "customers":
                return [Choice("pass")]
            case "loan":
                return [Choice("repay", amount=range(max(min(owner.debt, self.cash[seat]), 0) + 1))]
            case "worksheet":
                return [Choice("hand_in", **dict.fromkeys(owner.books.worksheet(), NUMBERS))]
            case "success":
                return [Choice("vote_stop", vote=("no", "yes"))]
            case "expand":
                return [Choice("pass"), Choice("open_business", price=PRICES)]
        return [Choice(BY_BUSINESS[self.phase], **{f"b{n}": self.allowed(b) for n, b in enumerate(owner.businesses)})]

    def choices(self, seat: int) -> list[Choice]:
        return [*(self.step_choices(seat) if seat in self.waiting() else ()), *self.any_time(seat)]

    def why_not(self, seat: int, move: Move) -> str | None:
        full = move.name == "borrow" and all(choice.name != "borrow" for choice in self.any_time(seat))
        return f"The Bank lends {dollars(MOST_DEBT)} at most." if full else None

    def default(self, seat: int) -> Move:
        owner = self.owners[seat]
        if self.phase in BY_BUSINESS:
            return Move(BY_BUSINESS[self.phase], {f"b{n}": self.unchanged(b) for n, b in enumerate(owner.businesses)})
        if self.phase == "worksheet":
            return Move("hand_in", dict.fromkeys(owner.books.worksheet(), 0))
        return {"loan": move("repay", amount=0), "success": move("vote_stop", vote="no")}.get(self.phase, move("pass"))

    def random_move(self, seat: int, random: Random) -> Move:
        name, args = super().random_move(seat, random)
        if not name.startswith("offer"):
            return Move(name, args)
        likely = {"n": 60, "price": 9000, "principal": 5000, "repayment": 9000}
        return Move(name, args | {key: random.randint(1, most) for key, most in likely.items() if key in args})

    def do_set_price(self, seat: int, **numbers: int) -> None:
        businesses = self.owners[seat].businesses
        chosen = [numbers[f"b{n}"] for n in range(len(businesses))]
        self.need_cash(seat, sum(map(self.cost, businesses, chosen)))
        self.answer(seat, chosen)

    do_invest = do_set_employees = do_buy = do_set_price

    def do_pass(self, seat: int) -> None:
        self.answer(seat, None)

    def do_answer(self, seat: int, n: int) -> None:
        self.answer(seat, n)

    def do_repay(self, seat: int, amount: int) -> None:
        self.answer(seat, amount)

    def do_vote_stop(self, seat: int, vote: str) -> None:
        self.answer(seat, vote == "yes")

    def do_open_business(self, seat: int, price: int) -> None:
        self.need_cash(seat, NEW_BUSINESS)
        self.answer(seat, price)

    def do_hand_in(self, seat: int, **given: int) -> None:
        def shown(part: str, number: int) -> str:
            return (
                dollars(number)
                if part != "Journal"
                else ACCOUNTS[number - 1]
                if 0 < number <= len(ACCOUNTS)
                else "Nothing"
            )

        sheet = self.owners[seat].books.worksheet().items()
        self.answer(
            seat, [(part, words, shown(part, given[name]), shown(part, key)) for name, (part, words, key) in sheet]
        )

    def remarks(self, seat: int) -> str:
        scores = (f"{sum(given == key for *_, given, key in sheet)} of {len(sheet)}" for sheet in self.marks[seat])
        return f"Worksheets: {', '.join(scores)}" if self.marks[seat] else ""

    def merit(self, seat: int) -> tuple[int, ...]:
        return self.wealth(seat), self.owners[seat].lifestyle, self.cash[seat]

    def unaccounted(self) -> int:
        units = sum(business.units - STARTING_UNITS for _, business in self.businesses()) + self.supply
        money = sum(self.cash) + self.pot - STARTING_CASH * len(self.seats)
        return abs(units) + abs(money) + sum(map(self.out_of_balance, self.seats))

    def picks(self, business: Business) -> Sequence[tuple[int, str, int]]:
        """Each number that this step allows, with its name and its cost."""

        def name(number: int) -> str:
            if self.phase == "quality":
                return QUALITIES[business.quality + number]
            return f"${number}" if self.phase == "price" else str(number + business.brand * (self.phase == "marketing"))

        return [(n, name(n), self.cost(business, n)) for n in self.allowed(business)] if self.phase != "restock" else []

    def own_books(self, seat: int) -> dict[str, Any]:
        books = self.owners[seat].books
        mode = self.options["accounting"]
        filling = self.phase == "worksheet" and seat in self.waiting()
        sheet = [(name, part, words) for name, (part, words, _) in books.worksheet().items()] if filling else []
        # On a worksheet the totals are the seat's to work out.
        statements: View = books.statements() | ({} if mode == "shown" else {"totals": {}, "journal": [], "ledger": []})
        marked = (
            self.sealed.own(seat) if self.phase == "worksheet" else self.marks[seat][-1] if self.marks[seat] else []
        )
        return {"books": statements, "worksheet": sheet, "accounts": ACCOUNTS, "marked": marked}

    def board(self, seat: int | None) -> View:
        own = [] if seat is None else self.owners[seat].businesses
        deciding = seat in self.waiting() and self.phase in BY_BUSINESS
        places = iter(range(len(STEPS)))
        owners = [
            {
                "businesses": [
                    vars(business) | {"grade": QUALITIES[business.quality]} for business in owner.businesses
                ],
                "debt": owner.debt,
                "lifestyle": owner.lifestyle,
                "equity": self.equity(other),
                "sold": dict(owner.sold),
            }
            for other, owner in enumerate(self.owners)
        ]
        return (self.own_books(seat) if seat is not None and self.options["accounting"] != "off" else {}) | {
            "weeks": [(week, [(step, next(places) == self.at) for step in steps]) for week, steps in WEEKS.items()],
            "customers": [
                (c["name"], wants(c), any(b.suits(c) for b in own), n == self.customer) for n, c in enumerate(CUSTOMERS)
            ],
            "owners": owners,
            "own": None if seat is None else owners[seat],
            "decision": BY_BUSINESS[self.phase] if deciding else "",
            "picks": [(self.unchanged(business), self.picks(business)) for business in own] if deciding else [],
            "prompt": PROMPTS.get(self.phase, ""),
            "can_borrow": seat is not None and self.owners[seat].debt + LOAN_STEP <= MOST_DEBT,
            "prices": PRICES,
            "cash": self.cash[:BANK],
            "pot": self.pot,
            "cap": self.cap,
            "marker": self.marker,
            "question": self.question,
            "solved": self.solved,
            "loans": [vars(loan).copy() for loan in self.loans],
            "loan_rounds": self.loan_rounds(),
            "progress": f"Month {self.round} of {self.options['months']}",
        }


GAME = Venture
