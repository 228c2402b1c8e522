"""What anyone may be shown of a game: the class beside the rival, where its history is from, and its offers."""

from collections.abc import Collection
from statistics import median
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.rules.long_run import view
from games.rules.long_run.books import RIVAL, column_of
from games.rules.long_run.cents import dollars
from games.rules.long_run.game import LongRun
from games.rules.long_run.stories import OFFERS, TooGood
from games.rules.long_run.year import YEARLY_PAY
from smg.common.charts import Band, growth_chart

# With fewer players than this, the room could tell whose money each line is, and so what they chose.
FEWEST_TO_HIDE_AMONG = 5


class Spread(NamedTuple):
    """First-year dollars at the start and after each year. The class's lists are empty if it is not shown."""

    rival: list[int]
    lowest: list[int]
    middle: list[int]
    highest: list[int]
    is_withheld: bool
    chart: SafeString


class Source(NamedTuple):
    is_simulated: bool
    real_run: view.RealRun | None  # None until the game is over


def spread_of(game: LongRun, seats: Collection[int]) -> Spread:
    """The spread of these seats. While the game goes on, that of only a few is withheld."""
    is_withheld = not game.over and len(seats) < FEWEST_TO_HIDE_AMONG
    by_seat = [] if is_withheld else [dollars_by_year(game, column_of(seat)) for seat in seats]
    by_year = list(zip(*by_seat, strict=True))

    rival = dollars_by_year(game, RIVAL)
    lowest = [min(scores) for scores in by_year]
    middle = [round(median(scores)) for scores in by_year]
    highest = [max(scores) for scores in by_year]
    if by_seat:
        label = _("The class's money and the rival's, year by year")
        chart = growth_chart({"rival": rival, "middle": middle}, game.years, label, Band(lowest, highest))
    else:
        label = _("The rival's money, year by year")
        chart = growth_chart({"rival": rival}, game.years, label, reaching=dollars(YEARLY_PAY))
    return Spread(rival, lowest, middle, highest, is_withheld and bool(game.books.past), chart)


def source_of(game: LongRun) -> Source:
    room_sees = game.view(None)
    return Source(room_sees["simulated"], room_sees["real_run"])


def offers_in(game: LongRun) -> list[TooGood]:
    """Those of the years that were played."""
    return [OFFERS[card.offer] for card in game.books.past if card.offer is not None]


def dollars_by_year(game: LongRun, column: int) -> list[int]:
    return [dollars(score) for score in view.own(game.books, column).scores]
