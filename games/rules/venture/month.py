"""The steps of a month. Each `step_` either plays itself, or asks some seats and waits for its `after_`."""

from collections.abc import Iterable, Iterator
from typing import Any

from games.engine.hidden import Deck, Sealed
from games.engine.money import BANK, dollars
from games.rules.venture.books import BANK_LOAN, CASH, STOCK
from games.rules.venture.cards import CUSTOMERS, Card, wants
from games.rules.venture.finance import STARTING_CASH, STARTING_UNITS, UNIT_COST, Business, Finance

WEEKS = {
    "Week 1": ("marketing", "challenge", "customers"),
    "Week 2": ("payroll", "loyalty", "challenge", "customers"),
    "Week 3": ("loan", "service", "challenge", "customers"),
    "Week 4": ("staffing", "challenge", "customers"),
    "Close": ("expiry", "brand", "tax", "worksheet", "success"),
    "Next month": ("expand", "restock", "quality", "price"),
}
STEPS = [step for steps in WEEKS.values() for step in steps]
ORDERS = (1000, 500, 300)
SMALL_ORDER = 100
ANTE = 1000
BRAND_COST = 5000
QUALITY_COST = 6000
WAGE = 1200
STAFF_CHANGE = 500
LOYALTY = 500
SERVICE = 300
TAX = 1000
INTEREST_PERCENT = 12
EXPIRING = 300
NEW_BUSINESS = 100_000
MOST_BUSINESSES = 3
TOP_LEVEL = 2
TOP_LIFESTYLE = 5
Answers = dict[int, Any]


