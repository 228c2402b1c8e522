"""What every kind of correction has in common."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from smg.rules.facts import Fact
from smg.rules.securities import Listing
from smg.trading.models import Competition
from smg.trading.orders import look_up
from smg.wording import words


class Correction(NamedTuple):
    """A change that is ready to be previewed or posted."""

    fact: Fact  # what the log will say
    since: date  # the first day that can come out differently
    apply: Callable[[], None]  # stores the change, and restates nobody
    security: int | None = None  # whose holders are affected
    team: int | None = None  # or the one team that is
    everywhere: bool = False  # in every competition on the market
    of_the_index: bool = False  # which nobody holds, and every team is measured against

    @property
    def what(self) -> str:
        return words(self.fact)


def find_listing(competition: Competition, symbol: str) -> Listing:
    """The security that has this symbol now. Raises ValidationError if there is none."""
    quote = competition.view().find(look_up(competition, symbol))
    if quote is None:
        raise ValidationError({"symbol": _("Nothing in this competition trades under that symbol.")})
    return quote.listing
