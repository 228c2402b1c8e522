"""The product's own settings. Loading them sets the server's traps."""

from smg.site.settings import *  # noqa: F403
from tests.faults import traps

traps.install("web")
ROOT_URLCONF = "tests.faults.urls"
