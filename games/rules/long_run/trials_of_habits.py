"""What a seat let stand, each tried another way. Doing nothing is a move too, but nobody is blamed for being away."""

from collections.abc import Iterator
from itertools import groupby, takewhile

import numpy as np

from games.engine.words import Words, ngettext, series
from games.engine.words import gettext as _
from games.rules.long_run.bots import MATCHED_PERCENT
from games.rules.long_run.cents import PERCENT
from games.rules.long_run.investments import SAVINGS
from games.rules.long_run.plans import CLEAR, CUSHION, RETIRE, RIVALS_PLAN, SELL, SPLIT, Plan
from games.rules.long_run.trials import Record, Trial, dated, dated_over


def habits_in(record: Record) -> Iterator[Trial]:
    yield from _late_start(record)
    yield from _kept_splits(record)
    yield from _passed_up_match(record)
    yield from _unpaid_cards(record)


def _late_start(record: Record) -> Iterator[Trial]:
    """The years before the first choice, unless a bot was playing them."""
    untouched = takewhile(lambda plan: plan == Plan(), record.plans[: record.first_choice])
    years = range(len(list(untouched)))
    if not years:
        return
    words = _("You had not started yet, so your money waited in Savings. Starting early gives it more time to grow.")
    yield Trial(0, "late", dated_over(years, words), _all_like_the_rival(record, years))
    if record.books.purses.full:
        words = _("You had not started yet, so your employer had nothing to add to.")
        yield Trial(0, "late", dated_over(years, words), record.changed(years, RETIRE, MATCHED_PERCENT))


def _kept_splits(record: Record) -> Iterator[Trial]:
    """Each is measured against the rival's. A start in Savings is one choice, however its split was adjusted."""
    year = record.first_choice
    saving = list(takewhile(lambda plan: plan.split[SAVINGS] > PERCENT // 2, record.plans[year:]))
    if saving:
        years = range(year, year + len(saving))
        if all(plan.split[SAVINGS] == PERCENT for plan in saving):
            words = _("You put all of your new money in Savings, instead of splitting it as the rival did.")
        else:
            words = _("You put most of your new money in Savings, instead of splitting it as the rival did.")
        yield Trial(year, "savings", _habit(record, years, words), _all_like_the_rival(record, years))
        year = years.stop

    while year < len(record.plans):
        years = record.while_unchanged(year, SPLIT)
        if year not in record.missed:
            words = _("You kept {split}, instead of the rival's split.", split=record.split_in(year))
            yield Trial(year, "kept", _habit(record, years, words), _split_like_the_rival(record, years))
        year = years.stop


def _passed_up_match(record: Record) -> Iterator[Trial]:
    year = record.first_choice
    if record.books.purses.full and year < len(record.plans) and record.plans[year].retire == 0:
        years = record.while_unchanged(year, RETIRE)
        words = _habit(record, years, _("You passed up your employer's free retirement money."))
        yield Trial(year, "match", words, record.changed(years, RETIRE, MATCHED_PERCENT))


def _unpaid_cards(record: Record) -> Iterator[Trial]:
    """Turn after turn of leaving the card unpaid is one move."""

    def kind_of(turn: int) -> str | None:
        if record.debts[turn] == 0 or record.plans[turn].clear:
            return None
        return "missed" if turn in record.missed else "card"

    sentences = {
        "card": _("You did not sell to pay off your card."),
        "missed": _("This turn was played for you, so your card was not paid off."),
    }
    for kind, group in groupby(record.turns, key=kind_of):
        if kind:
            turns = list(group)
            yield Trial(turns[0], kind, dated(turns[0], sentences[kind]), record.changed(turns, CLEAR, True))


def _habit(record: Record, years: range, sentence: Words) -> Words:
    words = dated_over(years, sentence)
    missed = sum(turn in years for turn in record.missed)
    if not missed:
        return words
    note = ngettext("{count} of those turns was played for you.", "{count} of those turns were played for you.", missed)
    return series([words, note], " ")


def _split_like_the_rival(record: Record, years: range) -> np.ndarray:
    rows = record.changed(years, SPLIT, RIVALS_PLAN.split)
    rows[years, CUSHION] = RIVALS_PLAN.cushion
    return rows


def _all_like_the_rival(record: Record, years: range) -> np.ndarray:
    """Without Savings to pay the bills, the seat must also clear its card as the rival does."""
    rows = _split_like_the_rival(record, years)
    rows[[turn for turn in record.turns if turn in years], CLEAR] = RIVALS_PLAN.clear
    rows[years, SELL] = RIVALS_PLAN.sell
    return rows
