"""The product's own settings, with the floors' two views added."""

from smg.site.settings import *  # noqa: F403

ROOT_URLCONF = "tests.bench.floors"
