"""The server's application. Django's views run on a bounded pool of threads, each with one database connection."""

import multiprocessing
import os
import threading
from typing import Any

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "smg.site.settings")
_views = WSGIMiddleware(get_wsgi_application(), workers=settings.VIEW_THREADS)  # type: ignore[arg-type]


async def application(scope: Any, receive: Any, send: Any) -> None:
    if scope["type"] != "lifespan":
        await _views(scope, receive, send)
        return
    from tasks import local  # It imports models, so Django must be set up first.

    await receive()
    stop = threading.Event()
    local.start(stop)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    stop.set()
    await send({"type": "lifespan.shutdown.complete"})


def _exit_with_parent() -> None:
    """If `smg serve` is killed outright, its worker must not live on and keep the port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
