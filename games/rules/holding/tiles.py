"""Each investment as the board shows it: its odds, the stakes in it, and what the dice did to them."""

from functools import cache
from typing import NamedTuple

from games.engine.words import Words
from games.engine.words import gettext as _
from games.rules.holding import returns
from games.rules.holding.cards import INVESTMENTS, Investment, thousands
from games.rules.holding.firm import Firm
from games.rules.holding.returns import Outcome
from games.rules.holding.state import State, Throw

OUTCOME_NAMES = {"pays": _("Pays"), "stuck": _("Stuck"), "lost": _("Fails")}


class Odds(NamedTuple):
    """The chances of each way that a stake can turn out, in whole percent that add up to 100."""

    pays: int
    stuck: int
    lost: int

    @property
    def not_lost(self) -> int:
        return self.pays + self.stuck

    @property
    def description(self) -> Words:
        return _("Pays {pays}% · sticks {stuck}% · lost {lost}%", pays=self.pays, stuck=self.stuck, lost=self.lost)


@cache
def odds(stick: int, risk: int) -> Odds:
    faces_that_stick = stick - 1
    faces_that_lose = risk - 1
    stuck = round(100 * faces_that_stick / 6)
    lost = round(100 * (6 - faces_that_stick) * faces_that_lose / 36)
    return Odds(pays=100 - stuck - lost, stuck=stuck, lost=lost)


class Stake(NamedTuple):
    """One seat's money in an investment."""

    seat: int
    amount: int
    gain: int | None = None  # once this round's dice have returned it or lost it


class Tile(NamedTuple):
    """One investment, after this round's events and any crimes."""

    investment: Investment
    stick: int
    risk: int
    profit: int
    odds: Odds
    changed: bool  # by an event
    stakes: list[Stake]
    throw: Throw | None  # this round's, once the dice have been thrown
    outcome: Outcome | None
    mine: Words  # how the viewer's own money there stands
    cut: Words  # why it made less than the profit shown, if it did

    @property
    def dice_needed(self) -> Words:
        return _("Stick {stick}, Risk {risk}", stick=self.stick, risk=self.risk)

    @property
    def outcome_name(self) -> Words:
        return OUTCOME_NAMES[self.outcome] if self.outcome else ""


def tiles(game: State, seat: int | None) -> list[Tile]:
    """The speculations, and this seat's companies."""
    own = Firm() if seat is None else game.firms[seat]
    stakes = _stakes(game)
    return [_tile(game, key, seat, own, stakes.get(key, [])) for key in own.investments]


def _stakes(game: State) -> dict[str, list[Stake]]:
    """By investment: those still on the board, and those that this round's dice have settled."""
    stakes: dict[str, list[Stake]] = {}
    for seat, firm in enumerate(game.firms):
        for key, amount in firm.stakes.items():
            stakes.setdefault(key, []).append(Stake(seat, amount))
        if not game.dice_have_fallen:
            continue
        for key, result in game.results[seat].items():
            if result.back is not None:
                stakes.setdefault(key, []).append(Stake(seat, result.stake, gain=result.back - result.stake))
    return stakes


def _tile(game: State, key: str, seat: int | None, own: Firm, stakes: list[Stake]) -> Tile:
    investment = INVESTMENTS[key]
    now = returns.terms(key, game.events)
    throw = returns.throw_for(game, key) if game.dice_have_fallen else None
    profit = max(now.profit + returns.profit_from_crimes(own, key), 0)
    return Tile(
        investment=investment,
        stick=now.stick,
        risk=now.risk,
        profit=profit,
        odds=odds(now.stick, now.risk),
        changed=now != (investment.stick, investment.risk, investment.profit),
        stakes=stakes,
        throw=throw,
        outcome=now.outcome(throw) if throw else None,
        mine="" if seat is None else _own_money(game, key, seat, stakes),
        cut="" if seat is None else _cut_for_crowding(game, key, seat, profit),
    )


def _cut_for_crowding(game: State, key: str, seat: int, profit: int) -> Words:
    result = game.results[seat].get(key) if game.dice_have_fallen else None
    if result is None or not result.crowding or not profit:
        return ""
    return _("Crowded: cut to +{profit}%", profit=max(profit - result.crowding, 0))


def _own_money(game: State, key: str, seat: int, stakes: list[Stake]) -> Words:
    if game.phase == "invest":
        orders = game.sealed.own(seat) or {}
        return _("You put in {amount}", amount=thousands(orders[key])) if key in orders else ""

    stake = next((stake for stake in stakes if stake.seat == seat), None)
    if stake is None:
        return ""
    if game.phase == "cards":
        return _at_stake(game, game.firms[seat], key)
    if stake.gain is None:
        return _("{amount} stuck", amount=thousands(stake.amount))
    if stake.gain < 0:
        return _("You lost {amount}", amount=thousands(stake.amount))
    if stake.gain == 0:
        return _("Back, no profit")
    return _("You made {amount}", amount=thousands(stake.gain))


def _at_stake(game: State, firm: Firm, key: str) -> Words:
    stake = thousands(firm.stakes[key])
    payout = thousands(returns.payout(game, firm, key))
    if returns.crowding(game, firm, key):
        return _("Crowded: {stake} could be {payout}", stake=stake, payout=payout)
    return _("{stake} could be {payout}", stake=stake, payout=payout)
