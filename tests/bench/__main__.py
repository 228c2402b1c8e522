"""`make bench`, or some of it: `make bench ARGS="orders replay"`. docs/performance.md has the method."""

import os
import sys
from importlib import import_module

import django

from tests.support.services import MISSING, Postgres, Services

BENCHMARKS = ("close", "stops", "season", "replay", "orders", "sign_in", "boards", "long_run", "teaching")
if MISSING or not set(sys.argv[1:]) <= set(BENCHMARKS):
    sys.exit(f"Install {' and '.join(MISSING)} first." if MISSING else f"Choose among: {', '.join(BENCHMARKS)}.")
os.environ |= {"DJANGO_SETTINGS_MODULE": "tests.settings", "TEST_DATABASE_URL": ""}
django.setup()
for name in sys.argv[1:] or BENCHMARKS:
    with Services() as services:
        postgres = Postgres(services, "shared_buffers=1GB", "max_wal_size=4GB", "work_mem=32MB")
        import_module(f"tests.bench.{name}").run(services, postgres)
