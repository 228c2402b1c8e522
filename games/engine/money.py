"""Cash in whole units. It only ever changes hands."""

BANK = -1


class Cash(list[int]):
    """Each seat's cash, and last the Bank's balance, which starts at nothing and may go below it."""

    @classmethod
    def dealt(cls, seats: int, each: int) -> "Cash":
        return cls([each] * seats + [0])

    def pay(self, payer: int, payee: int, amount: int) -> None:
        self[payer] -= amount
        self[payee] += amount


def dollars(amount: int) -> str:
    return f"{'−' if amount < 0 else ''}${abs(amount):,}"
