"""Placing the order that was previewed, at the price that was shown, or else nothing.

1. `propose` works out what an order would do, and sums up what the student is shown in a `Shown`.
2. The ticket's button carries that `Shown` back.
3. `place_as_shown` locks the team, previews the order again, and goes on only if the two agree.
"""

from typing import NamedTuple, Self

from accounts.ids import as_id
from accounts.models import User
from smg.once import previews
from smg.reports.preview import Preview, preview_order
from smg.rules.money import MAX_QUANTITY, Cents, rounded
from smg.rules.orders import LIVE_TOLERANCE, NO_CONDITIONS, Conditions, Side, worst_price
from smg.trading import orders
from smg.trading.models import Order, Team


class Wanted(NamedTuple):
    """The order that a student asks for. Its size is either a quantity or a sum of dollars."""

    side: Side
    symbol: str
    quantity: int = 0
    dollars: Cents = 0
    limit: int | None = None
    conditions: Conditions = NO_CONDITIONS


class Shown(NamedTuple):
    """What a preview showed. It travels in the ticket's button as text, such as "10_500000_9f86d0…"."""

    quantity: int
    price: int
    basis: str  # a digest of everything that must still hold when the order is placed

    def __str__(self) -> str:
        return f"{self.quantity}_{self.price}_{self.basis}"

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Garbled text gives one that matches no preview."""
        quantity, _, rest = text.partition("_")
        price, _, basis = rest.partition("_")
        return cls(min(as_id(quantity), MAX_QUANTITY), as_id(price), basis)


class Proposal(NamedTuple):
    """An order that is ready for the student to check and place."""

    preview: Preview
    shown: Shown
    worst_price: int | None  # that it will take, if it has no limit and waits for the next live price


def propose(team: Team, wanted: Wanted) -> Proposal:
    """Work out what the order would do. Nothing is stored."""
    preview = _preview(team, wanted)
    price = _price_in(preview)
    shown = Shown(preview.quantity, price, _basis(team, wanted, preview, price))
    return Proposal(preview, shown, _worst_price(wanted, preview, price))


def place_as_shown(team: Team, user: User, wanted: Wanted, shown: Shown, *, note: str, key: str) -> Order:
    """Raises PreviewChanged if the order would no longer be what its preview said, and whatever `place_order` does."""
    # Dollars were turned into shares by the preview, and it is those shares that the student agreed to.
    agreed = wanted._replace(quantity=shown.quantity, dollars=0)
    is_live = team.competition.market.live

    def check_preview() -> None:
        current = _preview(team, agreed)
        price = _price_in(current)
        # A live price never stands still, so it counts as the one that was shown while it is near that.
        if is_live and abs(price - shown.price) <= LIVE_TOLERANCE * shown.price:
            price = shown.price
        previews.require_unchanged(shown.basis, _basis(team, wanted, current, price))

    worst = _worst_price(wanted, _preview(team, agreed), shown.price) if is_live else None
    ticket = orders.Ticket(agreed.side, agreed.symbol, agreed.quantity, agreed.limit, note, worst, agreed.conditions)
    return orders.place_order(team, user, ticket, key, check_preview)


def _preview(team: Team, wanted: Wanted) -> Preview:
    return preview_order(
        team,
        wanted.side,
        wanted.symbol,
        quantity=wanted.quantity,
        dollars=wanted.dollars,
        limit=wanted.limit,
        conditions=wanted.conditions,
    )


def _price_in(preview: Preview) -> int:
    return rounded(preview.quote.price) if preview.quote else 0


def _worst_price(wanted: Wanted, preview: Preview, shown_price: int) -> int | None:
    if preview.next_quote and shown_price and wanted.limit is None and not wanted.conditions.make_it_stand:
        return worst_price(wanted.side, shown_price)
    return None


def _basis(team: Team, wanted: Wanted, preview: Preview, price: int) -> str:
    # A live order's instant and loan move with every quote, so only their kind has to stay the same.
    priced_when = "next_quote" if preview.next_quote else preview.due_at
    if preview.wait and preview.wait.waits:
        priced_when = preview.wait.expires_at
    borrowed = bool(preview.borrowed) if team.competition.market.live else preview.borrowed
    refusal = preview.refusal.reason if preview.refusal else None
    return previews.basis(team.pk, wanted, preview.quantity, price, priced_when, refusal, borrowed)
