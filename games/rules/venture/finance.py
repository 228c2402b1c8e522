"""Each seat's money and stock: what it pays, borrows and deals in, with the entries for all of it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from games.engine.loans import AMOUNTS, LendingGame, Loan
from games.engine.money import BANK, dollars
from games.engine.moves import Choice, Illegal
from games.engine.offers import Offer
from games.rules.venture.books import BANK_LOAN, BORROWED, CASH, LENT, STAKES, STOCK, Books
from games.rules.venture.cards import Card

STARTING_CASH = 25_000
STARTING_UNITS = 2000
UNIT_COST = 5
LOAN_STEP = 5000
MOST_DEBT = 35_000
MOST_SOLD = 49


@dataclass
class Business:
    price: int = 30
    quality: int = 1
    brand: int = 0
    employees: int = 2
    units: int = STARTING_UNITS
    order: int = 0  # from the last customer

    def suits(self, customer: Card) -> bool:
        good_enough = self.quality >= customer.get("quality", 0) and self.brand >= customer.get("brand", 0)
        return bool(good_enough and self.price <= customer.get("price", self.price))


@dataclass
class Owner:
    businesses: list[Business] = field(default_factory=lambda: [Business()])
    debt: int = 0
    lifestyle: int = 0
    sold: Counter[int] = field(default_factory=Counter)  # the percentage of it that each other seat holds
    books: Books = field(default_factory=Books)

    @property
    def units(self) -> int:
        return sum(business.units for business in self.businesses)


class Finance(LendingGame):
    owners: list[Owner]

    def post(self, seat: int, text: str, debit: str, credit: str, amount: int) -> None:
        self.owners[seat].books.post(self.round, text, debit, credit, amount)

    def earn(self, seat: int, text: str, account: str, amount: int) -> None:
        self.cash.pay(BANK, seat, amount)
        self.post(seat, text, CASH, account, amount)

    def spend(self, seat: int, text: str, account: str, amount: int) -> None:
        """What cannot be afforded is borrowed up to the limit, and after that overdrawn."""
        while amount and self.cash[seat] < amount and (room := MOST_DEBT - self.owners[seat].debt):
            self.do_borrow(seat, min(LOAN_STEP, room))
        self.cash.pay(seat, BANK, amount)
        self.post(seat, text, account, CASH, amount)

    def do_borrow(self, seat: int, amount: int) -> None:
        self.owners[seat].debt += amount
        self.earn(seat, "Borrowed from the Bank", BANK_LOAN, amount)
        self.say(f"@{seat} borrows {dollars(amount)} from the Bank.")

    def net_lent(self, seat: int) -> int:
        return sum(loan.principal * ((loan.lender == seat) - (loan.borrower == seat)) for loan in self.loans)

    def equity(self, seat: int) -> int:
        return self.cash[seat] + UNIT_COST * self.owners[seat].units + self.net_lent(seat) - self.owners[seat].debt

    def stake(self, holder: int, owner: int) -> int:
        percent = self.owners[owner].sold[holder]
        return percent and max(self.equity(owner), 0) * percent // 100

    def wealth(self, seat: int) -> int:
        return self.equity(seat) + sum(self.stake(seat, other) - self.stake(other, seat) for other in self.seats)

    def out_of_balance(self, seat: int) -> int:
        """How far the books are from the cash, stock and loans that the seat really has."""
        owner = self.owners[seat]
        books = self.owners[seat].books
        totals = books.totals()
        gaps = (
            books.balance(CASH) - self.cash[seat],
            books.balance(STOCK) - UNIT_COST * owner.units,
            books.balance(BANK_LOAN) - owner.debt,
            totals["assets"] - totals["liabilities"] - totals["equity"],
            totals["equity"] - books.balance(STAKES) - self.equity(seat),
        )
        return sum(map(abs, gaps))

    def settle_loans(self) -> None:
        for loan, principal, interest in self.collect_loans():
            self.post(loan.borrower, "Repaid a rival", BORROWED, CASH, principal)
            self.post(loan.borrower, "Interest to a rival", "Interest", CASH, interest)
            self.post(loan.lender, "Repaid by a rival", CASH, LENT, principal)
            self.post(loan.lender, "Interest from a rival", CASH, "Other income", interest)

    def loan_rounds(self) -> range:
        return range(self.round, self.options["months"] + 1)

    def any_time(self, seat: int) -> list[Choice]:
        amounts = range(LOAN_STEP, MOST_DEBT - self.owners[seat].debt + 1, LOAN_STEP)
        choices = [Choice("borrow", amount=amounts)] if amounts else []
        if self.options["deals"]:
            terms: dict[str, Any] = {
                "to": self.others(seat),
                "side": ("buy", "sell"),
                "n": AMOUNTS[1:],
                "price": AMOUNTS,
            }
            choices += [
                Choice("offer", what=("units", "percent"), **terms),
                *self.loan_choices(seat, self.loan_rounds()),
            ]
        return choices

    def do_offer(self, seat: int, to: int, side: str, what: str, n: int, price: int) -> None:
        buyer, seller = (seat, to) if side == "buy" else (to, seat)
        self.check_sale(buyer, seller, what, n, price)
        thing = f"{n:,} units" if what == "units" else f"{n}% of their business"
        terms = {"sale": (buyer, seller, what, n, price)}
        self.offers.make(seat, to, terms, f"@{seller} sells @{buyer} {thing} for {dollars(price)} in all.")

    def check_sale(self, buyer: int, seller: int, what: str, n: int, price: int) -> None:
        self.need_cash(buyer, price)
        if what == "units" and n > self.owners[seller].units:
            raise Illegal(f"@{seller} has {self.owners[seller].units:,} units.")
        if what == "percent" and n > (left := MOST_SOLD - self.owners[seller].sold.total()):
            raise Illegal(f"@{seller} can sell {left}% more at most.")

    def close_deal(self, offer: Offer) -> None:
        if "loan" in offer.terms:
            self.lend(loan := Loan(*offer.terms["loan"]))
            self.post(loan.lender, "Lent to a rival", LENT, CASH, loan.principal)
            self.post(loan.borrower, "Borrowed from a rival", CASH, BORROWED, loan.principal)
            return
        buyer, seller, what, n, price = offer.terms["sale"]
        self.check_sale(buyer, seller, what, n, price)
        self.cash.pay(buyer, seller, price)
        if what == "percent":
            self.owners[seller].sold[buyer] += n
            self.post(buyer, "Bought shares in a rival", STAKES, CASH, price)
            self.post(seller, "Sold shares", CASH, "Shares sold", price)
            return
        self.post(buyer, "Bought stock from a rival", STOCK, CASH, price)
        self.post(buyer, "Revalued that stock at cost", "Cost of sales", STOCK, price - UNIT_COST * n)
        self.post(seller, "Sold stock to a rival", CASH, "Sales", price)
        self.post(seller, "The cost of that stock", "Cost of sales", STOCK, UNIT_COST * n)
        # It goes where it is most needed, and comes from where it is least.
        min(self.owners[buyer].businesses, key=lambda business: business.units - business.order).units += n
        for business in sorted(self.owners[seller].businesses, key=lambda business: business.order - business.units):
            business.units, n = max(business.units - n, 0), max(n - business.units, 0)
