from collections.abc import Sequence
from random import Random

from games.engine.about import About
from games.engine.game import Game, View
from games.engine.hidden import Deck
from games.engine.money import BANK, Cash, dollars
from games.engine.moves import Choice, Move, move
from games.rules.futures_pit import bot
from games.rules.futures_pit.content import ANALYSIS, COMMODITIES, DEPOSITS, EXPIRY, LOOP

STARTING_CASH = 100_000
LAP_PAY = 1000
CONTRACTS_A_SIDE = 5
MOST_THROWS = 3
SIDES = {"long": 1, "short": -1}


class FuturesPit(Game):
    about = About.beside(__file__)
    bot = staticmethod(bot.choose)

    def set_up(self) -> None:
        self.cash = Cash.dealt(len(self.seats), STARTING_CASH)
        self.pot = 0
        self.pawns = [0] * len(self.seats)
        self.contracts: list[dict[str, int]] = [{} for _ in self.seats]  # short ones are negative
        sizes = {kind: len(cards) for kind, cards in ANALYSIS.items()} | {"expiry": len(EXPIRY)}
        self.decks = {kind: Deck(self.dice.shuffled(range(size))) for kind, size in sizes.items()}
        self.history: dict[str, list[int]] = {name: [] for name in COMMODITIES}
        self.failed: dict[int, int] = {}  # the step at which each bankrupt seat failed
        self.debts: dict[int, int] = {}
        self.resting: set[int] = set()
        self.votes: dict[int, bool] = {}
        self.card: View = {}
        self.thrown: list[int] = []
        self.throws = 0
        self.again = False
        self.owed_to_pot = False
        leaders = list(self.seats)
        while len(leaders) > 1:
            totals = {seat: self.dice.roll() + self.dice.roll() for seat in leaders}
            leaders = [seat for seat in leaders if totals[seat] == max(totals.values())]
        self.first = self.active = leaders[0]
        self.begin("turn")

    def solvent(self) -> list[int]:
        """In turn order, from the active seat."""
        order = [(self.active + step) % len(self.seats) for step in self.seats]
        return [seat for seat in order if seat not in self.failed]

    def deposits(self, seat: int) -> int:
        return sum(abs(count) * DEPOSITS[name] for name, count in self.contracts[seat].items())

    def left(self, name: str, way: int) -> int:
        return CONTRACTS_A_SIDE - sum(max(held.get(name, 0) * way, 0) for held in self.contracts)

    def most_to_open(self, seat: int, name: str, way: int) -> int:
        if self.contracts[seat].get(name, 0) * way < 0:
            return 0
        return int(min(self.options["contracts_per_landing"], self.left(name, way), self.cash[seat] // DEPOSITS[name]))

    def can_reverse(self, seat: int, name: str) -> bool:
        count = self.contracts[seat][name]
        return abs(count) <= self.left(name, -1 if count > 0 else 1)

    def waiting(self) -> list[int]:
        return [next(iter(self.debts), self.active)]

    def invited(self) -> list[int]:
        return [seat for seat in self.solvent() if seat not in self.votes] if any(self.votes.values()) else []

    def choices(self, seat: int) -> list[Choice]:
        vote = [] if seat in self.failed else [Choice("vote_end", vote=("yes", "no"))]
        if seat not in self.waiting():
            return vote
        held = self.contracts[seat]
        if self.phase == "margin":
            return [Choice("surrender", commodity=list(held)), *vote]
        if self.phase == "open":
            name = LOOP[self.pawns[seat]]["name"]
            most = {side: self.most_to_open(seat, name, way) for side, way in SIDES.items()}
            return [Choice("pass"), *(Choice("open", side=[s], n=range(1, n + 1)) for s, n in most.items() if n), *vote]
        instead = [Choice("close", commodity=[name], n=range(1, abs(count) + 1)) for name, count in held.items()]
        instead += [Choice("reverse", commodity=[name]) for name in held if self.can_reverse(seat, name)]
        return [Choice("roll"), *(instead if self.phase == "turn" else ()), *vote]

    def why_not(self, seat: int, move: Move) -> str | None:
        if seat not in self.waiting():
            return None
        if move.name == "reverse" and self.phase == "turn" and move.args.get("commodity") in self.contracts[seat]:
            return "The Broker has too few contracts left on the other side."
        if move.name == "open" and self.phase == "open" and move.args.get("side") in SIDES:
            name = LOOP[self.pawns[seat]]["name"]
            way = SIDES[move.args["side"]]
            if self.contracts[seat].get(name, 0) * way < 0:
                return "You cannot be long and short in one commodity."
            if not self.most_to_open(seat, name, way):
                return (
                    "You cannot afford the deposit." if self.left(name, way) else "The Broker has none of those left."
                )
        return None

    def default(self, seat: int) -> Move:
        if self.phase == "margin":
            held = [name for name in COMMODITIES if name in self.contracts[seat]]
            return move("surrender", commodity=min(held, key=DEPOSITS.__getitem__))
        return move("pass" if self.phase == "open" else "roll")

    def random_move(self, seat: int, random: Random) -> Move:
        chosen = super().random_move(seat, random)
        # Random votes would end most games in their first round.
        return move("vote_end", vote="no") if chosen.name == "vote_end" else chosen

    def do_vote_end(self, seat: int, vote: str) -> None:
        if vote == "yes" and not any(self.votes.values()):
            self.votes = {}
            self.say(f"@{seat} would like to end the game. It ends if everyone agrees.")
        self.votes[seat] = vote == "yes"
        self.over = all(self.votes.get(other) for other in self.solvent())

    def do_roll(self, seat: int) -> None:
        first, second = self.thrown = [self.dice.roll(), self.dice.roll()]
        self.throws += 1
        self.again = first == second and self.throws < MOST_THROWS
        self.walk(seat, first + second)

    def walk(self, seat: int, steps: int) -> None:
        laps, self.pawns[seat] = divmod(self.pawns[seat] + steps, len(LOOP))
        square = LOOP[self.pawns[seat]]
        if laps:
            self.cash.pay(BANK, seat, LAP_PAY)
            self.say(f"@{seat} collects {dollars(LAP_PAY)} at Start.")
        match square["kind"]:
            case "commodity":
                self.say(f"@{seat} moves {steps} to {square['name']}.")
                return self.begin("open")
            case "advance":
                self.say(f"@{seat} takes the shortcut to Start.")
                return self.walk(seat, len(LOOP) - self.pawns[seat])
            case "technical" | "fundamental" as kind:
                self.mark_to_market(seat, kind)
            case "expiry":
                self.expire(seat)
            case _:
                self.obey(seat, square)
        return self.collect_debts()

    def obey(self, seat: int, square: View) -> None:
        match square["kind"]:
            case "start" if self.pot:
                self.say(f"@{seat} wins the jackpot of {dollars(self.pot)}!")
                self.cash[seat] = self.cash[seat] + self.pot
                self.pot = 0
            case "commission":
                owed = square["amount"] * sum(map(abs, self.contracts[seat].values()))
                self.debts = {seat: owed}
                self.owed_to_pot = self.options["jackpot"]
                self.say(f"@{seat} owes {dollars(owed)} in commission.")
            case "collect":
                self.cash.pay(BANK, seat, square["amount"])
                self.say(f"@{seat} gets a rebate of {dollars(square['amount'])}.")
            case "pay":
                self.debts = {seat: square["amount"]}
                self.say(f"@{seat} owes dues of {dollars(square['amount'])}.")
            case "miss_turn":
                self.resting.add(seat)
                self.again = False
                self.say(f"@{seat} has a sore throat from shouting, and misses a turn.")

    def mark_to_market(self, seat: int, kind: str) -> None:
        card = ANALYSIS[kind][self.decks[kind].put_under(self.decks[kind].draw())]
        die = self.dice.roll()
        changes = {name: rows[die - 1] for name, rows in card["changes"].items()}
        self.card = {"kind": kind, "headline": card["headline"], "why": card["why"], "die": die, "changes": changes}
        self.say(" ".join([f"@{seat} draws “{card['headline']}”.", *self.settle(changes)]))

    def settle(self, changes: dict[str, int]) -> list[str]:
        """Gains are paid at once, and losses become debts. Returns what happened to whom."""
        told = []
        for name, change in changes.items():
            self.history[name].append(change)
        for seat in self.solvent():
            if net := sum(change * self.contracts[seat].get(name, 0) for name, change in changes.items()):
                told.append(f"@{seat} {'gains' if net > 0 else 'loses'} {dollars(abs(net))}.")
            if net > 0:
                self.cash.pay(BANK, seat, net)
            elif net:
                self.debts[seat] = -net
        return told

    def expire(self, seat: int) -> None:
        names = EXPIRY[self.decks["expiry"].put_under(self.decks["expiry"].draw())]
        self.card = {
            "kind": "expiry",
            "headline": f"{', '.join(names)} expire",
            "why": "Every deposit on them is returned.",
        }
        self.say(f"@{seat} draws Expiry: {', '.join(names)}.")
        for holder in self.seats:
            self.hand_back(holder, names)

    def hand_back(self, seat: int, names: Sequence[str], most: int = CONTRACTS_A_SIDE) -> None:
        for name in names:
            held = self.contracts[seat].pop(name, 0)
            count = min(abs(held), most)
            self.cash[seat] += count * DEPOSITS[name]
            if count < abs(held):
                self.contracts[seat][name] = held - count if held > 0 else held + count

    def collect_debts(self) -> None:
        """Play waits for anyone who must choose what to hand back, and then goes on."""
        for seat, owed in list(self.debts.items()):
            if self.cash[seat] < owed <= self.cash[seat] + self.deposits(seat):
                continue
            del self.debts[seat]
            if owed > self.cash[seat]:
                self.hand_back(seat, list(self.contracts[seat]))
                self.failed[seat] = self.step
                owed = self.cash[seat]
                self.say(f"@{seat} cannot pay, and is bankrupt.")
            if self.owed_to_pot:
                self.cash[seat] = self.cash[seat] - owed
                self.pot = self.pot + owed
            else:
                self.cash.pay(seat, BANK, owed)
        if self.debts:
            return self.begin("margin")
        self.owed_to_pot = False
        return self.go_on()

    def do_surrender(self, seat: int, commodity: str) -> None:
        self.hand_back(seat, [commodity], 1)
        self.say(f"@{seat} meets a margin call by handing back a {commodity} contract.")
        self.collect_debts()

    def do_open(self, seat: int, side: str, n: int) -> None:
        name = LOOP[self.pawns[seat]]["name"]
        self.cash[seat] -= n * DEPOSITS[name]
        self.contracts[seat][name] = self.contracts[seat].get(name, 0) + n * SIDES[side]
        self.say(f"@{seat} goes {side} {n} {name}.")
        self.go_on()

    def do_pass(self, seat: int) -> None:
        self.go_on()

    def do_close(self, seat: int, commodity: str, n: int) -> None:
        self.hand_back(seat, [commodity], n)
        self.say(f"@{seat} closes {n} {commodity}.")
        self.go_on()

    def do_reverse(self, seat: int, commodity: str) -> None:
        self.contracts[seat][commodity] *= -1
        self.say(
            f"@{seat} reverses {commodity}, and is now {'long' if self.contracts[seat][commodity] > 0 else 'short'}."
        )
        self.go_on()

    def go_on(self) -> None:
        self.over = len(self.solvent()) <= 1 or all(self.votes.get(seat) for seat in self.solvent())
        if self.again and self.active not in self.failed:
            return self.begin("again")
        self.throws = 0
        self.again = False
        while not self.over:
            self.active = (self.active + 1) % len(self.seats)
            if self.active == self.first:
                self.end_round()
            if self.active not in self.failed and self.active not in self.resting:
                break
            self.resting.discard(self.active)
        return self.begin("turn")

    def wealth(self, seat: int) -> int:
        return self.cash[seat] + self.deposits(seat) - self.debts.get(seat, 0)

    def merit(self, seat: int) -> tuple[int, ...]:
        return (0, self.failed[seat]) if seat in self.failed else (1, self.wealth(seat), self.cash[seat])

    def unaccounted(self) -> int:
        return sum(self.cash) + sum(map(self.deposits, self.seats)) + self.pot - STARTING_CASH * len(self.seats)

    def square(self, place: int, seat: int | None) -> View:
        square: View = LOOP[place] | {"pawns": [other for other in self.solvent() if self.pawns[other] == place]}
        if name := square.get("name"):
            own = 0 if seat is None else self.contracts[seat].get(name, 0)
            square["history"] = self.history[name]
            square |= {"own": own, "count": abs(own), "moved": self.card.get("changes", {}).get(name, 0)}
            square["holders"] = [(other, held[name]) for other, held in enumerate(self.contracts) if name in held]
            square["can_reverse"] = bool(seat is not None and own and self.can_reverse(seat, name))
        return square

    def board(self, seat: int | None) -> View:
        squares = [self.square(place, seat) for place in range(len(LOOP))]
        here = squares[self.pawns[self.active]]
        opening = self.phase == "open" and seat == self.active
        return {
            "squares": squares,
            "here": here,
            "most": {
                side: self.most_to_open(self.active, here["name"], way) if opening else 0 for side, way in SIDES.items()
            },
            "held": [square for square in squares if square.get("own")],
            "cash": self.cash[:BANK],
            "debt": 0 if seat is None else self.debts.get(seat, 0),
            "pot": self.pot,
            "card": self.card,
            "thrown": self.thrown,
            "voted": seat is not None and self.votes.get(seat),
            "asked_to_end": seat in self.invited(),
        }


GAME = FuturesPit
