"""Writing a file so that its name never stands for half of it."""

import errno
import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

DRAFT_PREFIX = "smg-unfinished-"
ABANDONED_AFTER_SECONDS = 24 * 60 * 60


@contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """Gives an empty, private file to fill. It gets its name once it is all on the disk, and replaces nothing."""
    _refuse_to_replace(path)
    _delete_abandoned_drafts(path.parent)
    descriptor, name = tempfile.mkstemp(prefix=DRAFT_PREFIX, suffix=".part", dir=path.parent)
    os.close(descriptor)
    draft = Path(name)
    try:
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        _refuse_to_replace(path)
        draft.rename(path)
        _keep_names(path.parent)
    finally:
        draft.unlink(missing_ok=True)


def _refuse_to_replace(path: Path) -> None:
    if os.path.lexists(path):
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(path))


def _keep_names(folder: Path) -> None:
    """So that a power cut cannot undo the renaming. Windows and some network drives do not offer this."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _delete_abandoned_drafts(folder: Path) -> None:
    """A killed process leaves its draft behind, with students' names in it."""
    for draft in folder.glob(f"{DRAFT_PREFIX}*.part*"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > ABANDONED_AFTER_SECONDS:
                draft.unlink()
