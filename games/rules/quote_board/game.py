from collections import Counter
from dataclasses import dataclass, field

from games.engine.about import About
from games.engine.game import Game, View
from games.engine.money import BANK, Cash, dollars
from games.engine.moves import Choice, Move, move
from games.rules.quote_board import bot
from games.rules.quote_board.board import (
    COMPANIES,
    DOORS,
    FLOORS,
    JOBS,
    LOOP,
    MEETINGS,
    MIDDLE_ROW,
    STARTS,
    bounce,
    pair,
    price,
    twin,
)

QUICK_START = 1200
MUST_ENTER = 1000
BROKE = 100
START_FEE = 100
BROKER_FEE = 10
USUAL_JOB = 200
FAR_DOOR = 10


@dataclass
class Pawn:
    job: int = 0  # its pay
    place: int | None = None  # None while working
    meeting: str = ""  # the stock whose meeting it is in, or must enter
    along: int = 0  # squares into that meeting
    shares: Counter[str] = field(default_factory=Counter)


class QuoteBoard(Game):
    about = About.beside(__file__)
    bot = staticmethod(bot.choose)

    def set_up(self) -> None:
        self.opening_cash = QUICK_START if self.options["start"] == "quick" else 0
        self.cash = Cash.dealt(len(self.seats), self.opening_cash)
        self.pawns = [Pawn() for _ in self.seats]
        self.first = self.active = self.dice.below(len(self.seats))
        self.row = MIDDLE_ROW
        self.fee = 0
        self.restarts = 0
        self.winner = -1
        self.steps_left = 0
        self.way = 1
        self.thrown: list[int] = []
        self.begin("turn" if self.opening_cash else "jobs")

    def waiting(self) -> list[int]:
        return [seat for seat in self.seats if not self.pawns[seat].job] if self.phase == "jobs" else [self.active]

    def here(self) -> View:
        return LOOP[self.pawns[self.active].place or 0]

    def most_to_buy(self) -> int:
        most = self.cash[self.active] // price(self.here()["stock"], self.row)
        return min(most, 1) if self.here()["kind"] == "door" else most

    def choices(self, seat: int) -> list[Choice]:
        pawn = self.pawns[seat]
        jobs = [Choice("set_job", job=list(JOBS))] if pawn.place is None and (pawn.job or self.phase == "jobs") else []
        if seat != self.active or self.phase == "jobs":
            return jobs
        if pawn.place is None:
            return [Choice("enter", start=STARTS), *([Choice("roll")] if self.cash[seat] < MUST_ENTER else []), *jobs]
        if self.phase == "door":
            return [Choice("turn_in"), Choice("carry_on")]
        name = "sell" if self.phase == "turn" else "sell_at_floor"
        sales = [Choice(name, stock=[stock], n=range(1, count + 1)) for stock, count in (+pawn.shares).items()]
        if self.phase == "buy":
            return [
                Choice("pass"),
                *([Choice("buy", n=range(1, most + 1))] if (most := self.most_to_buy()) else []),
                *sales,
            ]
        if self.phase == "fee":
            return [*sales, Choice("restart")]
        return [Choice("roll"), *sales, *([Choice("restart")] if self.wealth(seat) < BROKE else [])]

    def why_not(self, seat: int, move: Move) -> str | None:
        if seat == self.active and move.name == "roll" and self.pawns[seat].place is None and self.phase == "turn":
            return f"With {dollars(MUST_ENTER)} you must enter the market. Pick a Start square."
        return None

    def enough_at_floor(self, seat: int) -> Move:
        shares = +self.pawns[seat].shares
        stock = max(sorted(shares), key=FLOORS.__getitem__)
        return move(
            "sell_at_floor", stock=stock, n=min(shares[stock], -((self.cash[seat] - self.fee) // FLOORS[stock]))
        )

    def default(self, seat: int) -> Move:
        if self.phase == "fee":
            return self.enough_at_floor(seat)
        if self.phase == "turn" and self.pawns[seat].place is None and self.cash[seat] >= MUST_ENTER:
            return move("enter", start=0)
        return {"jobs": move("set_job", job=USUAL_JOB), "buy": move("pass"), "door": move("carry_on")}.get(
            self.phase, move("roll")
        )

    def do_set_job(self, seat: int, job: int) -> None:
        self.pawns[seat].job = job
        self.say(f"@{seat} works as a {JOBS[job]['title'].lower()}.")
        if self.phase == "jobs" and not self.waiting():
            self.begin("turn")

    def do_enter(self, seat: int, start: int) -> None:
        self.pawns[seat].place = start
        self.say(f"@{seat} enters the market.")
        self.do_roll(seat)

    def do_roll(self, seat: int) -> None:
        pawn = self.pawns[seat]
        self.thrown = [self.dice.roll(), self.dice.roll()]
        total = sum(self.thrown)
        self.say(f"@{seat} rolls {total}.")
        for worker, other in enumerate(self.pawns):
            if other.place is None and other.job and total in JOBS[other.job]["totals"]:
                self.cash.pay(BANK, worker, other.job)
                self.say(f"@{worker} is paid {dollars(other.job)}.")
        if pawn.place is None:
            self.end_turn()
        elif pawn.meeting:
            self.attend(pawn, total)
        else:
            self.steps_left = total
            self.way = LOOP[pawn.place]["arrow"] or (1 if total % 2 else -1)
            self.do_carry_on(seat)

    def do_carry_on(self, seat: int) -> None:
        pawn = self.pawns[seat]
        while self.steps_left:
            pawn.place = ((pawn.place or 0) + self.way) % len(LOOP)
            self.steps_left = self.steps_left - 1
            own_door = self.here()["kind"] == "door" and pawn.shares[self.here()["stock"]]
            if self.steps_left and own_door and self.options["meeting_on_pass"]:
                return self.begin("door")
        return self.land(seat)

    def do_turn_in(self, seat: int) -> None:
        self.pawns[seat].meeting = self.here()["stock"]
        self.attend(self.pawns[seat], self.steps_left)

    def attend(self, pawn: Pawn, steps: int) -> None:
        stock = pawn.meeting
        pawn.along = pawn.along + steps
        if pawn.along < FAR_DOOR:
            free = MEETINGS[pair(stock) - 1][pawn.along - 1] * pawn.shares[stock]
            pawn.shares[stock] += free
            self.say(f"@{self.active} gets {free:,} free {COMPANIES[stock]} at the meeting.")
            return self.end_turn()
        door = DOORS[twin(stock)]
        pawn.place = (door + LOOP[door]["arrow"] * (pawn.along - FAR_DOOR)) % len(LOOP)
        pawn.meeting = ""
        pawn.along = 0
        return self.land(self.active)

    def land(self, seat: int) -> None:
        square = self.here()
        shares = self.pawns[seat].shares
        stock = square["stock"]
        self.row = bounce(self.row + square["shift"])
        if square["kind"] in ("stock", "door"):
            self.cash.pay(BANK, seat, dividend := pair(stock) * shares[stock])
            self.say(
                f"@{seat} lands on {square['name']}"
                + (f", for a dividend of {dollars(dividend)}." if dividend else ".")
            )
            return self.begin("buy") if self.most_to_buy() or shares.total() else self.end_turn()
        if square["kind"] == "sell":
            if shares[stock]:
                self.sell(seat, stock, shares[stock], FLOORS[stock], "must sell")
            return self.end_turn()
        self.fee = START_FEE if square["kind"] == "start" else BROKER_FEE * shares.total()
        self.say(f"@{seat} owes {dollars(self.fee)} {'at Start' if square['kind'] == 'start' else 'to the broker'}.")
        if self.cash[seat] + sum(FLOORS[stock] * count for stock, count in shares.items()) < self.fee:
            return self.do_restart(seat)
        return self.begin("fee") if self.cash[seat] < self.fee else self.end_turn()

    def sell(self, seat: int, stock: str, count: int, each: int, verb: str = "sells") -> None:
        self.pawns[seat].shares[stock] -= count
        self.cash.pay(BANK, seat, count * each)
        self.say(f"@{seat} {verb} {count:,} {COMPANIES[stock]} at {dollars(each)}.")

    def do_sell(self, seat: int, stock: str, n: int) -> None:
        self.sell(seat, stock, n, price(stock, self.row))

    def do_sell_at_floor(self, seat: int, stock: str, n: int) -> None:
        self.sell(seat, stock, n, FLOORS[stock])
        if self.phase == "fee" and self.cash[seat] >= self.fee:
            self.end_turn()

    def do_buy(self, seat: int, n: int) -> None:
        stock = self.here()["stock"]
        self.pawns[seat].shares[stock] += n
        self.cash.pay(seat, BANK, n * price(stock, self.row))
        self.say(f"@{seat} buys {n:,} {COMPANIES[stock]} at {dollars(price(stock, self.row))}.")
        self.do_pass(seat)

    def do_pass(self, seat: int) -> None:
        if self.here()["kind"] == "door" and self.pawns[seat].shares[self.here()["stock"]]:
            self.pawns[seat].meeting = self.here()["stock"]
        self.end_turn()

    def do_restart(self, seat: int) -> None:
        self.cash.pay(seat, BANK, self.cash[seat])
        self.pawns[seat] = Pawn(self.pawns[seat].job or USUAL_JOB)
        self.restarts = self.restarts + 1
        self.say(f"@{seat} is broke, and goes back to work.")
        if self.fee:
            self.fee = 0
            self.end_turn()

    def end_turn(self) -> None:
        self.cash.pay(self.active, BANK, self.fee)
        self.fee, self.active = 0, (self.active + 1) % len(self.seats)
        if self.active == self.first:
            self.end_round()
        if not self.over and self.wealth(self.active) >= self.options["target"]:
            self.winner = self.active
            self.over = True
        self.begin("turn")

    def wealth(self, seat: int) -> int:
        return self.cash[seat] + sum(count * price(stock, self.row) for stock, count in self.pawns[seat].shares.items())

    def merit(self, seat: int) -> tuple[int, ...]:
        return seat == self.winner, self.wealth(seat), self.cash[seat]

    def unaccounted(self) -> int:
        return sum(self.cash) - self.opening_cash * len(self.seats)

    def board(self, seat: int | None) -> View:
        own = Pawn() if seat is None else self.pawns[seat]
        stocks = {
            stock: {
                "stock": stock,
                "name": name,
                "price": price(stock, self.row),
                "usual": price(stock, MIDDLE_ROW),
                "floor": FLOORS[stock],
                "dividend": pair(stock),
                "own": own.shares[stock],
                "holders": [(other, pawn.shares[stock]) for other, pawn in enumerate(self.pawns) if pawn.shares[stock]],
            }
            for stock, name in COMPANIES.items()
        }
        on_loop: list[list[int]] = [[] for _ in LOOP]
        meetings: list[list[tuple[int, list[int]]]] = [[(free, []) for free in meeting] for meeting in MEETINGS]
        for other, pawn in enumerate(self.pawns):
            if pawn.along:
                meetings[pair(pawn.meeting) - 1][pawn.along - 1 if "A" in pawn.meeting else -pawn.along][1].append(
                    other
                )
            elif pawn.place is not None:
                on_loop[pawn.place].append(other)
        mine = seat == self.active
        return {
            "squares": list(zip(LOOP, on_loop, strict=True)),
            "stocks": stocks,
            "pairs": [(stocks[f"{n}A"], meeting, stocks[f"{n}B"]) for n, meeting in enumerate(meetings, start=1)],
            "jobs": [
                job | {"workers": [s for s, p in enumerate(self.pawns) if p.place is None and p.job == pay]}
                for pay, job in JOBS.items()
            ],
            "anyone_works": any(pawn.place is None and (pawn.job or self.phase == "jobs") for pawn in self.pawns),
            "progress": f"Round {self.round} · target {dollars(self.options['target'])}",
            "row": self.row,
            "starts": STARTS,
            "cash": self.cash[:BANK],
            "thrown": self.thrown,
            "here": self.here(),
            "can": [] if seat is None else [choice.name for choice in self.legal(seat)],
            "most": self.most_to_buy() if mine and self.phase == "buy" else 0,
            "fee": self.fee,
            "enough": self.enough_at_floor(self.active).args if mine and self.phase == "fee" else {},
            "meeting": COMPANIES.get(own.meeting, ""),
        }


GAME = QuoteBoard
