"""Telling a seat what a move in prices has done to the units that it holds."""

from typing import NamedTuple

from games.engine.words import Money, Text, ngettext
from games.engine.words import gettext as _
from games.rules.rate_board.records import COMPANIES


class Change(NamedTuple):
    """In the worth of one seat's units of one share."""

    share: int
    units: int
    each: int  # what each unit gained, which is negative for a fall
    is_bust: bool

    @property
    def total(self) -> int:
        return self.units * self.each


def describe(changes: list[Change]) -> list[Text]:
    """One line for all the prices that moved, and then one for each bust."""
    moves = [change for change in changes if not change.is_bust]
    busts = [_bust(change) for change in changes if change.is_bust]
    if not moves:
        return busts
    return [_one_share(moves[0]) if len(moves) == 1 else _several_shares(moves), *busts]


def _one_share(change: Change) -> Text:
    figures = {"each": Money(abs(change.each)), "total": Money(abs(change.total))}
    company = COMPANIES[change.share].name
    if change.each > 0:
        return ngettext(
            "{company} rose {each}, so your {count} unit is worth {total} more.",
            "{company} rose {each}, so your {count} units are worth {total} more.",
            change.units,
            company=company,
            **figures,
        )
    return ngettext(
        "{company} fell {each}, so your {count} unit is worth {total} less.",
        "{company} fell {each}, so your {count} units are worth {total} less.",
        change.units,
        company=company,
        **figures,
    )


def _several_shares(changes: list[Change]) -> Text:
    total = sum(change.total for change in changes)
    if total > 0:
        return _("{shares} of your shares moved. In all, you gained {total}.", shares=len(changes), total=Money(total))
    if total < 0:
        return _("{shares} of your shares moved. In all, you lost {total}.", shares=len(changes), total=Money(-total))
    return _("{shares} of your shares moved. In all, you broke even.", shares=len(changes))


def _bust(change: Change) -> Text:
    return ngettext(
        "You lost your {count} unit of {company}, worth {total}.",
        "You lost your {count} units of {company}, worth {total}.",
        change.units,
        company=COMPANIES[change.share].name,
        total=Money(-change.total),
    )
