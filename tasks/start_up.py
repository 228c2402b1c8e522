"""What a process does before it takes requests or jobs."""

import logging
import sys
from contextlib import suppress

from django.utils import timezone

from smg.market import calendar

logger = logging.getLogger(__name__)
# Not the hard limit, which can be a billion: some programs try every number below the limit as they start.
OPEN_FILES_WANTED = 65_536
OPEN_FILES_FOR_A_SCHOOL = 1024


def prepare_process() -> None:
    raise_open_file_limit()
    calendar.session_on(timezone.localdate())  # The first use loads pandas, and would keep someone waiting.


def raise_open_file_limit() -> None:
    """Each open lesson holds connections, and macOS starts a program with room for 256. Windows has no such limit."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return
    wanted = OPEN_FILES_WANTED if hard == resource.RLIM_INFINITY else min(hard, OPEN_FILES_WANTED)
    while wanted > soft:
        # macOS calls its hard limit unlimited, and then refuses whatever is above a limit of the kernel's.
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            soft = wanted
        wanted //= 2
    if soft < OPEN_FILES_FOR_A_SCHOOL:
        logger.warning(
            "This process may open only %s files, and each page in a lesson takes two. "
            "Raise the hard limit: `ulimit -Hn`, systemd's LimitNOFILE or Docker's --ulimit nofile.",
            soft,
        )
