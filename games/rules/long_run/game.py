"""Long Run: a whole class invests through the same forty years.

A seat makes one sealed move a turn. `keep` changes nothing. `plan` takes these arguments, and a blank one is 0 or no:

    savings, index, bonds, star, company1 … company4
                the percent of new money for each open investment. They must add up to 100.
    sell        what to move into that split: "none", "all", or the key of one open investment
    clear       "yes" to sell enough to pay off the card, or "no". Only for a seat that owes.
    offer       the percent of the ordinary account to stake. Only while there is an offer.
    retire      the percent of new money for the retirement account. Only with full accounts.
    withdraw    the percent of that account to take out. Only with full accounts.
"""

from collections.abc import Sequence
from random import Random

from games.engine.about import About
from games.engine.game import Game, View
from games.engine.hidden import Deck, Sealed
from games.engine.moves import Argument, Choice, Illegal, Move, move
from games.engine.words import Words
from games.engine.words import gettext as _
from games.rules.long_run import bots, history, investments, news, script, view
from games.rules.long_run.books import RIVAL, Books, column_of
from games.rules.long_run.cents import PERCENT, dollars
from games.rules.long_run.investments import KEYS
from games.rules.long_run.plans import EVERYTHING, NOTHING, RIVALS_PLAN, Plan
from games.rules.long_run.stories import OFFERS
from games.rules.long_run.year import YEARLY_PAY

PERCENTS = range(PERCENT + 1)
SALES = {"none": NOTHING, "all": EVERYTHING} | {key: investment for investment, key in enumerate(KEYS)}


