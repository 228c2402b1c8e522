"""Daily prices."""

from django.db import models

from smg.market.models.revisions import SecurityData
from smg.market.models.securities import Security
from smg.rules.securities import Bar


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
    """One competition's own version of a day's prices."""

    scope = models.BigIntegerField()
    security = models.ForeignKey(Security, models.CASCADE, related_name="+")
    day = models.DateField()
    open = models.BigIntegerField(null=True)
    close = models.BigIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["scope", "security", "day"], name="one_correction_a_day")]

    @property
    def is_blank(self) -> bool:
        """The day has no prices here. It had none when the competition was published, and was given some later."""
        return self.open is None and self.close is None
