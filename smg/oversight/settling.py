"""Ending a suspension in the way that someone chose, on a page or through the API."""

from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts.models import User
from smg.market import settlements
from smg.market.models import Suspension
from smg.market.settlements import Resolution
from smg.once import previews
from smg.oversight import corrections
from smg.oversight.corrections import posting
from smg.rules.securities import ActionKind
from smg.trading import suspensions
from smg.trading.models import Competition


class Choice(NamedTuple):
    """A corporate action as it was typed, if it has a `kind`. Otherwise, one of the suggestions."""

    suggestion: int = 0  # its place among them
    offered: str | None = None  # the `basis_of` the suggestions that were shown, if any were
    kind: ActionKind | None = None
    value: str = ""
    other_symbol: str = ""


def basis_of(suggestions: list[Resolution]) -> str:
    """A page sends this back, so that a button cannot come to mean another suggestion."""
    return previews.basis(suggestions)


def resolution_for(competition: Competition | None, suspension: Suspension, choice: Choice) -> Resolution:
    """What the choice means for holders. With no competition, it is for the whole live market."""
    if choice.kind:
        security = suspension.security_id
        return suspensions.read_resolution(competition, security, choice.kind, choice.value, choice.other_symbol)

    suggestions = settlements.suggestions(suspension)
    previews.require_unchanged(choice.offered, basis_of(suggestions))
    if choice.suggestion not in range(len(suggestions)):
        raise ValidationError({"suggestion": _("There is no such suggestion.")})
    return suggestions[choice.suggestion]


def settle(competition: Competition, suspension: Suspension, choice: Choice, by: User) -> Resolution:
    """At the next bell. After the competition's last one, it is posted at once as a correction."""
    resolution = resolution_for(competition, suspension, choice)
    if competition.has_ended:
        correction = corrections.settlement(competition, by, suspension, resolution)
        posting.post(competition, by, correction, settlements.evidence(suspension))
    else:
        suspensions.settle(competition, suspension, resolution, by)
    return resolution
