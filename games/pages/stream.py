"""Server-sent events, as plain ASGI: an open stream holds neither a thread nor a database connection."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress

from django.core import signing

from games.lessons import updates

PREFIX = "/live/"
SALT = "lesson stream"
HEARTBEAT_SECONDS = 15
HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),  # so that nginx passes each event on at once
]
EVENT = b"retry: 1000\ndata: changed\n\n"

Message = Mapping[str, object]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


def address(*channels: str) -> str:
    """Signed, so that it can be checked without the database. It lets one hear only that something changed."""
    return PREFIX + signing.Signer(salt=SALT).sign_object(channels)


async def serve(scope: Message, receive: Receive, send: Send) -> None:
    """Send events until the browser goes away."""
    signed_channels = str(scope["path"]).removeprefix(PREFIX)
    try:
        channels = signing.Signer(salt=SALT).unsign_object(signed_channels)
    except signing.BadSignature:
        await send({"type": "http.response.start", "status": 404, "headers": []})
        await send({"type": "http.response.body"})
        return

    await send({"type": "http.response.start", "status": 200, "headers": HEADERS})
    sender = asyncio.create_task(_send_events(channels, send))
    try:
        await _wait_for_disconnect(receive)
    finally:
        sender.cancel()


async def _send_events(channels: list[str], send: Send) -> None:
    """One for each change. One at the start, and one at each heartbeat, make the page check for any that it missed."""
    with updates.listening(channels) as changed:
        while True:
            changed.clear()
            await send({"type": "http.response.body", "body": EVENT, "more_body": True})
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT_SECONDS):
                    await changed.wait()


async def _wait_for_disconnect(receive: Receive) -> None:
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            return
