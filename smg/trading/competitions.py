"""Starting a competition and changing its settings."""

import secrets
from collections.abc import Iterable
from datetime import date

from django.core.exceptions import ValidationError
from django.db import transaction

from accounts.models import Classroom, User
from smg.market import calendar, practice
from smg.market.models import Market
from smg.market.store import save_market
from smg.market.view import clean_symbol
from smg.rules.money import to_cents
from smg.rules.schedule import Session, midnight
from smg.rules.settings import Rules
from smg.trading import teams
from smg.trading.catch_up import lock_competition
from smg.trading.errors import Conflict
from smg.trading.models import Competition, Order

MAX_YEARS = 5


def create_competition(
    owner: User,
    name: str,
    market: Market | None,
    starts_on: date,
    ends_on: date,
    rules: Rules,
    classrooms: Iterable[Classroom] = (),
) -> Competition:
    """With no market, it gets a practice market of its own."""
    sessions = _trading_days(starts_on, ends_on)
    if market is not None:
        _check_covered(market, starts_on, sessions[-1].day)
    # The seed is never stored, so nobody can work out tomorrow's prices from it.
    generated = None if market else practice.generate(secrets.randbits(128), starts_on, ends_on)
    with transaction.atomic():
        if generated:
            market = save_market("Practice market", Market.Source.PRACTICE, owner, generated)
        assert market is not None
        competition = Competition.objects.create(
            name=name,
            owner=owner,
            market=market,
            starts_on=starts_on,
            ends_on=ends_on,
            ends_at=sessions[-1].closes_at,
            settings=rules.to_json(),
            now=midnight(starts_on),
            target=midnight(starts_on),
        )
        for classroom in classrooms:
            teams.enter_class(competition, classroom)
    return competition


def _trading_days(starts_on: date, ends_on: date) -> list[Session]:
    for field, day in (("starts_on", starts_on), ("ends_on", ends_on)):
        if not calendar.FIRST_DAY <= day <= calendar.LAST_DAY:
            raise ValidationError({field: f"Choose a date from {calendar.FIRST_DAY.year} to {calendar.LAST_DAY.year}."})
    if ends_on < starts_on:
        raise ValidationError({"ends_on": "The last day must not be before the first day."})
    if (ends_on - starts_on).days > MAX_YEARS * 366:
        raise ValidationError({"ends_on": f"A competition can last at most {MAX_YEARS} years."})
    if not (sessions := calendar.sessions_between(starts_on, ends_on)):
        raise ValidationError({"ends_on": "The stock market is closed on all of these days. Choose a later last day."})
    return sessions


def _check_covered(market: Market, starts_on: date, last_session: date) -> None:
    span = f"This market has prices from {market.first_day} to {market.last_day}."
    if not market.first_day < starts_on <= market.last_day:
        raise ValidationError({"starts_on": f"{span} Start after its first day, and by its last."})
    if last_session > market.last_day:
        raise ValidationError({"ends_on": f"{span} End on or before its last day."})


def rules_are_fixed(competition: Competition) -> bool:
    return Order.objects.filter(team__competition=competition).exists()


@transaction.atomic
def change_rules(competition: Competition, rules: Rules) -> None:
    lock_competition(competition.pk)
    # An order that is being entered holds its team's lock, so this waits for it.
    list(competition.teams.order_by("pk").select_for_update(no_key=True).values_list("pk"))
    if rules_are_fixed(competition):
        raise Conflict("The rules are fixed now, because the first order has been entered.")
    competition.teams.update(cash=to_cents(rules.starting_cash))
    Competition.objects.filter(pk=competition.pk).update(settings=rules.to_json())


def set_archived(competition: Competition, archived: bool) -> None:
    """Archiving hides a competition from the lists and stops its clock. Its books stay."""
    Competition.objects.filter(pk=competition.pk).update(archived=archived, pace="", next_step_at=None)


def blocked_symbols(competition: Competition) -> list[str]:
    return sorted(quote.listing.symbol for quote in competition.view().quotes(competition.blocked_ids()).values())


@transaction.atomic
def change_details(competition: Competition, name: str, blocked: Iterable[str]) -> None:
    """These may change at any time."""
    view = competition.view()
    found = {symbol: view.find(symbol) for symbol in map(clean_symbol, blocked)}
    if unknown := [symbol for symbol, quote in found.items() if quote is None]:
        raise ValidationError({"blocked": f"Not in this market: {', '.join(unknown)}. Check the spelling."})
    competition.blocked.set(quote.listing.id for quote in found.values() if quote)
    Competition.objects.filter(pk=competition.pk).update(name=name)
