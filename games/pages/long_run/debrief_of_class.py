"""The class's debrief, for the teacher to project: who won, who had the best plan, and what choices cost."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.lessons import long_run, results
from games.lessons.models import Table
from games.pages.drawing import seats_at
from games.pages.long_run.bars import Bar, Row, bars
from games.pages.long_run.dashboard_figures import in_dollars
from games.pages.long_run.debrief_figures import lines_within, part_names
from games.pages.long_run.debrief_questions import questions_about
from games.pages.long_run.spread import offers_in, source_of, spread_of
from games.pages.standings import credited_standings
from games.rules.long_run.costly import CostlyMove
from games.rules.long_run.debrief import Debrief, SeatResult, Split

LEADERS_SHOWN = 5  # The room is not shown who came last.
MOVERS_SHOWN = 2
KINDS = {
    "savings": gettext_lazy("Staying in Savings"),
    "late": gettext_lazy("Starting late"),
    "missed": gettext_lazy("Missing a turn with money on the card"),
    "kept": gettext_lazy("Keeping a split unlike the rival's"),
    "split": gettext_lazy("Changing the split"),
    "sell": gettext_lazy("Moving money around"),
    "offer": gettext_lazy("Taking an offer"),
    "card": gettext_lazy("Leaving the card unpaid"),
    "clear": gettext_lazy("Selling to pay the card"),
    "match": gettext_lazy("Passing up the employer's money"),
    "retire": gettext_lazy("Changing the share for retirement"),
    "withdraw": gettext_lazy("Taking retirement money early"),
}


class Entrant(NamedTuple):
    name: str
    result: SeatResult

    @property
    def rise(self) -> int:
        """How many places higher it is in the other lives. Below zero, it has dropped."""
        return self.result.place - self.result.place_by_middle


def class_debrief(request: HttpRequest, table: Table, debrief: Debrief) -> HttpResponse:
    game = long_run.game_at(table)
    places = results.places_at(table, game)
    standings = credited_standings(seats_at(table), game, Counter(table.log.values_list("seat", "by")))
    players = [Entrant(standings[seat].name, debrief.seats[seat]) for seat in places]
    players.sort(key=lambda player: player.result.place)
    played = [player.result for player in players]
    by_rise = sorted(players, key=lambda player: player.rise)

    context = {
        "lesson": table.lesson,
        "about": table.lesson.about,
        "table": table,
        "other_tables": table.lesson.tables.started().exclude(pk=table.pk),
        "is_facilitator": True,
        "debrief": debrief,
        "offers": offers_in(game),
        "source": source_of(game),
        "spread": spread_of(game, places),
        "players": players,
        "others": [standing.seat for standing in standings if standing.seat.index not in places],
        "best_in_this_life": players[:LEADERS_SHOWN],
        "best_in_other_lives": sorted(players, key=lambda player: player.result.place_by_middle)[:LEADERS_SHOWN],
        "dropped": [player for player in by_rise[:MOVERS_SHOWN] if player.rise < 0],
        "rose": [player for player in by_rise[::-1][:MOVERS_SHOWN] if player.rise > 0],
        "beat_the_rival": sum(result.score > debrief.rival.score for result in played),
        "usually_beat_the_rival": sum(result.lives.middle > debrief.rival.lives.middle for result in played),
        "costs": _costs_by_kind(played),
        "average_split": _average_split(played, debrief.gifts) if played else [],
        "questions": questions_about(game, played),
    }
    return render(request, "long_run/debrief/class.html", context)


def _costs_by_kind(played: Sequence[SeatResult]) -> list[Bar]:
    """Each kind of move that is among someone's costliest, by what it cost the class in all."""
    costs: dict[str, Counter[int]] = defaultdict(Counter)  # by seat
    for result in played:
        for move in result.costliest:
            costs[_kind_of(move)][result.seat] += move.cost

    rows = []
    for kind, by_seat in costs.items():
        total = by_seat.total()
        players = len(by_seat)
        sentence = ngettext("{players} player", "{players} players, about {each} each", players)
        note = sentence.format(players=players, each=in_dollars(total // players))
        rows.append(Row(kind, in_dollars(total), total, style="loss", note=note))
    return bars(sorted(rows, key=lambda row: row.end, reverse=True))


def _kind_of(move: CostlyMove) -> str:
    return _("Moving money just after a crash") if move.kind == "sell" and move.after_crash else str(KINDS[move.kind])


def _average_split(played: Sequence[SeatResult], gifts: int) -> list[Bar]:
    split = Split(*map(_average, zip(*(result.split for result in played), strict=True)))
    match = _average([result.match for result in played])
    offers = _average([result.offers for result in played])
    lines = lines_within(split, match, offers, gifts, in_dollars)
    return bars(
        [
            Row(name, in_dollars(cents), cents, style="loss" if cents < 0 else "gain", lines=within)
            for name, cents, within in zip(part_names(), split, lines, strict=True)
        ]
    )


def _average(amounts: Sequence[int]) -> int:
    return sum(amounts) // len(amounts)
