"""What this process has read about securities, so that pages and orders need not read it again.

It is filed under each security's `revision`, which is read afresh every time. So whatever changes a security's prices,
actions or suspensions must call `changed` in the same transaction, and no process can then use what it knew before.
"""

from collections.abc import Callable, Collection, Hashable, Mapping
from threading import Lock
from typing import Any, TypeVar

from cachetools import LRUCache

from smg.market.models import Security, new_revision

Known = TypeVar("Known")
_known: LRUCache[Hashable, Any] = LRUCache(10_000)
_lock = Lock()


def changed(securities: Collection[int]) -> None:
    Security.objects.filter(pk__in=securities).update(revision=new_revision())


def recall(about: Hashable, revisions: Mapping[int, int], read: Callable[[set[int]], Known]) -> dict[int, Known]:
    """By security. `read` is called at most once, for those that are not known, and its answer serves for each."""
    with _lock:
        found = {key: known for key, revision in revisions.items() if (known := _known.get((about, key, revision)))}
    if missing := revisions.keys() - found.keys():
        found |= dict.fromkeys(missing, read(missing))
        with _lock:
            _known.update({(about, key, revisions[key]): found[key] for key in missing})
    return found
