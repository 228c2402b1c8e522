from smg.site.urls import *  # noqa: F403
from tests.faults import traps

traps.use_small_chunks()
