"""What a seat sees, for the board's template and for the bot. Only the deck, sealed answers and offers are hidden."""

from math import sqrt
from typing import NamedTuple

from games.engine.loans import Loan
from games.engine.money import BANK
from games.engine.words import Words
from games.engine.words import gettext as _
from games.rules.holding import advice, deals, investing, returns
from games.rules.holding.cards import CARDS, COMPANIES, EVENTS, Card, Company, Crime, Event, thousands
from games.rules.holding.editions import HouseRules
from games.rules.holding.firm import Firm
from games.rules.holding.state import State, Throw
from games.rules.holding.tiles import Odds, Tile, odds, tiles

STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)  # what a press of + may add
FEWEST_PRESSES = 8  # to use up all that there is


class OwnedCompany(NamedTuple):
    company: Company
    stake: int
    with_all_in_it: Words


class FirmRow(NamedTuple):
    seat: int
    wealth: int
    tower: int  # its height, in percent of the goal's
    last_paid: int
    staked: int
    companies: list[OwnedCompany]
    hand: list[Card]
    open_to_deals: bool  # with the viewer, now

    @property
    def company_names(self) -> dict[str, str]:
        """By key."""
        return {owned.company.key: owned.company.name for owned in self.companies}

    @property
    def sky_above_tower(self) -> int:
        return 100 - self.tower


class Board(NamedTuple):
    rules: HouseRules
    tiles: list[Tile]
    firms: list[FirmRow]
    own: FirmRow | None
    cash: list[int]
    cash_word: Words
    capital: int  # the viewer's
    progress: Words
    rounds_left: int  # counting this one
    halfway_up: int  # the wealth of a tower that is half as tall as the goal's
    while_waiting: Words

    # Investing
    step: int  # of a stake
    no_orders: dict[str, int]
    orders_again: dict[str, int]  # the viewer's last split, for that capital
    total_again: int

    # Cards and dice
    card_effects: dict[str, Words]  # for the viewer's hand
    events: list[Event]
    dice_have_fallen: bool
    shared_throw: Throw | None

    # Auctions
    lot: Company | Crime | None
    lot_odds: Odds | None
    priority: list[int]

    # Deals and pay day
    loans: list[Loan]
    loan_rounds: range
    before_pay_day: Words
    least_payment: int
    most_payment: int
    suggested_payment: int
    payment_step: int
    to_the_goal: int
    can_reach_the_goal: bool  # with this payment, and so end the game early


def board(game: State, seat: int | None) -> Board:
    """For this seat, or with None for the whole room."""
    own = Firm() if seat is None else game.firms[seat]
    capital = 0 if seat is None else game.cash[seat]
    goal = game.options["goal"]
    firms = [_firm_row(game, other, viewer=seat) for other in game.seats]
    lot = game.lots[0].card if game.lots else None
    orders_again = own.orders_again(capital) if game.phase == "invest" else {}
    payments = own.payments(capital)
    most_payment = payments.stop - 1

    return Board(
        rules=game.rules,
        tiles=tiles(game, seat),
        firms=firms,
        own=None if seat is None else firms[seat],
        cash=game.cash[:BANK],
        cash_word=_("capital"),
        capital=capital,
        progress=_(
            "Round {round} of {rounds} · goal {goal}",
            round=game.round,
            rounds=game.rules.max_rounds,
            goal=thousands(goal),
        ),
        rounds_left=1 if game.time_called else game.rules.max_rounds - game.round + 1,
        halfway_up=goal // 4,
        while_waiting="" if game.over else advice.while_waiting(game, seat),
        step=_step_within(capital),
        no_orders={} if seat is None else investing.no_orders(game, seat),
        orders_again=orders_again,
        total_again=sum(orders_again.values()),
        card_effects=_card_effects(game, seat),
        events=[EVENTS[event] for event in game.events],
        dice_have_fallen=game.dice_have_fallen,
        shared_throw=game.thrown.get(returns.SHARED),
        lot=lot,
        lot_odds=odds(lot.stick, lot.risk) if isinstance(lot, Company) else None,
        priority=game.priority,
        loans=game.loans,
        loan_rounds=range(0) if game.is_last_round else deals.loan_rounds(game),
        before_pay_day=advice.before_pay_day(game, seat) if seat is not None and game.phase == "deals" else "",
        least_payment=own.least_payment,
        most_payment=most_payment,
        suggested_payment=most_payment if game.is_last_round else own.least_payment,
        payment_step=_step_within(len(payments)),
        to_the_goal=goal - own.wealth,
        can_reach_the_goal=own.wealth + most_payment >= goal and not game.is_last_round,
    )


def _step_within(amount: int) -> int:
    return max((step for step in STEPS if step * FEWEST_PRESSES <= amount), default=1)


def _card_effects(game: State, seat: int | None) -> dict[str, Words]:
    if seat is None or game.phase != "cards":
        return {}
    return {key: advice.card_effect(game, seat, key) for key in game.firms[seat].hand}


def _firm_row(game: State, seat: int, viewer: int | None) -> FirmRow:
    firm = game.firms[seat]
    companies = []
    for key in firm.companies:
        companies.append(OwnedCompany(COMPANIES[key], firm.stakes.get(key, 0), deals.with_all_in_it(firm, key)))

    return FirmRow(
        seat=seat,
        wealth=firm.wealth,
        tower=_tower(firm.wealth, game.options["goal"]),
        last_paid=firm.last_paid,
        staked=firm.staked,
        companies=companies,
        hand=[CARDS[card] for card in firm.hand],
        open_to_deals=game.phase == "deals" and seat != viewer,
    )


def _tower(wealth: int, goal: int) -> int:
    """Payments double, so on an even scale nothing would show for half the game."""
    return int(100 * sqrt(min(wealth / goal, 1)))
