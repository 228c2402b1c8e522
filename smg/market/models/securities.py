"""Stocks, ETFs, funds, bonds and indexes."""

import secrets
from collections.abc import Mapping
from dataclasses import asdict, fields
from typing import Any, Self

from django.db import models

from smg.market.models.markets import Market
from smg.rules.securities import Barred, Kind, Listing

LISTING_FIELDS = tuple(field.name for field in fields(Listing))
# These two change all day on the live market, so they are read afresh with every quote and need no new revision.
REMEMBERED_FIELDS = set(LISTING_FIELDS) - {"market_cap", "barred"}


def new_revision() -> int:
    """Random, not counted, so that one from a transaction that was rolled back never comes up again."""
    return secrets.randbits(62)


class SecurityQuerySet(models.QuerySet["Security"]):
    def renew_revisions(self) -> None:
        """Make every process read these securities again. Writes to the market's models call this themselves."""
        self.update(revision=new_revision())

    def update(self, **values: Any) -> int:
        if REMEMBERED_FIELDS & values.keys():
            values["revision"] = new_revision()
        return super().update(**values)


class Security(models.Model):
    LONGEST_SYMBOL = 16

    market = models.ForeignKey(Market, models.CASCADE, related_name="securities", db_index=False)
    symbol = models.CharField(max_length=LONGEST_SYMBOL)  # its first; a rename action gives it a later one
    name = models.CharField(max_length=200)
    kind = models.CharField(max_length=10, choices=[(kind.value, kind.value) for kind in Kind])
    exchange = models.CharField(max_length=40, blank=True)
    market_cap = models.BigIntegerField(null=True)
    coupon = models.DecimalField(max_digits=9, decimal_places=6, null=True)
    maturity = models.DateField(null=True)
    rating = models.CharField(max_length=4, blank=True)
    sector = models.CharField(max_length=60, blank=True)
    description = models.CharField(max_length=500, blank=True)
    barred = models.CharField(max_length=100, blank=True, choices=[(reason.value, reason.value) for reason in Barred])
    model_priced = models.BooleanField(default=False)
    scope = models.BigIntegerField(null=True)  # the id of the one competition that has it, if not all do
    revision = models.BigIntegerField(default=new_revision)  # see smg.market.models.revisions

    objects = SecurityQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["market", "symbol"], name="security_by_symbol"),
            models.Index(fields=["market", "kind"], name="security_by_kind"),
        ]

    def save(self, **options: Any) -> None:
        self.revision = new_revision()
        if options.get("update_fields"):
            options["update_fields"] = {*options["update_fields"], "revision"}
        super().save(**options)

    @classmethod
    def of(cls, listing: Listing, market: Market, scope: int | None = None) -> Self:
        """A new row for the listing, which gets an id of its own when it is saved."""
        facts = asdict(listing)
        del facts["id"]
        return cls(market=market, scope=scope, **facts)

    def listing(self) -> Listing:
        """The same facts, as the rules take them."""
        return as_listing({name: getattr(self, name) for name in LISTING_FIELDS})


def as_listing(facts: Mapping[str, Any]) -> Listing:
    """From a security's LISTING_FIELDS, by name. Reading just those is quicker than loading many whole rows."""
    return Listing(**{**facts, "kind": Kind(facts["kind"])})
