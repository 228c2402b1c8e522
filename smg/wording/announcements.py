"""What the site announces by itself to every team in a competition."""

from django.utils.translation import gettext_lazy as _

from smg.rules.facts import Unit
from smg.wording.catalog import define

NEW_LAST_DAY = define("new_last_day", _("The competition now ends at the close on {day}."), day=Unit.WEEKDAY)
BONDS_ALLOWED = define("bonds_allowed", _("Every team can now buy bonds. Find them on the Market page."))
STANDING_ORDERS_ALLOWED = define(
    "standing_orders_allowed",
    _("Every team can now use stops, and orders that wait for a price. Find them on the Trade page."),
)
NEW_AWARD_CONDITIONS = define(
    "new_award_conditions", _("The conditions for awards have changed: {changes}."), changes=Unit.ITEMS
)
INDEX_CORRECTED = define(
    "index_corrected",
    _("{correction}. Results against the index have been worked out again."),
    correction=Unit.FACT,
)
