"""Server-sent events, as plain ASGI: an open stream holds neither a thread nor a database connection.

Each page is given a signed ticket for its channels. A browser opens one stream for all its tabs, whose address lists
their tickets: /live/TICKET,TICKET. A plain event holds only the place in that list of a ticket whose page should
redraw. An event called `board` holds a place and that page's new board.
"""

import asyncio
import json
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from django.conf import settings
from django.core import signing
from django.http import parse_cookie

from games.lessons import updates
from games.pages.delivery import Addressee, Courier, Reader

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
BOARD_EVENT = b"event: board\ndata: %s\n\n"

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
LessonsInUse = Callable[[set[int]], Awaitable[set[int]]]


class Unavailable(Exception):
    """The database cannot be read just now."""


class Ticket(NamedTuple):
    place: int  # in the stream's address
    lesson_id: int
    channels: list[str]
    reader: Reader | None  # if the page is sent its boards


def address(lesson_id: int, *channels: str, boards_for: Addressee | None = None) -> str:
    """The stream for one page. It works while its lesson is in use, and tells only that something has changed.

    With `boards_for`, a change to that whole table also sends the player's board, if the browser is still theirs.
    """
    ticket = ".".join([str(lesson_id), *channels])
    if boards_for:
        ticket += f"~{boards_for.table_id}.{boards_for.player_id}.{boards_for.language}"
    return PREFIX + signing.Signer(salt=SALT).sign(ticket)


async def serve(scope: Message, receive: Receive, send: Send, lessons_in_use: LessonsInUse, courier: Courier) -> None:
    """Send events for each ticket that is good. One that is not must not silence the browser's other tabs."""
    tickets = _signed_tickets(scope["path"], _cookies(scope))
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
            await _stream(good_tickets, deleted, receive, send, courier)
        else:
            await _refuse(404, send)


def _cookies(scope: Message) -> dict[str, str]:
    return parse_cookie("; ".join(value.decode("latin-1") for name, value in scope["headers"] if name == b"cookie"))


def _signed_tickets(path: str, cookies: Mapping[str, str]) -> list[Ticket]:
    signer = signing.Signer(salt=SALT)
    tickets = []
    for place, signed in enumerate(path.removeprefix(PREFIX).split(",")[:MOST_TICKETS]):
        with suppress(signing.BadSignature):
            hears_of, _, boards_for = signer.unsign(signed).partition("~")
            lesson_id, *channels = hears_of.split(".")
            reader = _reader(boards_for, cookies) if boards_for else None
            tickets.append(Ticket(place, int(lesson_id), channels, reader))
    return tickets


def _reader(boards_for: str, cookies: Mapping[str, str]) -> Reader:
    table_id, player_id, language = boards_for.split(".")
    return Reader(
        Addressee(int(table_id), int(player_id), language),
        session_key=cookies.get(settings.SESSION_COOKIE_NAME, ""),
        csrf_cookie=cookies.get(settings.CSRF_COOKIE_NAME, ""),
    )


async def _refuse(status: int, send: Send) -> None:
    await send({"type": "http.response.start", "status": status, "headers": [(b"cache-control", b"no-store")]})
    await send({"type": "http.response.body"})


async def _stream(
    tickets: list[Ticket], deleted: asyncio.Event, receive: Receive, send: Send, courier: Courier
) -> None:
    """Until the browser goes away, one of its lessons is deleted, or the tickets are due for another check."""
    await send({"type": "http.response.start", "status": 200, "headers": HEADERS})
    disconnected = asyncio.create_task(_wait_for_disconnect(receive))
    tasks = [disconnected, asyncio.create_task(deleted.wait())]
    for ticket in tickets:
        if ticket.reader:
            tasks.append(asyncio.create_task(_send_boards(ticket, ticket.reader, send, courier)))
        tasks.append(asyncio.create_task(_send_events(ticket, send)))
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


async def _send_boards(ticket: Ticket, reader: Reader, send: Send, courier: Courier) -> None:
    """One for each change to the whole table. A page that cannot be sent its board is told to ask for it."""
    with updates.listening(updates.whole_table(reader.addressee.table_id, ticket.lesson_id)) as changed:
        while True:
            await changed.wait()
            changed.clear()
            board = await courier.board_for(reader)
            if board is None:
                event = EVENT % ticket.place
            else:
                event = BOARD_EVENT % json.dumps({"place": ticket.place, "board": board}).encode()
            await send({"type": "http.response.body", "body": event, "more_body": True})


async def _wait_for_disconnect(receive: Receive) -> None:
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            return
