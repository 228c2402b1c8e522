"""The server's application. Django's views run on a bounded pool of threads, each with one database connection."""

import asyncio
import gc
import multiprocessing
import os
import threading
from collections.abc import Callable, Collection
from contextlib import closing, suppress
from importlib import import_module
from tempfile import SpooledTemporaryFile
from typing import Any, TypeVar

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import Error, close_old_connections

from games.lessons import updates
from games.pages import stream
from games.pages.delivery import Courier, Reader

CHUNK_BYTES = 1 << 20

Result = TypeVar("Result")

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "smg.site.settings")
_views = WSGIMiddleware(get_wsgi_application(), workers=settings.VIEW_THREADS)  # type: ignore[arg-type]


async def application(scope: Any, receive: Any, send: Any) -> None:
    """The board games' event streams are served here, with no thread. Everything else goes to Django."""
    if scope["type"] == "lifespan":
        await _lifespan(receive, send)
    elif scope["path"].startswith(stream.PREFIX):
        await stream.serve(scope, receive, send, _lessons_in_use, _courier)
    else:
        await _request(scope, receive, send)


async def _lessons_in_use(lesson_ids: set[int]) -> set[int]:
    """A stream asks this once, as it opens."""
    from games.lessons import expiry  # It imports models, so Django must be set up first.

    return await _on_a_views_thread(lambda: expiry.lessons_in_use(lesson_ids))


async def _draw_boards(table_id: int, readers: Collection[Reader]) -> dict[Reader, str]:
    from games.pages import own_boards  # It imports models, so Django must be set up first.

    try:
        return await _on_a_views_thread(lambda: own_boards.draw_for_streams(table_id, readers))
    except stream.Unavailable:
        return {}


_courier = Courier(_draw_boards)


async def _on_a_views_thread(work: Callable[[], Result]) -> Result:
    """Streams borrow a thread for a moment, so that they need no connection of their own."""
    return await asyncio.get_running_loop().run_in_executor(_views.executor, _through_the_gate, work)


def _through_the_gate(work: Callable[[], Result]) -> Result:
    from tasks import gate  # It imports models, so Django must be set up first.

    close_old_connections()
    try:
        with gate.passing():
            return work()
    except (gate.Closed, Error) as error:
        raise stream.Unavailable from error
    finally:
        close_old_connections()


async def _request(scope: Any, receive: Any, send: Any) -> None:
    """Take in the whole body before a thread is used, so that a slow connection holds up nobody."""
    declared = int(dict(scope["headers"]).get(b"content-length", 0))
    with closing(_Body()) as body:
        more = declared <= settings.MAX_REQUEST_BYTES  # The middleware refuses a larger one unread.
        while more and body.size <= settings.MAX_REQUEST_BYTES:
            message = await receive()
            if message["type"] == "http.disconnect":
                return
            body.add(message.get("body", b""))
            more = message.get("more_body", False)
        headers = [header for header in scope["headers"] if header[0] != b"content-length"]
        headers.append((b"content-length", b"%d" % max(declared, body.size)))
        scope = {**scope, "headers": headers, "body_error": body.error}
        await _views(scope, body.replay, send)


class _Body:
    """A request's body: in memory, or in a temporary file if it is large.

    If the file fails, the rest is still taken in, since a browser that is cut off while it sends shows no answer.
    """

    def __init__(self) -> None:
        self.file = SpooledTemporaryFile(settings.FILE_UPLOAD_MAX_MEMORY_SIZE)  # noqa: SIM115
        self.size = 0
        self.replayed = 0
        self.error: OSError | None = None

    def add(self, chunk: bytes) -> None:
        self.size += len(chunk)
        if self.error:
            return
        try:
            self.file.write(chunk)
            self.file.flush()
        except OSError as error:
            self.error = error
            self.close()

    async def replay(self) -> Any:
        self.file.seek(self.replayed)
        chunk = self.file.read(CHUNK_BYTES)
        self.replayed += len(chunk)
        return {"type": "http.request", "body": chunk, "more_body": self.replayed < self.size}

    def close(self) -> None:
        with suppress(OSError):  # Closing tries again to write what did not fit.
            self.file.close()


async def _lifespan(receive: Any, send: Any) -> None:
    # These import models, so Django must be set up first.
    from smg.site.operator import disk_space
    from tasks import local, start_up

    await receive()  # The server is starting.
    start_up.prepare_process()
    import_module(settings.ROOT_URLCONF)  # and with it every view
    gc.freeze()  # Or each full collection would search all that is loaded, and stop every request for 90 ms.
    stop = threading.Event()
    relay = asyncio.create_task(updates.relay())
    if not settings.REDIS_URL:
        local.start(stop)
    threading.Thread(target=disk_space.watch, args=(stop,), daemon=True).start()
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    await send({"type": "lifespan.startup.complete"})

    await receive()  # The server is stopping.
    stop.set()
    relay.cancel()
    await send({"type": "lifespan.shutdown.complete"})


def _exit_with_parent() -> None:
    """If `smg serve` is killed outright, its worker must not live on and keep the port."""
    parent = multiprocessing.parent_process()
    if parent:
        parent.join()
        os._exit(1)
