"""What to talk about: the questions that fit every game, and then those that fit this one."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.pages.long_run.spread import offers_in
from games.pages.wording import words
from games.rules.long_run.books import column_of
from games.rules.long_run.debrief import SeatResult
from games.rules.long_run.game import LongRun
from games.rules.long_run.investments import STAR


def questions_about(game: LongRun, results: Sequence[SeatResult]) -> list[str]:
    """For one seat's page or for the class's, given the results that it shows."""
    return [*map(words, game.about.questions), *_fitting(game, results)]


def _fitting(game: LongRun, results: Sequence[SeatResult]) -> Iterator[str]:
    books = game.books
    if any(books.follows_a_crash(turn) for turn in books.turns()):
        yield _("What did you want to do after a crash? What happened next?")
    if books.prices[-1] > books.prices[0]:
        yield _("Prices went up. What did that do to money that sat in Savings?")
    if any(books.plans[:, column_of(result.seat), STAR].any() for result in results):
        yield _("The Star fund charges far more than the Index fund. Look at Fees. Was it worth paying more?")
    if any(result.split.card_interest for result in results):
        yield _("Look at Card interest. What could have kept the bills off the card?")
    if offers := len(offers_in(game)):
        yield ngettext(
            "Which words in the offer were warning signs?", "Which words in the offers were warning signs?", offers
        )
    if len(results) > 1 and any(result.place != result.place_by_middle for result in results):
        yield _("Some players have another place in a middle life. Whose luck made the difference?")
