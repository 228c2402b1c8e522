"""The ticket's button places the order that was previewed, at the price that was shown, or nothing."""

from typing import NamedTuple

from accounts.ids import as_id
from accounts.models import User
from smg.once import previews
from smg.pages.orders.forms import TicketForm
from smg.reports.preview import Preview, preview_order
from smg.rules.money import MAX_QUANTITY, rounded
from smg.rules.orders import LIVE_TOLERANCE, Side, worst_price
from smg.trading import orders
from smg.trading.models import Order, Team


class Shown(NamedTuple):
    """What the button carries."""

    quantity: int
    price: int
    basis: str

    def __str__(self) -> str:
        return f"{self.quantity}_{self.price}_{self.basis}"

    @classmethod
    def read(cls, text: str) -> "Shown":
        quantity, _, rest = text.partition("_")
        price, _, basis = rest.partition("_")
        return cls(min(as_id(quantity), MAX_QUANTITY), as_id(price), basis)

    @classmethod
    def of(cls, team: Team, form: TicketForm, preview: Preview) -> "Shown":
        price = _price(preview)
        return cls(preview.quantity, price, _basis(team, form, preview, price))


def promised_price(form: TicketForm, preview: Preview, shown_price: int) -> int | None:
    """For an order that takes the next live price and has no limit of its own: the worst that it will take."""
    if preview.next_quote and shown_price and form.limit_price() is None:
        return worst_price(preview.side, shown_price)
    return None


def place_as_shown(team: Team, user: User, form: TicketForm, preview: Preview, shown: Shown, key: str) -> Order:
    """Raises PreviewChanged if the order would no longer be what its preview said."""
    ticket = orders.Ticket(
        side=Side(form.cleaned_data["side"]),
        symbol=preview.symbol,
        quantity=shown.quantity,
        limit=form.limit_price(),
        note=form.cleaned_data["note"],
        worst_price=promised_price(form, preview, shown.price),
    )

    def check_preview() -> None:
        current = preview_order(team, ticket.side, ticket.symbol, quantity=ticket.quantity, limit=ticket.limit)
        # A live price never stands still, so it counts as the one that was shown while it is near that.
        tolerance = LIVE_TOLERANCE if team.competition.market.live else 0
        is_near = abs(_price(current) - shown.price) <= tolerance * shown.price
        price = shown.price if is_near else _price(current)
        previews.require_unchanged(shown.basis, _basis(team, form, current, price))

    return orders.place_order(team, user, ticket, key, check_preview)


def _price(preview: Preview) -> int:
    return rounded(preview.quote.price) if preview.quote else 0


def _basis(team: Team, form: TicketForm, preview: Preview, price: int) -> str:
    return previews.basis(
        team.pk,
        form.terms(),
        preview.quantity,
        price,
        "the next quote" if preview.next_quote else preview.due_at,
        preview.refusal and preview.refusal.reason,
        bool(preview.borrowed) if team.competition.market.live else preview.borrowed,
    )
