"""Server-sent events, as plain ASGI: an open stream holds neither a thread nor a database connection."""

import asyncio
from contextlib import suppress
from typing import Any

from django.core import signing

from games.lessons import updates

PREFIX = "/live/"
SALT = "lesson stream"
HEARTBEAT_SECONDS = 15
HEADERS = [(b"content-type", b"text/event-stream"), (b"cache-control", b"no-store"), (b"x-accel-buffering", b"no")]


def address(*channels: str) -> str:
    """Signed, so that it can be checked without the database. It lets one hear only that something changed."""
    return PREFIX + signing.Signer(salt=SALT).sign_object(channels)


async def serve(scope: Any, receive: Any, send: Any) -> None:
    try:
        channels = signing.Signer(salt=SALT).unsign_object(scope["path"].removeprefix(PREFIX))
    except signing.BadSignature:
        await send({"type": "http.response.start", "status": 404, "headers": []})
        await send({"type": "http.response.body"})
        return
    await send({"type": "http.response.start", "status": 200, "headers": HEADERS})
    telling = asyncio.create_task(_tell(channels, send))
    try:
        while (await receive())["type"] != "http.disconnect":
            pass
    finally:
        telling.cancel()


async def _tell(channels: list[str], send: Any) -> None:
    """The first event, and each heartbeat, makes the page check for anything that it missed."""
    with updates.listening(channels) as changed:
        while True:
            changed.clear()
            await send({"type": "http.response.body", "body": b"retry: 1000\ndata: changed\n\n", "more_body": True})
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT_SECONDS):
                    await changed.wait()
