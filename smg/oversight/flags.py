"""The review queue: results that deserve a second look, each with its evidence."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date
from fractions import Fraction
from math import ceil
from typing import Any

from django.db import transaction
from django.db.models import F, OuterRef, QuerySet, Subquery
from django.db.models.functions import Abs

from accounts.models import User
from smg.common import bulk
from smg.market.models import DailyPrice
from smg.oversight.models import Flag
from smg.reports import rankings
from smg.rules.money import money_text, price_text, value_of
from smg.rules.prices import Tape
from smg.rules.schedule import Phase
from smg.rules.securities import ENDINGS
from smg.trading.catch_up import lock_competition
from smg.trading.interventions import log
from smg.trading.models import Competition, LedgerEntry

SUSPICIOUS_MOVE = Fraction(1, 4)
SUSPICIOUS_WITH_AN_ACTION = Fraction(1, 10)
CALM = 1.1
SHARE_OF_VOLUME = 20  # one part in
FEWEST_TRADES = 4
ALIKE = Fraction(4, 5)
MOST_COMPARED = 300
MOST_REVIEWED = 5000  # of the best-ranked teams, which are those that could win
Trade = tuple[int, str, date]


def queue(competition: Competition) -> QuerySet[Flag]:
    """Brought up to the last close when it is first asked for."""
    if competition.flagged_through != competition.now and not competition.published_at:
        _refresh(competition, [*_windfalls(competition), *_large_orders(competition), *_copying(competition)])
    rank = rankings.rank_column(competition, "team")
    flags = Flag.objects.filter(team__competition=competition, dismissed=False).annotate(rank=rank)
    return flags.select_related("team").order_by(F("rank").asc(nulls_last=True), "pk")


@transaction.atomic
def _refresh(competition: Competition, found: list[Flag]) -> None:
    lock_competition(competition.pk)
    # A flag that still holds keeps its row, so that a page from before the clock moved can dismiss it.
    Flag.objects.bulk_create(
        {(flag.team_id, flag.kind, flag.key): flag for flag in found}.values(),
        update_conflicts=True,
        unique_fields=["team", "kind", "key"],
        update_fields=["evidence"],
    )
    still_hold = {(flag.team_id, flag.kind, flag.key) for flag in found}
    undismissed = Flag.objects.filter(team__competition=competition, dismissed=False)
    gone = [flag.pk for flag in undismissed if (flag.team_id, flag.kind, flag.key) not in still_hold]
    Flag.objects.filter(pk__in=bulk.among(gone)).delete()
    Competition.objects.filter(pk=competition.pk).update(flagged_through=competition.now)


@transaction.atomic
def dismiss(flag: Flag, by: User, reason: str) -> None:
    if Flag.objects.filter(pk=flag.pk, dismissed=False).update(dismissed=True):
        log(flag.team.competition, by, f"Dismissed a flag on team {flag.team_id}: {flag.get_kind_display()}", reason)


def _entries(competition: Competition) -> QuerySet[LedgerEntry]:
    if rankings.ranked_count(competition) <= MOST_REVIEWED:
        return LedgerEntry.objects.filter(team__competition=competition, team__ranked=True)
    leaders = rankings.lineup_at_last_close(competition).teams[:MOST_REVIEWED]
    return LedgerEntry.objects.filter(team__in=bulk.among(leaders))


def _suspicious_days(tape: Tape, security: int, first: date, last: date) -> Iterator[tuple[date, str]]:
    bars = tape.bars.get(security, ())
    for previous, bar in zip([None, *bars], bars, strict=False):
        if first <= bar.day <= last and bar.close:
            acted = [a.kind for a in tape.actions_of(security) if (a.day, a.phase) == (bar.day, Phase.OPEN)]
            seen = [price for price in (previous and previous.close, bar.open, bar.close) if price]
            if previous and previous.close and not acted and max(seen) < CALM * min(seen):
                continue  # as on nearly every day
            prices = [price for price in (bar.open, bar.close) if price]
            moves = [Fraction(tape.change_on(security, bar.day, price) or 0) for price in prices]
            moves.append(Fraction(bar.close, bar.open or bar.close) - 1)
            if max(abs(move) for move in moves) >= (SUSPICIOUS_WITH_AN_ACTION if acted else SUSPICIOUS_MOVE):
                before = price_text(tape.quote(security, bar.day, Phase.NIGHT).price)
                opened = f"opened at {price_text(bar.open)} and " if bar.open else ""
                cause = f", with a {acted[0]}" if acted else ""
                yield bar.day, f"{opened}closed at {price_text(bar.close)}, after {before}{cause}"
    endings = [action for action in tape.actions_of(security) if action.kind in ENDINGS]
    if endings and first <= (day := endings[0].day) <= last:
        price = tape.quote(security, day, Phase.NIGHT).price
        paid = sum(action.worth for action in endings if action.day == day)
        if price and abs(Fraction(paid) / price - 1) >= SUSPICIOUS_MOVE:
            yield day, f"was taken over or closed at {price_text(paid)}, after {price_text(price)}"


def _windfalls(competition: Competition) -> Iterator[Flag]:
    """Teams with most of their gain from one security on one suspicious day."""
    if (last := rankings.last_close(competition)) is None:
        return
    winners = rankings.official_ranks(competition).filter(equity__gt=competition.starting_cash)
    gains = {team: equity - competition.starting_cash for team, equity in winners.values_list("team", "equity")}
    traded = {security for security in _entries(competition).values_list("security", flat=True).distinct() if security}
    tape = competition.view(competition.now).tape(competition.starts_on, traded)
    days = {
        security: found
        for security in traded
        if (found := list(_suspicious_days(tape, security, competition.starts_on, last)))
    }
    history: dict[tuple[int, int], list[Any]] = defaultdict(list)
    rows = _entries(competition).filter(security__in=days).exclude(kind="mark")
    for team, security, *entry in rows.values_list("team", "security", "day", "kind", "quantity", "price", "cash"):
        if team in gains:
            history[team, security].append(entry)
    for (team, security), entries in history.items():
        for day, evidence in days[security]:
            held = sum(quantity for when, _, quantity, _, _ in entries if when < day)
            made = -value_of(held, tape.quote(security, day, Phase.NIGHT).price)
            for _, kind, quantity, price, cash in (entry for entry in entries if entry[0] == day):
                held += quantity
                made += cash if kind in ("dividend", "split") else -value_of(quantity, price or 0)
            made += value_of(held, tape.quote(security, day, Phase.CLOSED).price)
            if 2 * made > gains[team] and not tape.listings[security].is_bond:
                symbol = tape.quote(security, day, Phase.CLOSED).listing.symbol
                text = f"It made {money_text(made)} on {day} from {symbol}, which {evidence}. "
                text += f"Its whole gain is {money_text(gains[team])}."
                yield Flag(team_id=team, kind=Flag.Kind.WINDFALL, key=f"{security} {day}", evidence=text)


def _large_orders(competition: Competition) -> Iterator[Flag]:
    volume = DailyPrice.objects.filter(security=OuterRef("security"), day=OuterRef("day"), volume__gt=0).values(
        "volume"
    )
    fills = _entries(competition).filter(order__isnull=False, day__lte=rankings.last_close(competition) or date.min)
    large = fills.annotate(size=Abs("quantity"), volume=Subquery(volume)).filter(
        volume__lte=F("size") * SHARE_OF_VOLUME
    )
    for team, order, kind, size, symbol, day, traded in large.values_list(
        "team", "order", "kind", "size", "order__symbol", "day", "volume"
    ):
        text = f"Its order to {kind} {size:,} {symbol} on {day} was {size / traded:.0%} "
        text += f"of the {traded:,} shares traded that day."
        yield Flag(team_id=team, kind=Flag.Kind.VOLUME, key=str(order), evidence=text)


def _copying(competition: Competition) -> Iterator[Flag]:
    """Teams that share four fifths of their trades: the same security, side and day."""
    trades: dict[int, set[Trade]] = defaultdict(set)
    chosen = _entries(competition).filter(order__forced=False)
    for team, security, kind, day in chosen.values_list("team", "security", "kind", "day"):
        trades[team].add((security, kind, day))
    popularity = Counter(trade for own in trades.values() for trade in own)
    # Two teams that alike must share one of their rarest few trades, so only those are compared.
    sharing: dict[Trade, list[int]] = defaultdict(list)
    twins: dict[int, tuple[int, int]] = {}
    for team, own in sorted(trades.items()):
        if len(own) >= FEWEST_TRADES:
            rarest = sorted(own, key=lambda trade: (popularity[trade], trade))
            for trade in rarest[: len(own) - ceil(ALIKE * len(own)) + 1]:
                for other in sharing[trade][-MOST_COMPARED:]:
                    if (same := len(own & trades[other])) >= ALIKE * len(own | trades[other]):
                        twins.setdefault(team, (other, same))
                        twins.setdefault(other, (team, same))
                        break
                sharing[trade].append(team)
    for team, (other, same) in twins.items():
        text = f"{same} of its {len(trades[team])} trades match those of team number {other}: "
        text += "the same security, side and day."
        yield Flag(team_id=team, kind=Flag.Kind.COPYING, key=str(other), evidence=text)
