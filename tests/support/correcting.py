"""Posting corrections as the teacher, and seeing what they did."""

from datetime import date

from django.utils import timezone

from smg.oversight import corrections
from smg.oversight.corrections import posting
from smg.rules.securities import ActionKind
from smg.trading.models import Competition


def october(day):
    return date(2026, 10, day)


def post(cast, correction):
    return posting.post(cast.competition, cast.teacher, correction, "A mistake")


def correct(cast, symbol, day, opening=None, close=None):
    """Give a day of October another open or close, in whole dollars."""
    prices = [price and price * 10_000 for price in (opening, close)]
    return post(cast, corrections.price(cast.competition, cast.teacher, symbol, october(day), *prices))


def post_action(cast, symbol, day, kind, value="", other_symbol="", everywhere=False):
    kind = ActionKind(kind)
    competition = cast.competition
    post(cast, corrections.action(competition, cast.teacher, symbol, day, kind, value, other_symbol, everywhere))
    return corrections.entered_by_hand(competition).first()


def publish_and_start_another(cast):
    """Returns the published competition. The new one is on the same market."""
    published = cast.competition
    Competition.objects.filter(pk=published.pk).update(published_at=timezone.now())
    cast.start()
    return published


def last_line(cast):
    """Of the competition's own log."""
    return cast.competition.log.filter(team=None).first().what


def quote_in(competition, symbol):
    competition.refresh_from_db()
    return competition.view().find(symbol)


def actions_in(competition, symbol):
    security = quote_in(competition, symbol).listing.id
    return [(action.kind, action.day.day) for action in competition.view().actions(security)]
