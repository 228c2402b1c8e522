"""From the move that ends a turn until the last of 40 screens has its new dashboard, against 40 bare pages."""

import json
import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from math import inf
from random import Random
from statistics import median

from games.rules.long_run.investments import KEYS
from tests.bench.boards import BARE_PAGE
from tests.bench.common import report, timed
from tests.support.server import wait_for
from tests.support.streams import Screen, fields_of_the_moves_form

SEATS = 40
IDLE_SECONDS = 0.1
GO_ON = re.compile(r'formaction="(\S*/go-on/)"\s+name="seen"\s+value="(.*?)"')
SET_UP = """
import json
from accounts.models import User
from games.lessons import running
from tests.support.cast import browser_of, make_class
teacher = User.objects.create(username="teacher{number}", role="teacher")
room = make_class(teacher, "Period 1", Everyone=[f"Kid{{n}}" for n in range({seats})])
lesson = running.create(teacher, "long-run", dict(move_seconds=300, accounts="{accounts}"), room)
running.start(lesson)
users = [teacher, *room.students.all()]
print(json.dumps([lesson.pk, [browser_of(user).cookies["sessionid"].value for user in users]]))
"""
TIME_THE_DEBRIEF = """
import time
from games.lessons import replay
from games.lessons.models import Table
from games.rules.long_run.debrief import debrief
game = replay.state_of(Table.objects.get(lesson={lesson}))
started = time.perf_counter()
result = debrief(game)
assert (result.years, result.lives, len(result.seats)) == (40, 1000, {seats})
print(time.perf_counter() - started)
"""


def step_on(screen):
    """Which turn a student's screen shows, or None at the end."""
    return None if 'class="game-over"' in screen.page else screen.find(r'data-step="(.*?)"')


class Room:
    """A class at its screens, each of which has an event stream. The teacher has the console and the projector."""

    def __init__(self, site, number, accounts):
        set_up = SET_UP.format(number=number, seats=SEATS, accounts=accounts)
        self.lesson, (teacher, *students) = json.loads(site.python(set_up))
        self.screens = [Screen(site.connect, self.lesson, session).refresh() for session in students]
        self.events = {screen: screen.listen() for screen in self.screens}
        self.console = Screen(site.connect, self.lesson, teacher, page="")
        self.projector = Screen(site.connect, self.lesson, teacher, page="room/")
        self.random = Random(number)
        self.pool = ThreadPoolExecutor(SEATS + 2)

    def plan_for(self, screen):
        """A split of its own over every open investment, so that no two dashboards are alike."""
        keys = [key for key in KEYS if key in fields_of_the_moves_form(screen.page)]
        cuts = sorted(self.random.sample(range(1, 100), len(keys) - 1))
        split = {key: high - low for key, low, high in zip(keys, [0, *cuts], [*cuts, 100], strict=True)}
        return fields_of_the_moves_form(screen.page) | split | {"move": "plan", "stamp": screen.stamp}

    def ending_by_the_last_seat(self):
        """All the others move. Returns the last move, ready to send."""
        *others, last = self.random.sample(self.screens, SEATS)
        for screen in others:
            assert "status mine" not in screen.refresh(self.plan_for(screen)).page
            screen.hear(self.events[screen]())
        plan = self.plan_for(last)
        return last, lambda: last.refresh(plan)

    def ending_by_the_teacher(self):
        """Nobody moves. Returns the press that plays all 40 defaults, ready to send."""
        address, turn = GO_ON.search(self.console.refresh().page).groups()
        return None, lambda: self.console.request(address, {"seen": turn}, **{"HX-Request": "true"})

    def time_turn(self, mover, send, watchers=()):
        """Every screen is waiting at its stream before the clock starts."""
        step = step_on(self.screens[0])
        ready = threading.Barrier(SEATS + len(watchers) + (mover is None))
        sent_at = []
        idle_since = dict.fromkeys(self.screens, time.perf_counter())

        def end_the_turn():
            # First the screens answer any heartbeats that came while nothing was reading their streams.
            wait_for(lambda: time.perf_counter() - max(idle_since.values()) > IDLE_SECONDS)
            sent_at.append(time.perf_counter())
            send()

        def follow(screen):
            ready.wait()
            if screen is mover:
                end_the_turn()
            while step_on(screen) == step:
                board = self.events[screen]()
                idle_since[screen] = inf
                screen.hear(board)
                idle_since[screen] = time.perf_counter()
            return time.perf_counter()

        def watch(screen):
            next_event = screen.refresh().listen()
            ready.wait()
            screen.hear(next_event())
            next_event.close()

        watching = [self.pool.submit(watch, screen) for screen in watchers]
        arrivals = self.pool.map(follow, self.screens)
        if mover is None:
            ready.wait()
            end_the_turn()
        seconds = max(arrivals) - sent_at[0]

        for watcher in watching:
            watcher.result()
        while mover and self.events[mover]() is None:
            pass  # The mover had its board as an answer, and the same one is still in its stream.
        assert len({step_on(screen) for screen in self.screens}) == 1
        assert len({screen.find(r'data-viewer="(.*?)"') for screen in self.screens}) == SEATS
        return seconds

    def time_bare_pages(self, mapping):
        return timed(lambda: list(mapping(lambda screen: screen.request(BARE_PAGE), self.screens)))

    def close(self):
        self.pool.shutdown()
        for next_event in self.events.values():
            next_event.close()


def play_game(name, room, ending, watchers=()):
    """Each turn is timed just after its own floors."""
    turns = []
    in_a_row = []
    at_once = []
    while step_on(room.screens[0]):
        mover, send = ending()
        at_once.append(room.time_bare_pages(room.pool.map))
        in_a_row.append(room.time_bare_pages(map))
        turns.append(room.time_turn(mover, send, watchers))
    room.close()

    floor = median(in_a_row)
    half = len(turns) // 2
    figures = {
        "median": median(turns),
        "early": median(turns[:half]),
        "late": median(turns[half:]),
        "worst": max(turns),
    }
    floors = f"40 bare pages take {1000 * floor:.0f} ms in a row, and {1000 * median(at_once):.0f} ms at once"
    print(f"{name}, {len(turns)} turns. {floors}.")
    for which, seconds in figures.items():
        report(f"  {which}", f"{1000 * seconds:.0f} ms", "those in a row", seconds / floor, "at most 1")


def measure(site, database):
    room = Room(site, 1, "simple")
    play_game(f"{database}: the last seat moves", room, room.ending_by_the_last_seat)

    room = Room(site, 2, "simple")
    play_game(f"{database}: the teacher goes on, with all undecided", room, room.ending_by_the_teacher)

    room = Room(site, 3, "full")
    name = f"{database}: the last seat moves, with full accounts, the console and the projector"
    play_game(name, room, room.ending_by_the_last_seat, [room.console, room.projector])

    seconds = float(site.python(TIME_THE_DEBRIEF.format(lesson=room.lesson, seats=SEATS)))
    print(f"That game's debrief, with a thousand other lives for each seat: {seconds:.2f} s (target: under 2)")


def run(services, postgres):
    measure(services.site("long-run").start(), "SQLite")
    measure(services.site("long-run-postgres", postgres).start(), "PostgreSQL")