class LongRun(Game):
    about = About.beside(__file__)

    def set_up(self) -> None:
        self.years = int(self.options["years"])
        self.years_per_turn = int(self.options["years_per_turn"])
        self.full = self.options["accounts"] == "full"
        self.other_lives_seed = self.dice.below(script.SEEDS)
        self.future = Deck(script.deal(self.dice, self.years, self.years_per_turn, self.real_years()))
        self.books = Books(len(self.seats), self.years, full=self.full)
        self.last_turn = range(0)  # its years, counted from 0
        self.turns_played = 0
        self.turns_before_joining = [0 for _seat in self.seats]
        self.pitch: view.Pitch | None = None
        self._begin_turn()

    def real_years(self) -> list[history.RealYear]:
        """All that the teacher gave, or none if the history is simulated."""
        return history.from_option(self.options["history"], self.years)

    def add_seat(self) -> None:
        self.books.add_seat()
        self.turns_before_joining.append(self.turns_played)
        self.sealed.seats.append(self.seats[-1])

    # A seat's move

    def waiting(self) -> list[int]:
        return self.sealed.waiting()

    def choices(self, seat: int) -> list[Choice]:
        if seat in self.sealed.chosen:
            return []
        keys = KEYS[: self._open_in(self.round)]
        values: dict[str, Sequence[Argument]] = dict.fromkeys(keys, PERCENTS)
        values["sell"] = ["none", "all", *keys]
        if self.books.debt(column_of(seat)):
            values["clear"] = ["no", "yes"]
        if self.pitch:
            values["offer"] = PERCENTS
        if self.full:
            values["retire"] = PERCENTS
            values["withdraw"] = PERCENTS
        return [Choice("keep"), Choice("plan", **values).allowing_blanks()]

    def default(self, seat: int) -> Move:
        return move("keep")

    def why_not(self, seat: int, move: Move) -> Words | None:
        if seat in self.sealed.chosen:
            return _("You have already chosen for this turn.")
        return None

    def do_keep(self, seat: int) -> None:
        self._seal(seat, self.books.standing_plan(column_of(seat)))

    def do_plan(self, seat: int, sell: str, clear: str = "no", **percents: int) -> None:
        split = tuple(percents.get(key) or 0 for key in KEYS)
        total = sum(split)
        gap = abs(PERCENT - total)
        if total < PERCENT:
            raise Illegal(_("Your split adds up to {total}%. Add {gap} more to make 100.", total=total, gap=gap))
        if total > PERCENT:
            raise Illegal(_("Your split adds up to {total}%. Take away {gap} to make 100.", total=total, gap=gap))
        plan = Plan(
            split=split,
            retire=percents.get("retire") or 0,
            sell=SALES[sell or "none"],
            clear=clear == "yes",
            offer=percents.get("offer") or 0,
            withdraw=percents.get("withdraw") or 0,
        )
        self._seal(seat, plan)

    def random_move(self, seat: int, random: Random) -> Move:
        return bots.at_random(self.legal(seat), random)

    @staticmethod
    def bot(view: View, choices: list[Choice], random: Random) -> Move:
        return bots.sensible(view, choices)

    def _seal(self, seat: int, plan: Plan) -> None:
        if self.sealed.put(seat, plan):
            self._play_turn()

    # The turn

    def _begin_turn(self) -> None:
        self.sealed = Sealed(self.seats)
        offer = self.future.cards[0].offer
        if offer is not None:
            self.pitch = view.Pitch(OFFERS[offer].name, OFFERS[offer].pitch)
        self.begin("plan")

    def _play_turn(self) -> None:
        first_year = len(self.books.past)
        plans = [RIVALS_PLAN, Plan(), *self.sealed.reveal().values()]
        self.books.live(self.future.draw(), plans)
        standing = [plan.standing() for plan in plans]
        while self.future and not self.future.cards[0].starts_turn:
            self.books.live(self.future.draw(), standing)

        self.last_turn = range(first_year, len(self.books.past))
        self.turns_played += 1
        self.pitch = None
        for year in self._last_turns_news(column=None):
            news.tell(self, year)

        if self.future:
            self.end_round()
        else:
            self.over = True
        if not self.over:
            self._begin_turn()

    def _open_in(self, turn: int) -> int:
        return investments.open_in(turn, self.years // self.years_per_turn)

    # Scores and views

    def wealth(self, seat: int) -> int:
        return dollars(self.books.score(column_of(seat)))

    def merit(self, seat: int) -> tuple[int, ...]:
        return (self.books.score(column_of(seat)),)

    def unaccounted(self) -> int:
        purses = self.books.purses
        return int(abs(purses.worth() - purses.ledger.sum(axis=0)).sum())

    def stage(self) -> Words:
        return _("Year {year} of {years}", year=len(self.books.past), years=self.years)

    def tip(self, seat: int) -> str:
        if self.round == 1:
            return "first"
        if self.pitch:
            return "offer"
        if self.books.past[-1].is_crash:
            return "crash"
        if self.books.debt(column_of(seat)):
            return "card"
        return "plan"

    def board(self, seat: int | None) -> View:
        """See `view` for the records, and for the units."""
        books = self.books
        column = None if seat is None else column_of(seat)
        open_before = self._open_in(self.turns_played) if self.turns_played else 0
        return {
            "year": len(books.past),  # how many have been played
            "years": self.years,
            "progress": self.stage(),
            "years_per_turn": self.years_per_turn,
            "full": self.full,  # whether there are taxes and a retirement account
            "simulated": not self.options["history"],
            "real_run": view.real_run(books) if self.over else None,
            "prices": books.prices[-1],  # 1,000,000 in the first year
            "pay": books.purses.at_todays_prices(YEARLY_PAY).item(),  # next year's new money
            "market": view.market(books),
            "investments": view.open_investments(books, self._open_in(self.round), open_before, self.last_turn.start),
            "last_turn": self._last_turns_news(column),
            "pitch": None if self.over else self.pitch,
            "rival": view.own(books, RIVAL),
            "own": None if column is None else view.own(books, column),
            "chosen": self.sealed.own(seat),  # this seat's `Plan` for this turn, once it is in
            "spread": view.spread(books) if seat is None else [],  # at the start, and after each year
        }

    def _last_turns_news(self, column: int | None) -> list[view.YearNews]:
        open_then = self._open_in(self.turns_played)
        return [view.year_news(self.books, year, open_then, column) for year in self.last_turn]


GAME = LongRun
