"""An amount of a security: so many shares, or so many dollars of a bond's face value."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from smg.rules import securities
from smg.wording.catalog import add, words

add(securities.SHARES, lambda figures: ngettext("{count} share", "{count} shares", figures["count"]))
add(securities.FACE_VALUE, _("{dollars} of face value"))


def amount_text(listing: securities.Listing, quantity: int) -> str:
    """Such as "10 shares" or "$1,000 of face value"."""
    return words(listing.amount(quantity))
