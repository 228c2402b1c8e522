"""What a student holds and can choose, and what they have chosen."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.engine.game import View
from games.engine.moves import Argument
from games.pages.long_run.dashboard_figures import change, in_dollars
from games.pages.wording import words
from games.rules.long_run.cents import PERCENT
from games.rules.long_run.plans import EVERYTHING, NOTHING, Plan
from games.rules.long_run.view import Investment, Own

STAKES = (10, 25, 50, 100)  # in percent
WITHDRAWALS = (25, 50, 100)


@dataclass(frozen=True)
class Row:
    """One open investment."""

    key: str
    name: str
    card: str
    is_new: bool
    held: str  # in both accounts
    last_turn: str  # empty if it has no last turn to show
    percent: str  # of new money


@dataclass(frozen=True)
class Share:
    """Part of an account, which one option would move."""

    percent: str
    amount: str
    is_picked: bool


@dataclass(frozen=True)
class Choices:
    """Amounts are in today's dollars. One that is nothing is empty, and so is a list with nothing to choose from."""

    pay: str
    rows: list[Row]
    movable: list[Row]
    sell: Argument
    can_get_out: bool  # whether anything is held outside Savings
    debt: str
    can_sell: bool
    is_clearing: bool
    is_staking: bool
    stakes: list[Share]
    retirement: str
    retire: str  # the percent of new money
    withdrawals: list[Share]


@dataclass(frozen=True)
class Summary:
    """A plan in words."""

    split: str
    extras: list[str]


def choices_of(view: View, draft: Mapping[str, Argument], *, is_choosing: bool) -> Choices:
    """While the seat is choosing, the fields show its draft. Otherwise they show its plan."""
    typed = draft if is_choosing else {}
    own: Own = view["own"]
    plan: Plan = view["chosen"] or own.plan

    rows = []
    movable = []
    for place, investment in enumerate(view["investments"]):
        held = own.held[place] + own.retirement[place]
        percent = typed.get(investment.key, plan.split[place])
        row = _row(investment, held, percent)
        rows.append(row)
        if held:
            movable.append(row)

    ordinary = sum(own.held)
    retirement = sum(own.retirement)
    return Choices(
        pay=in_dollars(view["pay"]),
        rows=rows,
        movable=movable,
        sell=typed.get("sell", "none"),
        can_get_out=any(row.key != "savings" for row in movable),
        debt=in_dollars(own.debt) if own.debt else "",
        can_sell=ordinary > 0,
        is_clearing=typed.get("clear") == "yes",
        is_staking=typed.get("offer") in STAKES,
        stakes=_shares(ordinary, STAKES, typed.get("offer")) if view["pitch"] else [],
        retirement=in_dollars(retirement) if retirement else "",
        retire=str(typed.get("retire", plan.retire)),
        withdrawals=_shares(retirement, WITHDRAWALS, typed.get("withdraw")),
    )


def summary_of(view: View) -> Summary:
    """What the seat has chosen or, until it has, what stands."""
    plan: Plan = view["chosen"] or view["own"].plan
    investments: list[Investment] = view["investments"]
    parts = [
        f"{words(investment.name)} {percent}%"
        for investment, percent in zip(investments, plan.split, strict=False)
        if percent
    ]
    return Summary(" · ".join(parts), _extras(plan, view) if view["chosen"] else [])


def _row(investment: Investment, held: int, percent: Argument) -> Row:
    """A company that has just replaced another has no last turn, and is new too."""
    last_turn = investment.last_turn
    return Row(
        key=investment.key,
        name=words(investment.name),
        card=words(investment.card),
        is_new=investment.is_new or last_turn is None,
        held=in_dollars(held),
        last_turn="" if last_turn is None else change(last_turn),
        percent=str(percent),
    )


def _shares(cents: int, percents: tuple[int, ...], picked: Argument | None) -> list[Share]:
    if not cents:
        return []
    return [Share(str(percent), in_dollars(cents * percent // PERCENT), percent == picked) for percent in percents]


def _extras(plan: Plan, view: View) -> list[str]:
    extras = []
    if plan.retire:
        extras.append(_("{percent}% of new money goes to retirement.").format(percent=plan.retire))
    if plan.withdraw:
        extras.append(_("You take out {percent}% of your retirement account.").format(percent=plan.withdraw))
    if plan.clear:
        extras.append(_("You sell to pay off your card."))
    if plan.offer:
        offer = words(view["pitch"].name)
        sentence = _("You put {percent}% of your money in {offer}.")
        if view["full"]:
            sentence = _("You put {percent}% of your money outside retirement in {offer}.")
        extras.append(sentence.format(percent=plan.offer, offer=offer))
    if plan.sell == EVERYTHING:
        extras.append(_("All that you hold moves into this split."))
    elif plan.sell != NOTHING:
        investment = words(view["investments"][plan.sell].name)
        extras.append(_("What you hold in {investment} moves into this split.").format(investment=investment))
    return extras
