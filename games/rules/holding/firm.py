"""One seat's holding. Its capital is not here: that is the seat's cash, in the game."""

from dataclasses import dataclass, field

from games.rules.holding.cards import SPECULATIONS


@dataclass
class Firm:
    wealth: int = 0  # all that it has paid its owner, which is the score
    last_paid: int = 0  # 0 at the start, and after being fired
    hand: list[str] = field(default_factory=list)  # oldest first
    companies: dict[str, list[str]] = field(default_factory=dict)  # each with its crimes
    stakes: dict[str, int] = field(default_factory=dict)  # by investment
    last_orders: dict[str, int] = field(default_factory=dict)
    last_capital: int = 1  # when it gave those orders

    @property
    def staked(self) -> int:
        return sum(self.stakes.values())

    @property
    def investments(self) -> list[str]:
        """What it may stake capital on."""
        return [*SPECULATIONS, *self.companies]

    @property
    def belongings(self) -> list[str]:
        """What it may give in a deal, besides capital."""
        return [*self.companies, *self.hand]

    @property
    def least_payment(self) -> int:
        return max(self.last_paid, 1)

    def payments(self, capital: int) -> range:
        """What it may pay its owner: from the last payment to double that. It is empty if the owner must be fired."""
        most = max(2 * self.last_paid, 1)
        return range(self.least_payment, min(most, capital) + 1)

    def orders_again(self, capital: int) -> dict[str, int]:
        """Its last orders, as the same shares of today's capital. It is empty if there have been none."""
        if not self.last_orders:
            return {}
        return {key: self.last_orders.get(key, 0) * capital // self.last_capital for key in self.investments}
