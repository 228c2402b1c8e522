"""What passing the gate costs: `python -m tests.site.backup.cost`. Set TEST_DATABASE_URL for PostgreSQL."""

import os
import statistics
import timeit

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from tasks import gate  # noqa: E402 - Django must be set up first


def pass_once():
    with gate.passing():
        pass


if __name__ == "__main__":
    seconds = timeit.repeat(pass_once, number=1, repeat=10_000)
    print(f"Median of {len(seconds):,} passes: {statistics.median(seconds) * 1000:.3f} ms")
