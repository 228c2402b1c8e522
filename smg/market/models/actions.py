"""Corporate actions: dividends, splits, mergers, spin-offs and changes of symbol."""

from fractions import Fraction

from django.db import models

from smg.market.models.revisions import SecurityData
from smg.market.models.securities import Security
from smg.market.models.suspensions import Settlement
from smg.rules.money import rounded
from smg.rules.schedule import Phase
from smg.rules.securities import Action, ActionKind

# Dividends can have more decimals than a price, so they are stored in ten-thousandths of a price's unit.
AMOUNT_SCALE = 10_000


class CorporateAction(SecurityData):
    """The stored form of an `Action`, which explains the fields. A ratio is `new` shares for `old`."""

    security = models.ForeignKey(Security, models.CASCADE, related_name="actions")
    day = models.DateField()
    kind = models.CharField(max_length=10, choices=[(kind.value, kind.value) for kind in ActionKind])
    amount = models.BigIntegerField(default=0)
    new = models.BigIntegerField(default=1)
    old = models.BigIntegerField(default=1)
    other = models.ForeignKey(Security, models.CASCADE, null=True, related_name="+")
    new_symbol = models.CharField(max_length=Security.LONGEST_SYMBOL, blank=True, db_index=True)
    new_name = models.CharField(max_length=200, blank=True)
    phase = models.SmallIntegerField(default=Phase.OPEN.value, choices=[(phase.value, phase.name) for phase in Phase])
    late_from = models.DateField(null=True)
    turn = models.PositiveIntegerField(default=0, db_default=0)
    scope = models.BigIntegerField(null=True)  # the id of the one competition that it holds for, if not all
    by_hand = models.BooleanField(default=False)
    settlement = models.ForeignKey(Settlement, models.CASCADE, null=True, related_name="actions")

    @classmethod
    def of(cls, action: Action, settlement: Settlement | None = None) -> "CorporateAction":
        """A row for the action, not yet saved."""
        return cls(
            security_id=action.security,
            day=action.day,
            kind=action.kind,
            amount=rounded(action.amount * AMOUNT_SCALE),
            new=action.ratio.numerator,
            old=action.ratio.denominator,
            other_id=action.other,
            new_symbol=action.new_symbol,
            new_name=action.new_name,
            phase=action.phase,
            late_from=action.late_from,
            turn=action.turn,
            settlement=settlement,
        )

    def action(self) -> Action:
        """The same action, as the rules take it."""
        return Action(
            day=self.day,
            security=self.security_id,
            kind=ActionKind(self.kind),
            amount=Fraction(self.amount, AMOUNT_SCALE),
            ratio=Fraction(self.new, self.old),
            other=self.other_id,
            new_symbol=self.new_symbol,
            new_name=self.new_name,
            phase=Phase(self.phase),
            late_from=self.late_from,
            turn=self.turn,
        )


class Exemption(SecurityData):
    """An action that was added to a market after one of its competitions was published does not hold there."""

    parent_field = "action"
    parent_lookup = "actions"

    action = models.ForeignKey(CorporateAction, models.CASCADE, related_name="exemptions")
    scope = models.BigIntegerField(db_index=True)  # that competition's id
