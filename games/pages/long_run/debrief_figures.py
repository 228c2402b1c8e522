"""One seat's result, as the bars of its debrief."""

from decimal import Decimal

from django.utils.translation import gettext as _

from games.pages.long_run.bars import Bar, Row, bars
from games.pages.long_run.dashboard_figures import in_dollars
from games.pages.wording import words
from games.rules.long_run.debrief import Result, SeatResult


def exact_dollars(cents: int) -> Decimal:
    return Decimal(cents).scaleb(-2)


def to_the_cent(cents: int) -> str:
    sign = "−" if cents < 0 else ""
    return f"{sign}${exact_dollars(abs(cents)):,}"


def part_names() -> list[str]:
    """In the order of a `Split`."""
    return [_("Money put in"), _("Growth"), _("Fees"), _("Tax"), _("Card interest"), _("Surprises"), _("Inflation")]


def split_bars(result: SeatResult) -> list[Bar]:
    """Each part starts where the last one ended, and so they arrive at the score."""
    rows = []
    so_far = 0
    for name, cents, note in zip(part_names(), result.split, _part_notes(result), strict=True):
        style = "loss" if cents < 0 else "gain"
        rows.append(Row(name, to_the_cent(cents), so_far + cents, so_far, style, note if cents else ""))
        so_far += cents
    return bars([*rows, Row(_("Your result"), to_the_cent(result.score), result.score, style="total")])


def _part_notes(result: SeatResult) -> list[str]:
    split = result.split
    put_in = _("What you saved from your pay.")
    if result.match:
        put_in = _("What you saved, with {match} from your employer.").format(match=in_dollars(result.match))
    return [
        put_in,
        _("What your investments lost.") if split.growth < 0 else _("What your money earned by itself."),
        _("What the funds charged you, a little each year."),
        _("What went to the government."),
        _("What you paid for owing money."),
        _("Bills that you did not plan for, less gifts.") if split.surprises < 0 else _("Gifts, less surprise bills."),
        (
            _("Prices went up, so each dollar buys less than it did at the start.")
            if split.inflation < 0
            else _("Prices went down, so each dollar buys more than it did at the start.")
        ),
    ]


def costly_bars(result: SeatResult) -> list[Bar]:
    return bars([Row(words(move.words), in_dollars(move.cost), move.cost, style="loss") for move in result.costliest])


def lives_bars(result: SeatResult, rival: Result) -> list[Bar]:
    """The seat and the rival, in the life that they played, a usual one and a bad one."""
    usual = _("Half of the lives ended with more, and half with less.")
    bad = _("One life in ten ended with this much or less.")
    return bars(
        [
            _row(_("You, in this life"), result.score),
            _row(_("The rival"), rival.score, "rival"),
            _row(_("You, in a middle life"), result.lives.middle),
            _row(_("The rival"), rival.lives.middle, "rival", usual),
            _row(_("You, in an unlucky life"), result.lives.worst_tenth),
            _row(_("The rival"), rival.lives.worst_tenth, "rival", bad),
        ]
    )


def first_time_bars(first_score: int, score: int) -> list[Bar]:
    return bars([_row(_("The first time"), first_score, "rival"), _row(_("This time"), score)])


def _row(label: str, cents: int, style: str = "", note: str = "") -> Row:
    return Row(label, in_dollars(cents), cents, style=style, note=note)
