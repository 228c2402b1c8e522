"""Why a competition's setting is refused."""

from django.utils.translation import gettext_lazy as _

from smg.rules import settings
from smg.wording.catalog import add

add(settings.OUT_OF_RANGE, _("Choose a value from {low} to {high}."))
add(settings.TOO_MANY_PLACES, _("Use at most {places} decimal places."))
add(
    settings.LEVERAGE_TOO_HIGH,
    _(
        "Leverage times maintenance must be below 100%, or an allowed purchase would start a margin call. "
        "Lower one of them."
    ),
)
