"""The practice market's news."""

from django.db import models

from smg.market.models.markets import Market
from smg.market.models.securities import Security
from smg.rules.schedule import Phase
from smg.wording import words


class Headline(models.Model):
    market = models.ForeignKey(Market, models.CASCADE, related_name="headlines", db_index=False)
    security = models.ForeignKey(Security, models.CASCADE, null=True, related_name="headlines")
    day = models.DateField()
    phase = models.SmallIntegerField(choices=[(phase.value, phase.name) for phase in Phase])  # the bell that shows it
    fact = models.JSONField()  # see smg.wording.headlines

    class Meta:
        indexes = [models.Index(fields=["market", "day"], name="headline_by_day")]

    @property
    def text(self) -> str:
        return words(self.fact)
