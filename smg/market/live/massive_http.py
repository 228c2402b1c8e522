"""Every request of Massive's client passes through here, to be counted, and to have its failure named."""

import json
import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from email.utils import parsedate_to_datetime
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from django.db import Error as DatabaseError
from massive import RESTClient
from urllib3 import BaseHTTPResponse, PoolManager
from urllib3.exceptions import HTTPError, SSLError

from smg.common.cache import RevisionCache
from smg.market import wall_clock
from smg.market.live import budget, certificates, clock
from smg.market.live.source import FeedDown, RateLimited
from smg.wording import market as wording

NAME = "Massive"
# These change once a day. Keeping them lets a call that ran out of its five requests a minute go on where it stopped.
REFERENCE_PATHS = ("/v3/reference/tickers/", "/stocks/v1/")
REFERENCE_LASTS = timedelta(minutes=10)


class NotFound(FeedDown):
    """Massive says in so many words that it has nothing under a symbol."""


class NotInPlan(FeedDown):
    """The key is good, but its plan leaves out this kind of data, or these days."""


reference_replies: RevisionCache[BaseHTTPResponse] = RevisionCache(32)


class Sender:
    """Takes the place of the client's pool. The client would pass off a reply that it cannot read as an empty one."""

    def __init__(self, pool: PoolManager) -> None:
        self.pool = pool
        self.answered_at = wall_clock.on_the_server()  # by Massive's own clock, once it has replied

    def request(self, method: str, url: str, fields: dict[str, Any] | None, headers: Any) -> BaseHTTPResponse:
        """Called by the client for each request."""
        if not urlsplit(url).path.startswith(REFERENCE_PATHS):
            return self._send(method, url, fields, headers)
        period = wall_clock.on_the_server().timestamp() // REFERENCE_LASTS.total_seconds()
        return reference_replies.get(f"{url} {fields}", period, lambda: self._send(method, url, fields, headers))

    def _send(self, method: str, url: str, fields: dict[str, Any] | None, headers: Any) -> BaseHTTPResponse:
        budget.spend()
        try:
            reply = self.pool.request(method, url, fields=fields, headers=headers)
        except SSLError as error:
            if "CERTIFICATE_VERIFY_FAILED" in str(error):
                raise certificates.not_trusted(NAME) from None
            raise

        dated = reply.headers.get("Date")
        if dated:
            clock.note_date(dated)
            self.answered_at = parsedate_to_datetime(dated)
        _raise_for_error(reply)
        return reply


def _raise_for_error(reply: BaseHTTPResponse) -> None:
    """A reply's own words are never repeated, in case they quote the key."""
    if reply.status == 429:
        raise RateLimited(wording.RATE_LIMITED(source=NAME))
    if reply.status == 401:
        raise FeedDown(wording.KEY_REFUSED(source=NAME, variable="MASSIVE_API_KEY"))
    try:
        body = json.loads(reply.data)
    except ValueError:
        raise FeedDown(wording.UNREADABLE_REPLY(source=NAME, detail=f"HTTP {reply.status}")) from None

    status = body.get("status")
    if (reply.status, status) == (403, "NOT_AUTHORIZED"):
        raise NotInPlan(wording.NOT_IN_PLAN(source=NAME))
    if (reply.status, status) == (404, "NOT_FOUND"):
        raise NotFound(wording.UNKNOWN_SYMBOL(source=NAME))
    is_an_answer = status in ("OK", "DELAYED") or (status is None and "results" in body)
    if reply.status != 200 or not is_an_answer:
        raise FeedDown(wording.ERROR_REPLY(source=NAME, detail=f"HTTP {reply.status}"))


def answered_at(client: RESTClient) -> datetime:
    """The time of the client's latest reply, by Massive's own clock."""
    sender: Sender = client.client
    return sender.answered_at


@contextmanager
def asking(key: str, address: str) -> Iterator[RESTClient]:
    """The official client. Whatever goes wrong with Massive comes out as FeedDown, and never with the key in it."""
    try:
        client = RESTClient(
            key,
            base=address,
            ca_certs=certificates.trusted_file(),
            proxy=None if proxy_bypass(urlsplit(address).netloc) else getproxies().get("https"),
            # Its own retries could not be counted, and would use up the free plan's minute. The site tries again later.
            connection_pool_kw={"retries": False, "ssl_context": ssl.create_default_context()},
        )
        with client.client as pool:
            client.client = Sender(pool)
            yield client
    except (FeedDown, DatabaseError):
        raise
    except HTTPError as error:
        detail = f"{type(error).__name__}: {str(error)[:200]}"
        raise FeedDown(wording.UNREACHABLE(source=NAME, detail=detail)) from None
    except Exception as error:  # Its text could quote a header.
        raise FeedDown(wording.UNUSABLE_REPLY(source=NAME, detail=type(error).__name__)) from None
