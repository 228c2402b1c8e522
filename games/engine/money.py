"""Cash in whole units. It only ever changes hands."""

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
