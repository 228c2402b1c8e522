"""Server-sent events, as plain ASGI: an open stream holds neither a thread nor a database connection.

Each page is given a signed ticket for its channels. A browser opens one stream for all its tabs, whose address lists
their tickets: /live/TICKET,TICKET. An event holds only the place in that list of a ticket whose page should redraw.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

from django.core import signing

from games.lessons import updates

PREFIX = "/live/"
SALT = "lesson ticket"
MOST_TICKETS = 60  # stream-worker.js asks for no more.
HEARTBEAT_SECONDS = 15
LONGEST_SECONDS = 60 * 60  # The browser then connects again, and its tickets are checked again.
HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),  # so that nginx passes each event on at once
]
EVENT = b"retry: 1000\ndata: %d\n\n"

Message = Mapping[str, object]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
LessonsInUse = Callable[[set[int]], Awaitable[set[int]]]


class Unavailable(Exception):
    """Which lessons are in use cannot be found out just now."""


class Ticket(NamedTuple):
    place: int  # in the stream's address
    lesson_id: int
    channels: list[str]


def address(lesson_id: int, *channels: str) -> str:
    """The stream for one page. It works while its lesson is in use, and tells only that something has changed."""
    return PREFIX + signing.Signer(salt=SALT).sign(".".join([str(lesson_id), *channels]))


async def serve(scope: Message, receive: Receive, send: Send, lessons_in_use: LessonsInUse) -> None:
    """Send events for each ticket that is good. One that is not must not silence the browser's other tabs."""
    tickets = _signed_tickets(str(scope["path"]))
    lesson_ids = {ticket.lesson_id for ticket in tickets}

    # Listening starts before the check, so that no deletion can come between them.
    with updates.listening([updates.deletion_channel(lesson_id) for lesson_id in lesson_ids]) as deleted:
        try:
            in_use = await lessons_in_use(lesson_ids) if lesson_ids else set()
        except Unavailable:
            await _refuse(503, send)
            return

        good_tickets = [ticket for ticket in tickets if ticket.lesson_id in in_use]
        if good_tickets:
            await _stream(good_tickets, deleted, receive, send)
        else:
            await _refuse(404, send)


def _signed_tickets(path: str) -> list[Ticket]:
    signer = signing.Signer(salt=SALT)
    tickets = []
    for place, signed in enumerate(path.removeprefix(PREFIX).split(",")[:MOST_TICKETS]):
        with suppress(signing.BadSignature):
            lesson_id, *channels = signer.unsign(signed).split(".")
            tickets.append(Ticket(place, int(lesson_id), channels))
    return tickets


async def _refuse(status: int, send: Send) -> None:
    await send({"type": "http.response.start", "status": status, "headers": [(b"cache-control", b"no-store")]})
    await send({"type": "http.response.body"})


async def _stream(tickets: list[Ticket], deleted: asyncio.Event, receive: Receive, send: Send) -> None:
    """Until the browser goes away, one of its lessons is deleted, or the tickets are due for another check."""
    await send({"type": "http.response.start", "status": 200, "headers": HEADERS})
    disconnected = asyncio.create_task(_wait_for_disconnect(receive))
    tasks = [disconnected, asyncio.create_task(deleted.wait())]
    tasks += [asyncio.create_task(_send_events(ticket, send)) for ticket in tickets]
    try:
        done, _pending = await asyncio.wait(tasks, timeout=LONGEST_SECONDS, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    if disconnected not in done:
        await send({"type": "http.response.body"})


async def _send_events(ticket: Ticket, send: Send) -> None:
    """One for each change. One at the start, and one at each heartbeat, make the page check for any that it missed."""
    with updates.listening(ticket.channels) as changed:
        while True:
            changed.clear()
            await send({"type": "http.response.body", "body": EVENT % ticket.place, "more_body": True})
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT_SECONDS):
                    await changed.wait()


async def _wait_for_disconnect(receive: Receive) -> None:
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            return
