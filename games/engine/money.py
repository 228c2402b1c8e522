"""Cash in whole units. It only ever changes hands."""

from games.engine.words import Money

BANK = -1  # its place in `Cash`


class Cash(list[int]):
    """Each seat's cash, and last the Bank's balance, which starts at nothing and may go below it."""

    @classmethod
    def dealt(cls, seats: int, each: int) -> "Cash":
        """Every seat starts with the same amount."""
        return cls([each] * seats + [0])

    def pay(self, payer: int, payee: int, amount: int) -> None:
        self[payer] -= amount
        self[payee] += amount


def dollars(amount: int) -> str:
    """Such as $1,200 or −$40. In a sentence, use `Money` instead."""
    return str(Money(amount))
