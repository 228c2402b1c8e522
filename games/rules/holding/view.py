"""What a seat sees, for the board's template and for the bot. Only the deck, sealed answers and offers are hidden."""

from typing import NamedTuple

from games.engine.loans import Loan
from games.engine.money import BANK
from games.engine.words import Words, series
from games.engine.words import gettext as _
from games.rules.holding import deals, returns
from games.rules.holding.cards import (
    CARDS,
    COMPANIES,
    CRIMES,
    EVENTS,
    INVESTMENTS,
    Card,
    Company,
    Crime,
    Event,
    Investment,
    thousands,
)
from games.rules.holding.firm import Firm
from games.rules.holding.state import Result, State, Throw

PHASE_NAMES = {"invest": _("Investing"), "cards": _("Playing cards"), "deals": _("Making deals"), "pay": _("Pay day")}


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


class Stake(NamedTuple):
    seat: int
    amount: int


class Tile(NamedTuple):
    """One investment, after this round's events and any crimes."""

    investment: Investment
    stick: int
    risk: int
    profit: int
    odds: Odds
    changed: bool  # by an event
    stakes: list[Stake]
    result: Words  # of the viewer's stake at the last throw

    @property
    def dice_needed(self) -> Words:
        return _("Stick {stick}, Risk {risk}", stick=self.stick, risk=self.risk)


class OwnedCompany(NamedTuple):
    company: Company
    crimes: Words  # their names


class FirmRow(NamedTuple):
    seat: int
    last_paid: int
    staked: int
    companies: list[OwnedCompany]
    hand: list[Card]
    open_to_deals: bool  # with the viewer, now

    @property
    def company_names(self) -> dict[str, str]:
        """By key."""
        return {owned.company.key: owned.company.name for owned in self.companies}


class Board(NamedTuple):
    tiles: list[Tile]  # the speculations, and the viewer's companies
    firms: list[FirmRow]
    own: FirmRow | None
    cash: list[int]
    cash_word: Words
    capital: int  # the viewer's
    orders_again: dict[str, int]  # the viewer's last split, for that capital
    least_payment: int
    most_payment: int
    events: list[Event]
    thrown: dict[str, Throw]
    lot: Company | Crime | None
    loans: list[Loan]
    loan_rounds: range
    rounds_left: int  # counting this one
    phase_name: Words
    progress: Words


def board(game: State, seat: int | None) -> Board:
    """For this seat, or with None for the whole room."""
    own = Firm() if seat is None else game.firms[seat]
    capital = 0 if seat is None else game.cash[seat]
    results = {} if seat is None else game.results[seat]
    firms = [_firm_row(game, other, viewer=seat) for other in game.seats]

    return Board(
        tiles=[_tile(game, key, own, results.get(key)) for key in own.investments],
        firms=firms,
        own=None if seat is None else firms[seat],
        cash=game.cash[:BANK],
        cash_word=_("capital"),
        capital=capital,
        orders_again=own.orders_again(capital),
        least_payment=own.least_payment,
        most_payment=own.payments(capital).stop - 1,
        events=[EVENTS[event] for event in game.events],
        thrown=game.thrown,
        lot=game.lots[0].card if game.lots else None,
        loans=game.loans,
        loan_rounds=deals.loan_rounds(game),
        rounds_left=1 if game.time_called else game.rules.max_rounds - game.round + 1,
        phase_name=PHASE_NAMES.get(game.phase, ""),
        progress=_(
            "Round {round} of {rounds} · goal {goal}",
            round=game.round,
            rounds=game.rules.max_rounds,
            goal=thousands(game.options["goal"]),
        ),
    )


def _firm_row(game: State, seat: int, viewer: int | None) -> FirmRow:
    firm = game.firms[seat]
    companies = []
    for company, crimes in firm.companies.items():
        companies.append(OwnedCompany(COMPANIES[company], series(CRIMES[crime].name for crime in crimes)))

    return FirmRow(
        seat=seat,
        last_paid=firm.last_paid,
        staked=firm.staked,
        companies=companies,
        hand=[CARDS[card] for card in firm.hand],
        open_to_deals=game.phase == "deals" and seat != viewer,
    )


def _tile(game: State, key: str, own: Firm, result: Result | None) -> Tile:
    investment = INVESTMENTS[key]
    now = returns.terms(key, game.events)
    return Tile(
        investment=investment,
        stick=now.stick,
        risk=now.risk,
        profit=max(now.profit + returns.profit_from_crimes(own, key), 0),
        odds=_odds(now.stick, now.risk),
        changed=now != returns.Terms(investment.stick, investment.risk, investment.profit),
        stakes=[Stake(seat, firm.stakes[key]) for seat, firm in enumerate(game.firms) if key in firm.stakes],
        result=_in_words(result) if result else "",
    )


def _odds(stick: int, risk: int) -> Odds:
    faces_that_stick = stick - 1
    faces_that_lose = risk - 1
    stuck = round(100 * faces_that_stick / 6)
    lost = round(100 * (6 - faces_that_stick) * faces_that_lose / 36)
    return Odds(pays=100 - stuck - lost, stuck=stuck, lost=lost)


def _in_words(result: Result) -> Words:
    if result.back is None:
        return _("stuck")
    if result.back == 0:
        return _("−{loss}", loss=thousands(result.stake))
    return _("+{profit}", profit=thousands(result.back - result.stake))
