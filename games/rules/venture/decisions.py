"""The steps at which a seat picks a number for each of its businesses. Moves call those numbers b0, b1 and b2."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping

from games.engine.moves import Choice, Move
from games.engine.words import Figure, Money, Words
from games.engine.words import gettext as _
from games.rules.venture import bank
from games.rules.venture.accounts import Account
from games.rules.venture.business import HIGH, PRICES, QUALITY_NAMES, UNIT_COST, Business
from games.rules.venture.state import State
from games.rules.venture.upkeep import WAGE

TOP_BRAND = 2
HEADCOUNTS = range(1, 6)


def argument(business: int) -> str:
    """What a move calls the number for a seat's first, second or third business."""
    return f"b{business}"


def move_with(name: str, numbers: Iterable[int]) -> Move:
    return Move(name, {argument(business): number for business, number in enumerate(numbers)})


class Decision(ABC):
    move_name: str
    prompt: Words
    terms: Words  # what it costs and what it brings
    button: Words
    cost_of_each: int  # for each unit by which the number differs from the unchanged one

    @abstractmethod
    def allowed(self, game: State, business: Business) -> range: ...

    @abstractmethod
    def apply(self, game: State, seat: int, business: Business, number: int) -> None: ...

    def unchanged(self, business: Business) -> int:
        """The number that costs nothing and leaves the business as it is."""
        return 0

    def label(self, business: Business, number: int) -> Figure:
        return number

    def preview(self, business: Business, number: int) -> Business | None:
        """The business as customers would then find it, if this is a decision that they care about."""
        return None

    def cost(self, business: Business, number: int) -> int:
        return self.cost_of_each * abs(number - self.unchanged(business))

    def ask(self, game: State) -> None:
        game.ask(game.seats)

    def choice(self, game: State, seat: int) -> Choice:
        businesses = enumerate(game.owners[seat].businesses)
        allowed = {argument(place): self.allowed(game, business) for place, business in businesses}
        return Choice(self.move_name, **allowed)

    def default(self, game: State, seat: int) -> Move:
        return move_with(self.move_name, [self.unchanged(business) for business in game.owners[seat].businesses])

    def checked_numbers(self, game: State, seat: int, arguments: Mapping[str, int]) -> list[int]:
        """A move's numbers, in the order of the seat's businesses. It must have the cash for them all."""
        businesses = game.owners[seat].businesses
        numbers = [arguments[argument(place)] for place in range(len(businesses))]
        costs = [self.cost(business, number) for business, number in zip(businesses, numbers, strict=True)]
        game.need_cash(seat, sum(costs))
        return numbers

    def carry_out(self, game: State) -> None:
        answers: dict[int, list[int]] = game.sealed.reveal()
        for seat, numbers in answers.items():
            for business, number in zip(game.owners[seat].businesses, numbers, strict=True):
                self.apply(game, seat, business, number)


class Price(Decision):
    """The number is the price."""

    move_name = "set_price"
    prompt = _("Pick your price")
    terms = _("It stays all month. A low price suits more customers.")
    button = _("Set my price")
    cost_of_each = 0

    def allowed(self, game: State, business: Business) -> range:
        return PRICES

    def unchanged(self, business: Business) -> int:
        return business.price

    def label(self, business: Business, number: int) -> Figure:
        return Money(number)

    def preview(self, business: Business, number: int) -> Business:
        return Business(number, business.quality, business.brand)

    def apply(self, game: State, seat: int, business: Business, number: int) -> None:
        business.price = number
        game.note(seat, _("Price set at {price}", price=Money(number)))

    def carry_out(self, game: State) -> None:
        super().carry_out(game)
        game.say(_("Prices are set."))


class Marketing(Decision):
    """The number is how many levels of brand to add."""

    move_name = "invest"
    prompt = _("Advertise your brand?")
    terms = _("A brand fades by one level at the month's end.")
    button = _("Set my brand")
    cost_of_each = 5000

    def allowed(self, game: State, business: Business) -> range:
        return range(TOP_BRAND - business.brand + 1)

    def label(self, business: Business, number: int) -> Figure:
        return _("Brand {level}", level=business.brand + number)

    def preview(self, business: Business, number: int) -> Business:
        return Business(business.price, business.quality, business.brand + number)

    def apply(self, game: State, seat: int, business: Business, number: int) -> None:
        bank.spend(game, seat, _("Advertising"), Account.MARKETING, self.cost(business, number))
        business.brand += number


class Quality(Decision):
    """The number is how many levels of quality to add."""

    move_name = "invest"
    prompt = _("Pick your quality")
    terms = _("It lasts one month. Loyal customers pay up to $5,000 for each level above Low.")
    button = _("Set my quality")
    cost_of_each = 6000

    def allowed(self, game: State, business: Business) -> range:
        return range(HIGH - business.quality + 1)

    def label(self, business: Business, number: int) -> Figure:
        return QUALITY_NAMES[business.quality + number]

    def preview(self, business: Business, number: int) -> Business:
        return Business(business.price, business.quality + number, business.brand)

    def apply(self, game: State, seat: int, business: Business, number: int) -> None:
        bank.spend(game, seat, _("Better materials"), Account.QUALITY, self.cost(business, number))
        business.quality += number


class Staffing(Decision):
    """The number is how many employees to have. Dismissing one costs as much as hiring one."""

    move_name = "set_employees"
    prompt = _("How many staff for next month?")
    terms = _("Each is paid {wage} a month, and earns you $300 to $3,000.", wage=Money(WAGE))
    button = _("Set my staff")
    cost_of_each = 500

    def allowed(self, game: State, business: Business) -> range:
        return HEADCOUNTS

    def unchanged(self, business: Business) -> int:
        return business.employees

    def apply(self, game: State, seat: int, business: Business, number: int) -> None:
        bank.spend(game, seat, _("Hiring and dismissing"), Account.STAFFING, self.cost(business, number))
        business.employees = number


class Restock(Decision):
    """The number is how many units to buy. Each business may have an equal share of the Supply."""

    move_name = "buy"
    prompt = _("Restock, at {cost} a unit", cost=Money(UNIT_COST))
    terms = _("You can restock only once a month. Up to 300 of your units expire each month.")
    button = _("Buy this many")
    cost_of_each = UNIT_COST

    def ask(self, game: State) -> None:
        game.restock_limit = game.supply // len(list(game.businesses()))
        if game.restock_limit:
            game.ask(game.seats)

    def allowed(self, game: State, business: Business) -> range:
        return range(game.restock_limit + 1)

    def apply(self, game: State, seat: int, business: Business, number: int) -> None:
        bank.spend(game, seat, _("Bought {units:,} units", units=number), Account.STOCK, self.cost(business, number))
        business.units += number
        game.supply -= number


DECISIONS: dict[str, Decision] = {
    "price": Price(),
    "marketing": Marketing(),
    "quality": Quality(),
    "staffing": Staffing(),
    "restock": Restock(),
}
