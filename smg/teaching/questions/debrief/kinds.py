"""The kinds of question about a student's own game of Long Run."""

from django.utils.translation import gettext_lazy as _

from smg.teaching.questions.debrief import choices, luck, split
from smg.teaching.questions.kind import Kind

NO_GAME = _("You had no finished game of Long Run with these numbers.")

FROM_A_DEBRIEF = [
    Kind(
        name="game_growth",
        title=_("Long Run: growth, and money put in"),
        figures=split.GameGrowth,
        standard="8-7",
        lowest_grade=4,
        needs=NO_GAME,
    ),
    Kind(
        name="game_inflation",
        title=_("Long Run: what inflation took"),
        figures=split.GameInflation,
        standard="12-4",
        lowest_grade=4,
        needs=NO_GAME,
    ),
    Kind(
        name="game_costs",
        title=_("Long Run: the growth left after fees, tax and interest"),
        figures=split.GameCosts,
        standard="12-8",
        lowest_grade=6,
        needs=NO_GAME,
    ),
    Kind(
        name="game_costly_move",
        title=_("Long Run: what a move cost"),
        figures=choices.GameCostlyMove,
        standard="12-6",
        lowest_grade=6,
        needs=NO_GAME,
    ),
    Kind(
        name="game_versus_rival",
        title=_("Long Run: bad luck, beside the rival's"),
        figures=choices.GameVersusRival,
        standard="12-6",
        lowest_grade=4,
        needs=NO_GAME,
    ),
    Kind(
        name="game_luck",
        title=_("Long Run: what the middle life says about luck"),
        figures=luck.GameLuck,
        standard="12-6",
        lowest_grade=4,
        needs=NO_GAME,
    ),
]
