"""One seat's holding, and how its stakes turn out."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from games.rules.holding.cards import CARDS, SPECULATIONS, group

CROWDING = 10


@dataclass
class Firm:
    wealth: int = 0
    last_paid: int = 0
    hand: list[str] = field(default_factory=list)
    companies: dict[str, list[str]] = field(default_factory=dict)  # each with its crimes
    stakes: dict[str, int] = field(default_factory=dict)
    last_orders: dict[str, int] = field(default_factory=dict)
    last_capital: int = 1  # when it gave those orders

    def payments(self, capital: int) -> range:
        """Empty if it must be fired."""
        return range(max(self.last_paid, 1), min(max(2 * self.last_paid, 1), capital) + 1)

    def orders_again(self, capital: int) -> dict[str, int]:
        """Last round's orders, as the same shares of today's capital."""
        keys = [*SPECULATIONS, *self.companies] if self.last_orders else []
        return {key: self.last_orders.get(key, 0) * capital // self.last_capital for key in keys}


def terms(key: str, events: Iterable[str]) -> tuple[int, int, int]:
    """An investment's illiquidity, risk and profit after this round's events."""
    now = {name: CARDS[key][name] for name in ("stick", "risk", "profit")}
    for event in events:
        if group(key) in CARDS[event]["targets"]:
            now[CARDS[event]["changes"]] += CARDS[event]["by"]
    return min(max(now["stick"], 1), 6), min(max(now["risk"], 1), 6), now["profit"]


def outcome(firms: list[Firm], seat: int, key: str, events: list[str], dice: tuple[int, int]) -> int | None:
    """What comes back to capital: None if the stake is stuck, and 0 if it is lost."""
    stake = firms[seat].stakes[key]
    (stick, risk, profit) = terms(key, events)
    if dice[0] < stick or dice[1] < risk:
        return None if dice[0] < stick else 0
    if key in SPECULATIONS:
        profit -= CROWDING * (sum(firm.stakes.get(key, 0) >= stake for firm in firms) - 1)
    else:
        profit += sum(CARDS[crime]["profit"] for crime in firms[seat].companies[key])
    return stake + stake * max(profit, 0) // 100
