"""`make faults`: whole terms under faults, until there have been enough."""

import os
import sys
from argparse import ArgumentParser
from collections import Counter

import django

from tests.support.services import MISSING

parser = ArgumentParser(description=__doc__)
parser.add_argument("--faults", type=int, default=1000, help="at least this many")
parser.add_argument("--days", type=int, default=50, help="trading days in a term")
parser.add_argument("--seed", type=int, default=1, help="of the first term")
options = parser.parse_args()
if MISSING:
    sys.exit(f"Install {' and '.join(MISSING)} first.")
os.environ |= {"DJANGO_SETTINGS_MODULE": "tests.settings", "TEST_DATABASE_URL": ""}
django.setup()

from tests.faults.simulation import simulate  # noqa: E402 - it imports models

total = Counter()
seed = options.seed
while total.total() < options.faults:
    faults, books = simulate(seed, options.days)
    sizes = ", ".join(f"{books[name].total():,} {what}" for name, what in (("orders", "orders"), ("ledger", "entries")))
    print(f"Seed {seed}: {faults.total()} faults left no trace in {sizes}", flush=True)
    total = total + faults
    seed = seed + 1
for kind, number in total.most_common():
    print(f"{number:6,} {kind}")
print(f"{total.total():6,} in all")
