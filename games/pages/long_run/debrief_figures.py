"""One seat's result, as the bars of its debrief."""

from collections.abc import Callable
from decimal import Decimal

from django.utils.translation import gettext as _

from games.pages.long_run.bars import Bar, Line, Row, bars
from games.pages.long_run.dashboard_figures import in_dollars
from games.pages.wording import words
from games.rules.long_run.debrief import Debrief, Result, SeatResult, Split
from games.rules.long_run.year import YEARLY_PAY


def exact_dollars(cents: int) -> Decimal:
    return Decimal(cents).scaleb(-2)


def to_the_cent(cents: int) -> str:
    sign = "−" if cents < 0 else ""
    return f"{sign}${exact_dollars(abs(cents)):,}"


def part_names() -> list[str]:
    """In the order of a `Split`."""
    return [_("Money put in"), _("Growth"), _("Fees"), _("Tax"), _("Card interest"), _("Surprises"), _("Inflation")]


def split_bars(result: SeatResult, debrief: Debrief) -> list[Bar]:
    """Each part starts where the last one ended. They arrive at the board's last figure, and then at the score."""
    notes = _part_notes(result.split, debrief.years)
    lines = lines_within(result.split, result.match, result.offers, debrief.gifts, to_the_cent)
    rows = []
    so_far = 0
    for name, cents, note, within in zip(part_names(), result.split, notes, lines, strict=True):
        style = "loss" if cents < 0 else "gain"
        rows.append(Row(name, to_the_cent(cents), so_far + cents, so_far, style, note if cents else "", within))
        so_far += cents

    *before_inflation, inflation = rows
    worth = Row(_("You have, in today's dollars"), to_the_cent(result.worth), result.worth, style="subtotal")
    score = Row(_("Your score"), to_the_cent(result.score), result.score, style="total")
    return bars([*before_inflation, worth, inflation, score])


def lines_within(split: Split, match: int, offers: int, gifts: int, write: Callable[[int], str]) -> list[list[Line]]:
    """For each part of the split, what it is made of, if that is more than one thing."""
    put_in = [Line(_("From pay"), write(split.put_in - match)), Line(_("From the employer"), write(match))]
    growth = [Line(_("Investments"), write(split.growth - offers)), Line(_("Too-good offers"), write(offers))]
    bills = split.surprises - gifts
    surprises = [Line(_("Bills"), write(bills)), Line(_("Gifts"), write(gifts))]
    return [put_in if match else [], growth if offers else [], [], [], [], surprises if bills and gifts else [], []]


def _part_notes(split: Split, years: int) -> list[str]:
    return [
        _pay_note(years, prices_changed=bool(split.inflation)),
        _("What your money lost.") if split.growth < 0 else _("What your money earned."),
        _("What the funds charged you, a little each year."),
        _("What went to the government."),
        _("What you paid for owing money."),
        _("What surprises cost you.") if split.surprises < 0 else _("What surprises gave you."),
        (
            _("Prices went up, so each dollar buys less than it did at the start.")
            if split.inflation * (sum(split) - split.inflation) < 0
            else _("Prices went down, so each dollar buys more than it did at the start.")
        ),
    ]


def _pay_note(years: int, *, prices_changed: bool) -> str:
    if prices_changed and years > 1:
        sentence = _("Your pay started at {pay} a year, and kept up with prices. In first-year dollars it was {total}.")
    else:
        sentence = _("Your pay was {pay} a year.")
    return sentence.format(pay=in_dollars(YEARLY_PAY), total=in_dollars(years * YEARLY_PAY))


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


def _row(label: str, cents: int, style: str = "", note: str = "") -> Row:
    return Row(label, in_dollars(cents), cents, style=style, note=note)
