"""From a move until the last seat has the new board, against a bare signed-in page."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import quantiles

from games.rules import all_games
from tests.support.streams import SET_UP, Screen

TABLES = 10
STREAMS = 500
MOVES = 15
THINKING = (0.5, 1.5)  # seconds between moves at a table
BARE_PAGE = "/privacy/"  # a template with no queries but the sign-in's


def play_table(screens, times):
    random = Random(id(screens))
    events = [screen.listen() for screen in screens]
    with ThreadPoolExecutor(len(screens)) as pool:
        for _ in range(MOVES):
            time.sleep(random.uniform(*THINKING))
            if (mover := next((screen for screen in screens if "status mine" in screen.page), None)) is None:
                return
            move = mover.main_move()
            before = mover.version

            def follow(screen, next_event, mover=mover, move=move, before=before):
                if screen is mover:
                    assert screen.move(move).version != before, move
                while screen.version == before:
                    next_event()
                    screen.refresh()

            started = time.perf_counter()
            list(pool.map(follow, screens, events))
            times.append(time.perf_counter() - started)


def time_bare_page(screen, times, going):
    while going():
        time.sleep(0.1)
        started = time.perf_counter()
        screen.request(BARE_PAGE)
        times.append(time.perf_counter() - started)


def p95(times):
    return 1000 * quantiles(times, n=20)[-1]


def measure(site, game):
    lesson, sessions = json.loads(site.python(SET_UP.format(game=game, students=4 * TABLES)))
    tables = [[Screen(site.connect, lesson, session).refresh() for session in table] for table in sessions]
    idle = [tables[number % TABLES][0].listen() for number in range(STREAMS - 4 * TABLES)]
    moves = []
    bare = []
    quiet = []
    reader = Screen(site.connect, lesson, sessions[0][0])
    time_bare_page(reader, quiet, lambda: len(quiet) < 40)
    playing = threading.Event()
    playing.set()
    with ThreadPoolExecutor(TABLES + 1) as pool:
        pool.submit(time_bare_page, reader, bare, playing.is_set)
        try:
            list(pool.map(play_table, tables, [moves] * TABLES))
        finally:
            playing.clear()
    for stream in idle:
        stream.close()
    figures = f"move {p95(moves):4.0f} ms, bare page {p95(bare):3.0f} ms: {p95(moves) / p95(bare):.1f}x"
    print(
        f"{game:15} p95: {figures} ({p95(moves) / p95(quiet):.1f}x a bare page between games; {len(moves)} moves)",
        flush=True,
    )


def run(services, postgres):
    site = services.site("boards").start()
    for slug, game in all_games().items():
        if not game.about.whole_class:
            measure(site, slug)
