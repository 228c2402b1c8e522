"""The steps of a month, in order."""

from collections.abc import Callable
from itertools import chain
from typing import NamedTuple

from games.engine.words import Words
from games.engine.words import gettext as _
from games.rules.venture import bank, challenge, closing, customers, expansion, upkeep
from games.rules.venture.decisions import DECISIONS
from games.rules.venture.state import State


class Step(NamedTuple):
    """`begin` may ask some seats a question. `finish` follows once they have answered, or at once if it asked none."""

    name: str
    label: Words
    begin: Callable[[State], None]
    finish: Callable[[State], None] | None = None


class Week(NamedTuple):
    label: Words
    steps: list[Step]


def _decision(name: str, label: Words) -> Step:
    return Step(name, label, DECISIONS[name].ask, DECISIONS[name].carry_out)


CHALLENGE = Step("challenge", _("Challenge"), challenge.ask, challenge.pay_winners)
CUSTOMERS = Step("customers", _("Customers"), customers.take_orders, customers.fill_orders)
WEEKS = [
    Week(
        _("Week 1"),
        [
            _decision("marketing", _("Marketing")),
            CHALLENGE,
            CUSTOMERS,
        ],
    ),
    Week(
        _("Week 2"),
        [
            Step("payroll", _("Payroll"), upkeep.pay_wages),
            Step("loyalty", _("Loyalty"), upkeep.earn_loyalty),
            CHALLENGE,
            CUSTOMERS,
        ],
    ),
    Week(
        _("Week 3"),
        [
            Step("loan", _("Loan"), bank.collect_on_loans, bank.take_repayments),
            Step("service", _("Service"), upkeep.earn_service_fees),
            CHALLENGE,
            CUSTOMERS,
        ],
    ),
    Week(
        _("Week 4"),
        [
            _decision("staffing", _("Staffing")),
            CHALLENGE,
            CUSTOMERS,
        ],
    ),
    Week(
        _("Close"),
        [
            Step("expiry", _("Expiry"), upkeep.expire_stock),
            Step("brand", _("Brand"), upkeep.fade_brands),
            Step("tax", _("Tax"), upkeep.pay_tax),
            Step("worksheet", _("Worksheet"), closing.set_worksheets),
            Step("success", _("Success"), closing.announce_scores, closing.count_votes),
        ],
    ),
    Week(
        _("Get ready"),
        [
            Step("expand", _("Expand"), expansion.ask, expansion.open_businesses),
            _decision("restock", _("Restock")),
            _decision("quality", _("Quality")),
            _decision("price", _("Price")),
        ],
    ),
]
STEPS = list(chain.from_iterable(week.steps for week in WEEKS))
OPENING_STEP = len(STEPS) - 1  # a game begins by setting prices


def begin_step(game: State) -> None:
    STEPS[game.step_of_month].begin(game)
    if not game.over and not game.waiting():
        finish_step(game)


def finish_step(game: State) -> None:
    """Carry out the answers, if there were any, and put them away."""
    step = STEPS[game.step_of_month]
    if step.finish:
        step.finish(game)
    game.ask([])
