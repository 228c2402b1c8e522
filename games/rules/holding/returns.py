"""The dice that decide whether each stake is stuck, lost or returned with its profit."""

from typing import Literal, NamedTuple

from games.engine.money import BANK
from games.engine.words import Seat, Words, series
from games.engine.words import gettext as _
from games.rules.holding.cards import COMPANIES, CRIMES, EVENTS, INVESTMENTS, thousands
from games.rules.holding.firm import Firm
from games.rules.holding.state import Result, State, Throw

CROWDING = 10  # points of profit lost for each rival with as large a stake
SHARED = ""  # the name of the one throw that decides everything, when the dice are shared

Outcome = Literal["pays", "stuck", "lost"]


class Terms(NamedTuple):
    """An investment's three numbers."""

    stick: int
    risk: int
    profit: int

    def outcome(self, throw: Throw) -> Outcome:
        if throw.stick < self.stick:
            return "stuck"
        return "lost" if throw.risk < self.risk else "pays"


def terms(key: str, events: list[str]) -> Terms:
    """After these events, which add up. Stick and Risk stay within what a die can show."""
    investment = INVESTMENTS[key]
    changes = {"stick": 0, "risk": 0, "profit": 0}
    for event in events:
        if investment.group in EVENTS[event].targets:
            changes[EVENTS[event].changes] += EVENTS[event].by

    return Terms(
        stick=_on_a_die(investment.stick + changes["stick"]),
        risk=_on_a_die(investment.risk + changes["risk"]),
        profit=investment.profit + changes["profit"],
    )


def _on_a_die(number: int) -> int:
    return min(max(number, 1), 6)


def profit_from_crimes(firm: Firm, key: str) -> int:
    return sum(CRIMES[crime].profit for crime in firm.companies.get(key, []))


def crowding(game: State, firm: Firm, key: str) -> int:
    """The points of profit that this firm's stake loses to rivals with as much in the same speculation."""
    rivals = [rival for rival in game.firms if rival is not firm and rival.stakes.get(key, 0) >= firm.stakes[key]]
    return CROWDING * len(rivals)


def payout(game: State, firm: Firm, key: str) -> int:
    """What comes back if this firm's stake pays: the stake and its profit."""
    stake = firm.stakes[key]
    profit = terms(key, game.events).profit + profit_from_crimes(firm, key) - crowding(game, firm, key)
    return stake + stake * max(profit, 0) // 100


def throw_for(game: State, key: str) -> Throw | None:
    """The last dice that were thrown for this investment. Separate dice are thrown only where there are stakes."""
    return game.thrown.get(SHARED) or game.thrown.get(INVESTMENTS[key].group)


def realize(game: State) -> None:
    """Throw the dice and settle every stake. Crowding compares whole stakes, so all are judged before any is paid."""
    _throw(game)
    game.results = [_results(game, firm) for firm in game.firms]
    for seat in game.seats:
        _pay_out(game, seat)


def _throw(game: State) -> None:
    """One pair of dice for everything, or a pair for each speculation and sector that has a stake in it."""
    groups = {SHARED}
    if game.rules.dice == "separate":
        groups = set()
        for firm in game.firms:
            groups.update(INVESTMENTS[key].group for key in firm.stakes)

    game.thrown = {}
    for group in sorted(groups):
        game.thrown[group] = Throw(stick=game.dice.roll(), risk=game.dice.roll())
    if SHARED in game.thrown:
        game.show_dice(None, *game.thrown[SHARED])


def _results(game: State, firm: Firm) -> dict[str, Result]:
    return {key: _result(game, firm, key) for key in firm.stakes}


def _result(game: State, firm: Firm, key: str) -> Result:
    stake = firm.stakes[key]
    throw = game.thrown[SHARED if game.rules.dice == "shared" else INVESTMENTS[key].group]
    match terms(key, game.events).outcome(throw):
        case "stuck":
            return Result(stake, back=None)
        case "lost":
            return Result(stake, back=0)
        case "pays":
            return Result(stake, back=payout(game, firm, key), crowding=crowding(game, firm, key))


def _pay_out(game: State, seat: int) -> None:
    """Every stake that is not stuck leaves the board, and every company pays its dividend."""
    firm = game.firms[seat]
    had = game.cash[seat] + firm.staked
    dividends = sum(COMPANIES[company].dividend for company in firm.companies)
    profit = 0
    lost = 0
    for key, result in game.results[seat].items():
        if result.back is None:
            continue
        del firm.stakes[key]
        game.cash[seat] += result.stake
        if result.back:
            profit += result.back - result.stake
        else:
            lost += result.stake

    gain = profit + dividends - lost
    game.cash.pay(BANK, seat, gain)

    is_a_windfall = gain >= max(had, game.rules.start_capital)
    tell = game.highlight if is_a_windfall else game.say
    tell(_report(Seat(seat), gain, stuck=firm.staked))
    if game.results[seat] or dividends:
        game.say_to(seat, _own_report(profit, lost, firm.staked, dividends))


def _own_report(profit: int, lost: int, stuck: int, dividends: int) -> Words:
    parts = []
    if profit:
        parts.append(_("{amount} of profit", amount=thousands(profit)))
    if dividends:
        parts.append(_("{amount} in dividends", amount=thousands(dividends)))
    if lost:
        parts.append(_("{amount} lost", amount=thousands(lost)))
    if stuck:
        parts.append(_("{amount} stuck until a later throw", amount=thousands(stuck)))

    if not parts:
        return _("Your money came back, with no profit.")
    return _("Your returns: {parts}.", parts=series(parts))


def _report(seat: Seat, gain: int, stuck: int) -> Words:
    amount = thousands(abs(gain))
    if stuck and gain < 0:
        return _("{seat} loses {amount}, with {stuck} stuck.", seat=seat, amount=amount, stuck=thousands(stuck))
    if stuck:
        return _("{seat} makes {amount}, with {stuck} stuck.", seat=seat, amount=amount, stuck=thousands(stuck))
    if gain < 0:
        return _("{seat} loses {amount}.", seat=seat, amount=amount)
    return _("{seat} makes {amount}.", seat=seat, amount=amount)
