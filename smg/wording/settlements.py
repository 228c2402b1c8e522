"""How a suspension is ended, and what is done for those who hold the security."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from smg.rules.facts import Figures, Unit
from smg.wording.catalog import define


def takes_an(number: int | str) -> bool:
    """Whether English puts "an" before it, and not "a"."""
    digits = str(number)
    return digits.startswith("8") or digits in ("11", "18")


def _apply_a_split(figures: Figures) -> str:
    if takes_an(figures["new"]):
        # Translators: English needs "an" before eight, eleven and eighteen.
        return gettext("Apply an {new}-for-{old} split")
    return gettext("Apply a {new}-for-{old} split")


# What a person can choose.
RESUME = define("resume", _("Resume trading, and change no holdings"))
SPLIT = define("apply_split", _apply_a_split, new=Unit.TEXT, old=Unit.TEXT)
PAY = define("pay_holders", _("Pay holders {amount} a share"), amount=Unit.PRICE)
PAY_AND_RESUME = define("pay_and_resume", _("Pay holders {amount} a share, and resume"), amount=Unit.PRICE)
CASH_OUT = define("cash_out", _("Close every position at {price} a share"), price=Unit.PRICE)
RENAME = define("change_symbol", _("Change its symbol to {symbol}"), symbol=Unit.TEXT)
EXCHANGE = define(
    "exchange_shares",
    _("Give holders {new} of {symbol} in place of every {old} held"),
    new=Unit.TEXT,
    symbol=Unit.TEXT,
    old=Unit.TEXT,
)
SPIN_OFF = define(
    "spin_off_shares",
    _("Give holders {new} of {symbol} beside every {old} held"),
    new=Unit.TEXT,
    symbol=Unit.TEXT,
    old=Unit.TEXT,
)

# What the live feed's later prices can show.
CONFIRMED = define("move_confirmed", _("The next day's prices confirmed the move"))
WENT_BACK = define("price_went_back", _("The price went back, so the jump was left out"))
SPLIT_SHOWN_LATER = define("split_shown_later", _("The price showed the split a little later"))
TRADES_AGAIN = define("trades_again", _("Prices came back"))
