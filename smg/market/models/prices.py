"""Daily prices."""

from django.db import models
from django.db.models import Q

from smg.market.models.revisions import SecurityData
from smg.market.models.securities import Security
from smg.rules.securities import Bar

NO_PRICE = 0
# Finds each correction that `is_blank`.
BLANK = (Q(open=None) | Q(open=NO_PRICE)) & (Q(close=None) | Q(close=NO_PRICE))


class DailyPrice(SecurityData):
    """As traded, in ten-thousandths of a dollar."""

    pk = models.CompositePrimaryKey("security", "day")
    security = models.ForeignKey(Security, models.CASCADE, related_name="prices", db_index=False)
    day = models.DateField()
    open = models.BigIntegerField(null=True)
    close = models.BigIntegerField(null=True)
    volume = models.BigIntegerField(null=True)

    @property
    def last_price(self) -> int:
        """The close, or the open while there is none. Zero if it has neither."""
        return self.close or self.open or 0

    def bar(self) -> Bar:
        return Bar(self.day, self.open, self.close)


class PriceCorrection(SecurityData):
    """One competition's own version of a day's prices.

    None leaves the market's own open or close in force. `NO_PRICE` hides it: there was none when the competition was
    published, and the market was given one later. If neither is a price, the whole day is hidden.
    """

    scope = models.BigIntegerField()
    security = models.ForeignKey(Security, models.CASCADE, related_name="+")
    day = models.DateField()
    open = models.BigIntegerField(null=True)
    close = models.BigIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["scope", "security", "day"], name="one_correction_a_day")]

    @property
    def is_blank(self) -> bool:
        return not self.open and not self.close

    def applied_to(self, stored: Bar) -> Bar:
        """The market's bar for this day, as the competition sees it."""
        if self.is_blank:
            return Bar(self.day, None, None)
        opening = stored.open if self.open is None else self.open
        close = stored.close if self.close is None else self.close
        return Bar(self.day, opening or None, close or None)
