"""The dice that decide whether each stake is stuck, lost or returned with its profit."""

from typing import NamedTuple

from games.engine.money import BANK
from games.engine.words import Seat, Words
from games.engine.words import gettext as _
from games.rules.holding.cards import COMPANIES, CRIMES, EVENTS, INVESTMENTS, SPECULATIONS, thousands
from games.rules.holding.firm import Firm
from games.rules.holding.state import Result, State, Throw

CROWDING = 10  # points of profit lost for each rival with as large a stake
SHARED = ""  # the name of the one throw that decides everything, when the dice are shared


class Terms(NamedTuple):
    """An investment's three numbers."""

    stick: int
    risk: int
    profit: int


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


def _results(game: State, firm: Firm) -> dict[str, Result]:
    return {key: _result(game, firm, key) for key in firm.stakes}


def _result(game: State, firm: Firm, key: str) -> Result:
    stake = firm.stakes[key]
    now = terms(key, game.events)
    throw = game.thrown[SHARED if game.rules.dice == "shared" else INVESTMENTS[key].group]
    if throw.stick < now.stick:
        return Result(stake, back=None)
    if throw.risk < now.risk:
        return Result(stake, back=0)

    if key in SPECULATIONS:
        profit = now.profit - CROWDING * _rivals_with_as_much(game, firm, key)
    else:
        profit = now.profit + profit_from_crimes(firm, key)
    return Result(stake, back=stake + stake * max(profit, 0) // 100)


def _rivals_with_as_much(game: State, firm: Firm, key: str) -> int:
    return sum(1 for rival in game.firms if rival is not firm and rival.stakes.get(key, 0) >= firm.stakes[key])


def _pay_out(game: State, seat: int) -> None:
    """Every stake that is not stuck leaves the board, and every company pays its dividend."""
    firm = game.firms[seat]
    gain = sum(COMPANIES[company].dividend for company in firm.companies)
    for key, result in game.results[seat].items():
        if result.back is not None:
            del firm.stakes[key]
            game.cash[seat] += result.stake
            gain += result.back - result.stake

    game.cash.pay(BANK, seat, gain)
    game.say(_report(Seat(seat), gain, stuck=firm.staked))


def _report(seat: Seat, gain: int, stuck: int) -> Words:
    amount = thousands(abs(gain))
    if stuck and gain < 0:
        return _("{seat} loses {amount}, with {stuck} stuck.", seat=seat, amount=amount, stuck=thousands(stuck))
    if stuck:
        return _("{seat} makes {amount}, with {stuck} stuck.", seat=seat, amount=amount, stuck=thousands(stuck))
    if gain < 0:
        return _("{seat} loses {amount}.", seat=seat, amount=amount)
    return _("{seat} makes {amount}.", seat=seat, amount=amount)
