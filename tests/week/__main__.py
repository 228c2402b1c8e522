"""`make week`: a week of many live symbols on a Yahoo that limits requests and drops bars, against a perfect feed."""

import os
import sys
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

import django
from django.core.management import call_command

from tests.week.report import faults

parser = ArgumentParser(description=__doc__)
parser.add_argument("--symbols", type=int, default=3000)
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--limit", type=int, default=360, help="requests an hour: Yahoo's limit, and the site's budget")
parser.add_argument("--every", type=int, default=10, help="minutes between runs of the jobs")


def play(name, *arguments):
    """In a process and a database of its own."""
    os.environ |= {"DJANGO_SETTINGS_MODULE": "tests.settings", "TEST_DATABASE_URL": ""}
    django.setup()
    call_command("migrate", verbosity=0)
    from tests.week import simulation  # it imports models

    return getattr(simulation, name)(*arguments, say=partial(print, flush=True))


options = parser.parse_args()
with ProcessPoolExecutor(2, get_context("fork")) as pool:
    first = pool.submit(play, "on_a_perfect_feed", options.symbols, options.seed)
    second = pool.submit(play, "on_yahoo", options.symbols, options.seed, options.limit, options.every)
perfect = first.result()
yahoo = second.result()
for day, requests in sorted(yahoo.requests.items()):
    print(f"{day:%A}: {requests:,} requests")
print(f"The busiest hour had {yahoo.peak_hour} requests, and Yahoo refused {yahoo.refusals}")
print("Searches: {answered:,} of {asked:,} answered".format_map(yahoo.searches))
print("Real-time orders: {quoted:,} of {placed:,} got a quote before the close".format_map(yahoo.real_time_orders))
print("Compared:", ", ".join(f"{rows.total():,} {name}" for name, rows in perfect.books.items()))
if found := faults(perfect, yahoo, options.limit):
    sys.exit("\n".join(found))
print("The books are the same, and each day closed the same evening")
