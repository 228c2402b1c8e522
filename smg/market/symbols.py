"""No two securities trade under one symbol at the same time."""

from datetime import date
from typing import NamedTuple

from django.db.models import Q, QuerySet

from smg.market.models import CorporateAction, Security
from smg.rules.securities import ENDINGS, ActionKind


class Span(NamedTuple):
    """A stretch of time for which a security goes by one symbol."""

    symbol: str
    first_day: date
    freed_on: date  # when another security can take it

    def clashes_with(self, other: "Span", since: date) -> bool:
        """Whether both have the same symbol on some day from `since` on."""
        both_from = max(self.first_day, other.first_day, since)
        return self.symbol == other.symbol and both_from < min(self.freed_on, other.freed_on)


def shared_symbol(security: Security, since: date, scope: int | None) -> str | None:
    """A symbol that this security and another both go by, on that day or later, in one competition or in all."""
    ours = Q(scope=None) | Q(scope=scope)
    actions = CorporateAction.objects.filter(ours, Q(settlement__scope=None) | Q(settlement__scope=scope))
    spans = _spans(security, actions)

    symbols = [span.symbol for span in spans]
    renamed = actions.filter(new_symbol__in=symbols).values("security")
    others = Security.objects.filter(ours, market=security.market_id).exclude(pk=security.pk)
    for other in {*others.filter(symbol__in=symbols), *others.filter(pk__in=renamed)}:
        for theirs in _spans(other, actions):
            for mine in spans:
                if mine.clashes_with(theirs, since):
                    return mine.symbol
    return None


def _spans(security: Security, actions: QuerySet[CorporateAction]) -> list[Span]:
    changes = actions.filter(security=security, kind__in=(ActionKind.RENAME, *ENDINGS))
    spans = [Span(security.symbol, date.min, date.max)]
    for action in changes.order_by("day", "pk"):
        spans[-1] = spans[-1]._replace(freed_on=action.day)
        if action.kind in ENDINGS:
            break
        spans.append(Span(action.new_symbol, action.day, date.max))
    return spans
