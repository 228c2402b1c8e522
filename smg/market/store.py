"""Saving and loading a whole market."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any

from django.db import transaction

from accounts.models import User
from smg.common import bulk
from smg.market.data import MarketData
from smg.market.models import CorporateAction, DailyPrice, Headline, Market, Security
from smg.rules.securities import Bar, Kind


@transaction.atomic
def save_market(name: str, source: str, owner: User, data: MarketData, disguise_key: Any = None) -> Market:
    index = data.bars[next(listing.id for listing in data.listings if listing.kind is Kind.INDEX)]
    market = Market.objects.create(
        name=name, source=source, owner=owner, first_day=index[0].day, last_day=index[-1].day, disguise_key=disguise_key
    )
    securities = Security.objects.bulk_create(
        Security(market=market, **asdict(listing) | {"id": None}) for listing in data.listings
    )
    ids = {listing.id: security.pk for listing, security in zip(data.listings, securities, strict=True)}
    add_days(market, data, ids)
    return market


def add_days(market: Market, data: MarketData, ids: Mapping[int, int]) -> None:
    """Store the prices, actions and headlines. `ids` gives the stored security for each of the data's listings."""
    bulk.insert(
        DailyPrice,
        ("security", "day", "open", "close", "volume"),
        ((ids[key], *bar, data.volumes.get((key, bar.day))) for key, bars in data.bars.items() for bar in bars),
    )
    CorporateAction.objects.bulk_create(
        CorporateAction.of(
            replace(action, security=ids[action.security], other=None if action.other is None else ids[action.other])
        )
        for action in data.actions
    )
    bulk.insert(
        Headline,
        ("market", "security", "day", "phase", "text"),
        (
            (
                market.pk,
                None if story.security is None else ids[story.security],
                story.day,
                int(story.phase),
                story.text,
            )
            for story in data.stories
        ),
    )


def load_market(market: Market) -> MarketData:
    """With nothing hidden, so never for a page that students see."""
    data = MarketData([security.listing() for security in market.securities.filter(scope=None).order_by("pk")], {})
    prices = DailyPrice.objects.filter(security__market=market, security__scope=None).order_by("day")
    for security, day, opening, close in prices.values_list("security", "day", "open", "close").iterator():
        data.bars.setdefault(security, []).append(Bar(day, opening, close))
    data.actions = [
        row.action() for row in CorporateAction.objects.filter(security__market=market, settlement=None, scope=None)
    ]
    return data
