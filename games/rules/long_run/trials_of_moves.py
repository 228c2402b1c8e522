"""What a seat did, each tried without. Every part of a turn's plan counts as a move of its own."""

from collections.abc import Iterator

from games.engine.words import Words
from games.engine.words import gettext as _
from games.rules.long_run import investments
from games.rules.long_run.plans import CLEAR, EVERYTHING, NOTHING, OFFER, RETIRE, SELL, SPLIT, WITHDRAW, Plan
from games.rules.long_run.stories import OFFERS
from games.rules.long_run.trials import Record, Trial, dated


def moves_in(record: Record) -> Iterator[Trial]:
    """A bot's moves are left out, since they were not the player's."""
    for year in record.turns:
        if year not in record.missed:
            yield from _changes(record, year)
            yield from _single_acts(record, year)


def _changes(record: Record, year: int) -> Iterator[Trial]:
    """Without a change, what stood before goes on standing until the seat's next change."""
    plan = record.plans[year]
    before = record.plans[year - 1] if year else Plan()
    if plan.split != before.split or plan.sell != NOTHING:
        rows = record.changed(record.while_unchanged(year, SPLIT), SPLIT, before.split)
        rows[year, SELL] = NOTHING
        kind = "split" if plan.sell == NOTHING else "sell"
        yield Trial(year, kind, dated(year, _split_words(record, year)), rows)
    if plan.retire != before.retire:
        rows = record.changed(record.while_unchanged(year, RETIRE), RETIRE, before.retire)
        words = _("You changed the share for retirement from {old}% to {new}%.", old=before.retire, new=plan.retire)
        yield Trial(year, "retire", dated(year, words), rows)


def _single_acts(record: Record, year: int) -> Iterator[Trial]:
    plan = record.plans[year]
    offer = record.books.past[year].offer
    if plan.offer and offer is not None:
        words = _offer_words(record, plan.offer, OFFERS[offer].name)
        yield Trial(year, "offer", dated(year, words), record.changed(year, OFFER, 0))
    if plan.clear:
        words = _("You sold to pay off your card.")
        yield Trial(year, "clear", dated(year, words), record.changed(year, CLEAR, False))
    if plan.withdraw:
        words = _("You took {percent}% out of your retirement account.", percent=plan.withdraw)
        yield Trial(year, "withdraw", dated(year, words), record.changed(year, WITHDRAW, 0))


def _offer_words(record: Record, percent: int, offer: str) -> Words:
    if record.books.purses.full:
        return _("You put {percent}% of your money outside retirement in {offer}.", percent=percent, offer=offer)
    return _("You put {percent}% of your money in {offer}.", percent=percent, offer=offer)


def _split_words(record: Record, year: int) -> Words:
    sell = record.plans[year].sell
    split = record.split_in(year)
    if sell == NOTHING:
        return _("You changed your split to {split}.", split=split)
    if sell != EVERYTHING:
        sold = investments.name_of(sell, record.books.failures(before=year))
        return _("You moved your {sold} money to {split}.", sold=sold, split=split)
    if record.books.follows_a_crash(year):
        return _("Stocks had just crashed, and you moved all your money to {split}.", split=split)
    return _("You moved all your money to {split}.", split=split)
