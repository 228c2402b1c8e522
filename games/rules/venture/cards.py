"""The customers and the Challenge deck, read from cards.toml."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from games.engine.about import content
from games.engine.words import Money, Words
from games.engine.words import gettext as _
from games.rules.venture.business import HIGH, LOW, Business


class Customer(NamedTuple):
    """Each cares about one thing: a price, a quality or a brand."""

    name: str
    picture: str  # a symbol in venture.svg
    price: int | None = None  # at most
    quality: int = LOW  # at least
    brand: int = 0  # at least

    def would_buy_from(self, business: Business) -> bool:
        cheap_enough = self.price is None or business.price <= self.price
        return cheap_enough and business.quality >= self.quality and business.brand >= self.brand

    @property
    def wish(self) -> Words:
        if self.price is not None:
            return _("{price} or less", price=Money(self.price))
        if self.brand:
            return _("brand {level}+", level=self.brand)
        return _("high quality+") if self.quality == HIGH else _("medium quality+")

    @property
    def why_they_left(self) -> Words:
        """For a seat that did not suit them."""
        if self.price is not None:
            return _("{customer} walked past: your price is over {price}.", customer=self.name, price=Money(self.price))
        if self.brand:
            return _("{customer} walked past: your brand is under {level}.", customer=self.name, level=self.brand)
        return _("{customer} walked past: your quality is too low.", customer=self.name)


class Question(NamedTuple):
    kind: Literal["solo", "open"]  # for the holder of the marker, or for everyone
    question: str
    answer: int | str  # a number to type, or the right one of several choices
    why: str
    wrong: Sequence[str] = ()  # the other choices


class News(NamedTuple):
    """Good or bad luck for whoever draws it."""

    text: str  # a sentence, with {seat} and {amount} in it
    cash: int
    lifestyle: int


_FILE = content(__file__, "cards")
CUSTOMERS = [Customer(**customer) for customer in _FILE["customers"]]
QUESTIONS = [Question(**card) for card in _FILE["questions"]]
NEWS = [News(**card) for card in _FILE["news"]]
