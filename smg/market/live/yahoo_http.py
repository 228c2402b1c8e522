"""Every request that yfinance makes passes through here, to be counted, and to have its failure named."""

import logging
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import curl_cffi
import yfinance
from curl_cffi.requests.exceptions import CertificateVerifyError
from django.db import Error as DatabaseError
from yfinance.data import YfData
from yfinance.exceptions import YFRateLimitError

from smg.market.live import budget, certificates, clock, yahoo_cache
from smg.market.live.source import FeedDown, RateLimited
from smg.wording import market as wording

NAME = "Yahoo"
COOKIE_URL = "https://fc.yahoo.com"
NATIVE_CERTIFICATES = 1 << 4  # CURLSSLOPT_NATIVE_CA, which adds Windows's store
CRUMB_REFUSED = (401, 403)


class NotFound(FeedDown):
    """Yahoo says in so many words that it has nothing under a symbol."""


class Sender:
    """Takes the place of a session's `request`.

    After any error status yfinance fetches a new cookie and crumb, and tries again. That helps only if the crumb was
    refused, so every other error is raised from here.
    """

    def __init__(self, client: YfData, send: Callable[..., Any]) -> None:
        self.client = client
        self.send = send

    def __call__(self, method: str, url: str, **options: Any) -> Any:
        budget.spend()
        try:
            reply = self.send(method, url, **options)
        except CertificateVerifyError as error:
            raise certificates.not_trusted(NAME) from error
        clock.note_date(reply.headers.get("Date"))
        if url == COOKIE_URL:
            # Unless it can read the cookie back from its cache, yfinance would ask again before every request.
            self.client._cookie = True
        if "/finance/" not in url:  # the cookie, the crumb or the consent form
            return reply
        if reply.status_code in CRUMB_REFUSED:
            yahoo_cache.forget_cookie()
        else:
            _raise_for_error(reply)
        return reply


def _raise_for_error(reply: Any) -> None:
    if reply.status_code == 429:
        raise RateLimited(wording.RATE_LIMITED(source=NAME))
    error = _error_in(reply)
    has_no_data = error.get("code") == "Not Found" or str(error.get("description")).startswith("Data doesn't exist")
    if has_no_data and reply.status_code < 500:
        raise NotFound(wording.UNKNOWN_SYMBOL(source=NAME))
    if error or reply.status_code >= 400:
        detail = str(error.get("code") or f"HTTP {reply.status_code}")[:200]
        raise FeedDown(wording.ERROR_REPLY(source=NAME, detail=detail))


def _error_in(reply: Any) -> dict[str, Any]:
    """A reply of any status can be an error, such as {"chart": {"result": null, "error": {"code": ...}}}."""
    try:
        body = reply.json()
    except ValueError:
        return {}
    for part in body.values():
        if isinstance(part, dict) and (error := part.get("error")):
            return error if isinstance(error, dict) else {"code": error}
    return {}


@cache
def _configure() -> None:
    yahoo_cache.install()
    yfinance.config.debug.hide_exceptions = False
    logging.getLogger("yfinance").setLevel(logging.CRITICAL)


@cache
def _own_session(process: int, trusted_file: str, trusted_folder: str | None) -> Any:
    """One for each process, since a connection cannot be shared with a fork."""
    options: dict[curl_cffi.CurlOpt, Any] = {curl_cffi.CurlOpt.SSL_OPTIONS: NATIVE_CERTIFICATES}
    if trusted_folder:
        options[curl_cffi.CurlOpt.CAPATH] = trusted_folder
    verify: Any = trusted_file  # curl_cffi takes a path, though its annotation says bool
    return curl_cffi.Session(impersonate="chrome", verify=verify, curl_options=options)


@contextmanager
def asking(session: Any = None) -> Iterator[YfData]:
    """yfinance's client, on this session or on our own. Whatever goes wrong with Yahoo comes out as FeedDown."""
    _configure()
    session = session or _own_session(os.getpid(), certificates.trusted_file(), certificates.trusted_folder())
    client = YfData()
    if not isinstance(session.request, Sender):
        session.request = Sender(client, session.request)
    client._set_session(session)
    client.cache_get.cache_clear()  # it would keep any reply, an empty one too, for the life of the process
    try:
        yield client
    except (FeedDown, DatabaseError):
        raise
    except YFRateLimitError:
        raise RateLimited(wording.RATE_LIMITED(source=NAME)) from None
    except Exception as error:  # yfinance lets through whatever its HTTP client and parsers raise
        cause = re.sub(r"\?\S+", "", str(error))[:200]
        raise FeedDown(wording.UNUSABLE_REPLY(source=NAME, detail=f"{type(error).__name__}: {cause}")) from error
