"""Which line of a team's history moved a short's gain or loss into cash.

A trade in a short first marks the whole position to market, which settles its gain or loss in cash (V3). So does a
spin-off or merger. The mark is a ledger entry of its own, with the same instant and security as the entry that made it,
and nothing else ties the two together. This module pairs them up again.
"""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import F

from smg.rules.portfolio import EntryKind, Rule
from smg.trading.models import LedgerEntry

MARKING = (EntryKind.SHORT, EntryKind.COVER, EntryKind.SPINOFF, EntryKind.EXCHANGE)


def marks_made_by(entries: Sequence[LedgerEntry]) -> dict[int, LedgerEntry]:
    """For each of one team's entries that made a mark, that mark, by the entry's id.

    An entry that a correction has replaced gets the mark that stood with it until then.
    """
    makers = [entry for entry in entries if _makes_a_mark(entry)]
    if not makers:
        return {}

    nearby = LedgerEntry.every.filter(
        team=makers[0].team_id,
        at__in={maker.at for maker in makers},
        kind__in=(*MARKING, EntryKind.MARK),
        reverses=None,
    )
    peers_by_occasion = defaultdict(list)
    replaced_in = {}
    for peer in nearby.annotate(replaced_in=F("reversal__revision")).order_by("pk"):
        peers_by_occasion[peer.at, peer.security_id].append(peer)
        if peer.replaced_in is not None:
            replaced_in[peer.pk] = peer.replaced_in

    marks = {}
    for maker in makers:
        peers = _standing_with(maker, peers_by_occasion[maker.at, maker.security_id], replaced_in)
        mark = _pair_up(peers).get(maker.pk)
        if mark:
            marks[maker.pk] = mark
    return marks


def _makes_a_mark(entry: LedgerEntry) -> bool:
    """A margin call's cover comes after the close's own mark. Shares that are merged away are closed, not marked."""
    merged_away = entry.kind == EntryKind.EXCHANGE and not entry.inputs
    return entry.kind in MARKING and entry.rule != Rule.MARGIN_SALE and not merged_away


def _standing_with(entry: LedgerEntry, peers: Sequence[LedgerEntry], replaced_in: dict[int, int]) -> list[LedgerEntry]:
    """The peers that stood at the same time as the entry. `replaced_in` gives the revision that replaced an id."""
    if entry.pk not in replaced_in:
        return [peer for peer in peers if peer.pk not in replaced_in]

    correction = replaced_in[entry.pk]
    return [peer for peer in peers if peer.revision < correction <= replaced_in.get(peer.pk, correction)]


def _pair_up(entries: Sequence[LedgerEntry]) -> dict[int, LedgerEntry]:
    """Among entries of one instant and security, each mark goes to the first that was played at its price."""
    unclaimed = [entry for entry in entries if entry.kind == EntryKind.MARK]
    makers = sorted(filter(_makes_a_mark, entries), key=lambda entry: entry.order_id or 0)
    prices = {maker.price for maker in makers}

    marks = {}
    for maker in makers:
        if maker.price is None:  # The company that spins another off stores no price.
            fitting = [mark for mark in unclaimed if mark.price not in prices] or unclaimed
        else:
            fitting = [mark for mark in unclaimed if mark.price == maker.price]
        if fitting:
            marks[maker.pk] = fitting[0]
            unclaimed.remove(fitting[0])
    return marks