class Month(Finance):
    sealed: Sealed
    deck: Deck[Card]
    asked: Deck[Card]  # the card being answered, whose key is still secret
    question: Card
    solved: Card
    marks: list[list[list[tuple[str, str, Any, Any]]]]
    at: int
    pot: int
    supply: int
    cap: int
    marker: int
    customer: int | None

    def spin(self) -> int:
        return self.dice.roll(10)

    def businesses(self) -> Iterator[tuple[int, Business]]:
        return ((seat, business) for seat, owner in enumerate(self.owners) for business in owner.businesses)

    def each(self, answers: Answers) -> Iterator[tuple[int, Business, int]]:
        """Answers that give a number for each of a seat's businesses."""
        for seat, numbers in answers.items():
            for business, number in zip(self.owners[seat].businesses, numbers, strict=True):
                yield seat, business, number

    def ask(self, seats: Iterable[int]) -> None:
        self.sealed = Sealed(seats)

    def walk_on(self) -> None:
        while not self.over and not self.sealed.seats:
            self.at = (self.at + 1) % len(STEPS)
            getattr(self, f"step_{STEPS[self.at]}")()
        self.begin(STEPS[self.at])

    def answer(self, seat: int, value: Any) -> None:
        if self.sealed.put(seat, value):
            self.offers.lapse()
            getattr(self, f"after_{self.phase}")(self.sealed.reveal())
            self.walk_on()

    def step_price(self) -> None:
        self.ask(self.seats)

    step_marketing = step_staffing = step_quality = step_price

    def after_price(self, answers: Answers) -> None:
        for _, business, price in self.each(answers):
            business.price = price
        self.say("Prices are set.")

    def after_marketing(self, answers: Answers) -> None:
        for seat, business, levels in self.each(answers):
            business.brand += levels
            self.spend(seat, "Advertising", "Marketing", BRAND_COST * levels)

    def after_quality(self, answers: Answers) -> None:
        for seat, business, levels in self.each(answers):
            business.quality += levels
            self.spend(seat, "Better materials", "Quality", QUALITY_COST * levels)

    def after_staffing(self, answers: Answers) -> None:
        for seat, business, count in self.each(answers):
            self.spend(seat, "Hiring and dismissing", "Staffing", STAFF_CHANGE * abs(count - business.employees))
            business.employees = count

    def step_challenge(self) -> None:
        for seat in self.seats:
            self.spend(seat, "Entry to the Challenge", "Challenges", ANTE)
        self.cash[BANK] -= (added := 2 * ANTE * len(self.seats))
        self.pot += added
        while (card := self.deck.draw())["kind"] == "news":
            self.read_news(self.deck.put_under(card))
        self.asked = Deck([card])
        options = self.dice.shuffled([card["answer"], *card["wrong"]]) if "wrong" in card else []
        self.question = {"question": card["question"], "options": options, "kind": card["kind"]}
        self.ask([self.marker] if card["kind"] == "solo" else self.seats)

    def read_news(self, card: Card) -> None:
        owner = self.owners[self.marker]
        good = card["cash"] > 0
        owner.lifestyle = min(max(owner.lifestyle + card["lifestyle"], 0), TOP_LIFESTYLE)
        (self.earn if good else self.spend)(
            self.marker, "News", "Other income" if good else "Other costs", abs(card["cash"])
        )
        self.say(f"@{self.marker} {card['text']}: {'+' * good}{dollars(card['cash'])}.")

    def after_challenge(self, answers: Answers) -> None:
        card = self.deck.put_under(self.asked.draw())
        options = self.question["options"]
        key = options.index(card["answer"]) if options else card["answer"]
        right = [seat for seat, given in answers.items() if given == key]
        share = self.pot if card["kind"] == "solo" else self.pot // max(len(right), 1) // 100 * 100
        for seat in right:
            self.pot = self.pot - share
            self.cash[seat] = self.cash[seat] + share
            self.post(seat, "Won the Challenge", CASH, "Prizes", share)
        winners = " and ".join(f"@{seat}" for seat in right)
        self.say(
            f"Right: {winners}, for {dollars(share)}{' each' * (len(right) > 1)}."
            if right
            else "Nobody was right, so the pot grows."
        )
        self.solved, self.question, self.marker = card, {}, (self.marker + 1) % len(self.seats)

    def race(self, runners: list[Business]) -> list[Business]:
        """Highest spin first. Those that tie spin again."""
        if len(runners) < 2:
            return runners
        spins = [self.spin() for _ in runners]
        groups = (
            [runner for runner, spun in zip(runners, spins, strict=True) if spun == top]
            for top in sorted(set(spins), reverse=True)
        )
        return [runner for group in groups for runner in self.race(group)]

    def step_customers(self) -> None:
        self.customer = self.spin() - 1
        suited = [business for _, business in self.businesses() if business.suits(CUSTOMERS[self.customer])]
        for place, business in enumerate(self.race(suited)):
            business.order = ORDERS[place] if place < len(ORDERS) else SMALL_ORDER
        short = {seat for seat, business in self.businesses() if business.order > business.units}
        if self.options["deals"]:
            self.ask(seat for seat in sorted(short) if any(self.owners[other].units for other in self.others(seat)))
        if not self.sealed.seats:
            self.after_customers({})

    def after_customers(self, answers: Answers) -> None:
        customer = CUSTOMERS[self.customer or 0]
        told = []
        for seat, business in self.businesses():
            sold = min(business.order, business.units)
            business.order = 0
            business.units = business.units - sold
            self.supply = self.supply + sold
            self.earn(seat, f"Sold {sold:,} units", "Sales", sold * business.price)
            self.post(seat, "The cost of those units", "Cost of sales", STOCK, sold * UNIT_COST)
            told += [f"@{seat} sells {sold:,} for {dollars(sold * business.price)}"] * bool(sold)
        self.say(f"{customer['name']} ({wants(customer).lower()}): {', '.join(told) or 'nobody sells anything'}.")

    def step_payroll(self) -> None:
        for seat, business in self.businesses():
            self.spend(seat, "Wages", "Payroll", WAGE * business.employees)
        self.say(f"Payroll: {dollars(WAGE)} for each employee.")

    def step_loyalty(self) -> None:
        earned = LOYALTY * self.spin()
        for seat, business in self.businesses():
            self.earn(seat, "Loyal customers", "Loyalty", earned * business.quality)
        self.say(f"Loyalty pays {dollars(2 * earned)} for High quality, and half that for Medium.")

    def step_service(self) -> None:
        earned = SERVICE * self.spin()
        for seat, business in self.businesses():
            self.earn(seat, "Service fees", "Service", earned * business.employees)
        self.say(f"Service earns {dollars(earned)} for each employee.")

    def step_loan(self) -> None:
        for seat, owner in enumerate(self.owners):
            self.spend(seat, "Interest to the Bank", "Interest", owner.debt * INTEREST_PERCENT // 100)
        self.settle_loans()
        self.ask(seat for seat, owner in enumerate(self.owners) if owner.debt and self.cash[seat] > 0)

    def after_loan(self, answers: Answers) -> None:
        for seat, wanted in answers.items():
            self.owners[seat].debt -= (amount := min(wanted, max(self.cash[seat], 0)))
            self.spend(seat, "Repaid the Bank", BANK_LOAN, amount)

    def step_expiry(self) -> None:
        for seat, business in self.businesses():
            lost = min(EXPIRING, business.units)
            business.quality = 0
            business.units = business.units - lost
            self.supply = self.supply + lost
            self.post(seat, "Stock went out of date", "Expired stock", STOCK, UNIT_COST * lost)

    def step_brand(self) -> None:
        for _, business in self.businesses():
            business.brand = max(business.brand - 1, 0)
        self.say(f"The month ends. Quality drops to Low, brands fade, and {EXPIRING} units expire.")

    def step_tax(self) -> None:
        bills = [TAX * self.spin() for _ in self.seats]
        for seat, bill in enumerate(bills):
            self.spend(seat, "Paid tax", "Tax", bill)
        self.say(f"Tax: {', '.join(f'@{seat} {dollars(bill)}' for seat, bill in enumerate(bills))}.")

    def step_worksheet(self) -> None:
        self.ask(self.seats if self.options["accounting"] == "worksheet" else ())

    def after_worksheet(self, answers: Answers) -> None:
        for seat, marked in answers.items():
            self.marks[seat].append(marked)

    def step_success(self) -> None:
        self.say(f"Month {self.round}: {', '.join(f'@{seat} {dollars(self.wealth(seat))}' for seat in self.seats)}.")
        self.over = self.time_called or self.round == self.options["months"]
        self.ask(() if self.over else self.seats)

    def after_success(self, answers: Answers) -> None:
        self.over = all(answers.values())
        if not self.over:
            self.end_round()

    def step_expand(self) -> None:
        rich = (
            s for s in self.seats if self.cash[s] >= NEW_BUSINESS and len(self.owners[s].businesses) < MOST_BUSINESSES
        )
        self.ask(rich if self.options["new_businesses"] else ())

    def after_expand(self, answers: Answers) -> None:
        for seat, price in answers.items():
            if price:
                self.owners[seat].businesses.append(Business(price))
                self.spend(seat, "Opened a business", "Other costs", NEW_BUSINESS)
                self.earn(seat, "The new business's cash", "Other costs", STARTING_CASH)
                self.post(seat, "The new business's stock", STOCK, "Other costs", UNIT_COST * STARTING_UNITS)
                self.say(f"@{seat} opens another business.")

    def step_restock(self) -> None:
        self.cap = self.supply // len(list(self.businesses()))
        self.ask(self.seats if self.cap else ())

    def after_restock(self, answers: Answers) -> None:
        for seat, business, count in self.each(answers):
            business.units = business.units + count
            self.supply = self.supply - count
            self.spend(seat, f"Bought {count:,} units", STOCK, UNIT_COST * count)
