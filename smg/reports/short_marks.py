"""Which line of a team's history moved a short's gain or loss into cash.

A trade in a short first marks the whole position (V3), and so does a spin-off or merger. The mark is an entry of its
own, with the same instant and security, and nothing else ties the two together.
"""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import F

from smg.rules.portfolio import EntryKind
from smg.trading.models import LedgerEntry

MARKING = (EntryKind.SHORT, EntryKind.COVER, EntryKind.SPINOFF, EntryKind.EXCHANGE)


def marks_made_by(entries: Sequence[LedgerEntry]) -> dict[int, LedgerEntry]:
    """By the id of each of one team's entries that made one. For a replaced entry, the mark that stood with it."""
    marking = [entry for entry in entries if _makes_a_mark(entry)]
    if not marking:
        return {}
    nearby = LedgerEntry.every.filter(
        team=marking[0].team_id,
        at__in={entry.at for entry in marking},
        kind__in=(*MARKING, EntryKind.MARK),
        reverses=None,
    )
    together = defaultdict(list)
    replaced_in = {}
    for other in nearby.annotate(replaced_in=F("reversal__revision")).order_by("pk"):
        together[other.at, other.security_id].append(other)
        if other.replaced_in is not None:
            replaced_in[other.pk] = other.replaced_in
    found = {}
    for entry in marking:
        peers = together[entry.at, entry.security_id]
        if entry.pk in replaced_in:
            correction = replaced_in[entry.pk]
            peers = [peer for peer in peers if peer.revision < correction <= replaced_in.get(peer.pk, correction)]
        else:
            peers = [peer for peer in peers if peer.pk not in replaced_in]
        if mark := _share_out(peers).get(entry.pk):
            found[entry.pk] = mark
    return found


def _makes_a_mark(entry: LedgerEntry) -> bool:
    """A margin call's cover comes after the close's own mark. Shares that are merged away are closed, not marked."""
    merged_away = entry.kind == EntryKind.EXCHANGE and not entry.inputs
    return entry.kind in MARKING and entry.rule != "M2" and not merged_away


def _share_out(entries: Sequence[LedgerEntry]) -> dict[int, LedgerEntry]:
    """Among entries of one instant and security, each mark goes to the first that was played at its price."""
    marks = [entry for entry in entries if entry.kind == EntryKind.MARK]
    makers = sorted(filter(_makes_a_mark, entries), key=lambda entry: entry.order_id or 0)
    prices = {maker.price for maker in makers}
    found = {}
    for maker in makers:
        if maker.price is None:  # The company that spins another off stores no price.
            fitting = [mark for mark in marks if mark.price not in prices] or marks
        else:
            fitting = [mark for mark in marks if mark.price == maker.price]
        if fitting:
            found[maker.pk] = fitting[0]
            marks.remove(fitting[0])
    return found
