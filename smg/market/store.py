"""Saving a whole market, all or nothing."""

from dataclasses import asdict

from django.db import transaction

from accounts.models import User
from smg.market import bulk
from smg.market.data import MarketData
from smg.market.models import AMOUNT_SCALE, CorporateAction, DailyPrice, Headline, Market, Security
from smg.rules.money import rounded
from smg.rules.securities import Kind


@transaction.atomic
def save_market(name: str, source: str, owner: User, data: MarketData) -> Market:
    index = data.bars[next(listing.id for listing in data.listings if listing.kind is Kind.INDEX)]
    market = Market.objects.create(
        name=name, source=source, owner=owner, first_day=index[0].day, last_day=index[-1].day
    )
    securities = Security.objects.bulk_create(
        Security(market=market, **asdict(listing) | {"id": None}) for listing in data.listings
    )
    ids = {listing.id: security.pk for listing, security in zip(data.listings, securities, strict=True)}
    bulk.insert(
        DailyPrice,
        ["security", "day", "open", "close", "volume"],
        ((ids[key], *bar, data.volumes.get((key, bar.day))) for key, bars in data.bars.items() for bar in bars),
    )
    CorporateAction.objects.bulk_create(
        CorporateAction(
            security_id=ids[action.security],
            day=action.day,
            kind=action.kind,
            amount=rounded(action.amount * AMOUNT_SCALE),
            new=action.ratio.numerator,
            old=action.ratio.denominator,
            other_id=None if action.other is None else ids[action.other],
            new_symbol=action.new_symbol,
            new_name=action.new_name,
        )
        for action in data.actions
    )
    bulk.insert(
        Headline,
        ["market", "security", "day", "phase", "text"],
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
    return market
