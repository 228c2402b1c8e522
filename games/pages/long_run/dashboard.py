"""The top of a student's page: what they have, and how it has grown beside the rival's."""

from dataclasses import dataclass
from math import ceil

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engine.game import View
from games.lessons import practicing
from games.lessons.models import Lesson
from games.pages.long_run.dashboard_figures import in_dollars, whole_percent
from games.rules.long_run.cents import MILLION, WHOLE, dollars
from games.rules.long_run.view import Own
from games.rules.long_run.year import YEARLY_PAY
from smg.common.charts import growth_chart

DECADE = 10  # The chart's axis grows by this much at a time, so that the first years are not a sliver.


@dataclass(frozen=True)
class Wealth:
    worth: str  # in today's dollars
    price_change: int  # since the first year, in percent
    years_left: int
    # These are in first-year dollars.
    score: str
    rivals_score: str
    first_try: str  # the score after as many years of the game that is being replayed, or empty
    pay_so_far: str
    chart: SafeString


def wealth_of(view: View, lesson: Lesson) -> Wealth:
    own: Own = view["own"]
    rival: Own = view["rival"]
    first_try = _first_try(lesson)[: view["year"] + 1]
    return Wealth(
        worth=in_dollars(own.worth),
        price_change=_price_change(view["prices"]),
        years_left=view["years"] - view["year"],
        score=in_dollars(own.score),
        rivals_score=in_dollars(rival.score),
        first_try=in_dollars(first_try[-1]) if first_try else "",
        pay_so_far=in_dollars(view["year"] * YEARLY_PAY),
        chart=_chart(own, rival, first_try, view["year"]),
    )


def _first_try(lesson: Lesson) -> list[int]:
    """Its scores, year by year. Only a replay asks the database, and that is played alone."""
    first_time = practicing.first_time(lesson) if lesson.replay_of_id else None
    if first_time is None:
        return []
    own: Own = first_time.game.view(first_time.seat)["own"]
    return own.scores


def _price_change(prices: int) -> int:
    """Real years can make prices fall."""
    basis_points = (prices - MILLION) * WHOLE // MILLION
    percent = whole_percent(basis_points)
    return percent if basis_points > 0 else -percent


def _chart(own: Own, rival: Own, first_try: list[int], years: int) -> SafeString:
    lines = {
        "you": [dollars(score) for score in own.scores],
        "rival": [dollars(score) for score in rival.scores],
        "pay": [year * dollars(YEARLY_PAY) for year in range(years + 1)],
    }
    if first_try:
        lines["first-try"] = [dollars(score) for score in first_try]
    best = max(own.scores)
    label = _(
        "Your score and the rival's, year by year. After year {year} yours is {score} and the rival's is {rivals}. "
        "Yours was highest in year {best_year}, at {best}."
    ).format(
        year=years,
        score=in_dollars(own.score),
        rivals=in_dollars(rival.score),
        best_year=own.scores.index(best),
        best=in_dollars(best),
    )
    return growth_chart(lines, DECADE * ceil(years / DECADE), label)
