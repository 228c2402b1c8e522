"""Taking a request on once, and keeping its answer for a repeat.

An answer can hold passwords and names, so it is encrypted with a secret that the server does not store.
"""

import base64
import hashlib
import json
import logging
import threading
import time
import zlib
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field
from datetime import timedelta
from functools import partial

from cryptography.fernet import Fernet
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone
from django.utils.crypto import salted_hmac

from smg.once.models import Receipt

KEPT_FOR = timedelta(days=1)
WAIT_SECONDS = 3.0

logger = logging.getLogger(__name__)
Write = Callable[[], object]
# Changes to receipts that the database refused. This process makes them before it takes on another request.
_postponed: deque[Write] = deque()
_postponed_lock = threading.Lock()


@dataclass
class Answer:
    """A response, in a form that can be stored and sent again."""

    status: int
    headers: dict[str, str]
    body: str
    cookies: list[str]
    browsers: list[str] = field(default_factory=list)  # those that may be given it

    @classmethod
    def of(cls, response: HttpResponse) -> "Answer":
        return cls(
            status=response.status_code,
            headers=dict(response.headers),
            body=response.text,
            cookies=[cookie.OutputString() for cookie in response.cookies.values()],
        )

    @property
    def leads_to(self) -> str | None:
        """The address that a redirect names. A page has none."""
        return self.headers.get("Location")

    def response(self) -> HttpResponse:
        if self.leads_to:
            return HttpResponseRedirect(self.leads_to, status=self.status, headers=self.headers)
        return HttpResponse(self.body, status=self.status, headers=self.headers)

    def set_cookies(self, response: HttpResponse) -> None:
        for cookie in self.cookies:
            response.cookies.load(cookie)


def digest(*facts: object) -> str:
    """A short name for some values, which cannot be worked out without the site's secret key."""
    return _keyed("digest", json.dumps(facts, default=str)).hex()


def digest_of_form(request: HttpRequest, leaving_out: Iterable[str] = ()) -> str:
    """The same for the same fields and files, however the browser packed them."""
    fields = {name: values for name, values in request.POST.lists() if name not in leaving_out}
    files = []
    for name, uploads in request.FILES.lists():
        for upload in uploads:
            contents = hashlib.sha256()
            for chunk in upload.chunks():
                contents.update(chunk)
            upload.seek(0)
            files.append((name, upload.name, contents.hexdigest()))
    return digest(sorted(fields.items()), files)


def claim(secret: str, fingerprint: str = "") -> tuple[Receipt, bool]:
    """The request's receipt, and whether this is the first time that it has come."""
    _write_postponed()
    now = timezone.now()
    fresh = {"fingerprint": fingerprint, "expires_at": now + KEPT_FOR}
    receipt, is_first = Receipt.objects.get_or_create(name=_name(secret), defaults=fresh)
    if receipt.expires_at > now:
        return receipt, is_first
    Receipt.objects.filter(pk=receipt.pk, expires_at__lte=now).delete()
    return claim(secret, fingerprint)


def release(secret: str) -> None:
    """Forget a request that changed nothing, so that it can be tried again."""
    _write_or_postpone(Receipt.objects.filter(name=_name(secret)).delete)


def keep(secret: str, answer: Answer, lasts: timedelta = KEPT_FOR) -> bool:
    """Returns whether the answer is stored yet."""
    sealed = _cipher(secret).encrypt(zlib.compress(json.dumps(asdict(answer)).encode()))
    receipt = Receipt.objects.filter(name=_name(secret))
    return _write_or_postpone(partial(receipt.update, sealed_answer=sealed, expires_at=timezone.now() + lasts))


def _write_or_postpone(write: Write) -> bool:
    """The request is over, so a database that now fails, as on a full disk, must not change how it is answered."""
    try:
        write()
    except (OperationalError, InterfaceError):
        logger.exception("A receipt could not be written, and will be tried again")
        _postponed.append(write)
        return False
    return True


def _write_postponed() -> None:
    with _postponed_lock:
        while _postponed:
            _postponed[0]()
            _postponed.popleft()


def wait_for(secret: str) -> Receipt | None:
    """The receipt, once it has its answer or a few seconds have passed."""
    _write_postponed()
    deadline = time.monotonic() + WAIT_SECONDS
    while True:
        receipt = Receipt.objects.filter(name=_name(secret), expires_at__gt=timezone.now()).first()
        if receipt is None or receipt.sealed_answer or time.monotonic() > deadline:
            return receipt
        time.sleep(0.05)


def answer_in(receipt: Receipt | None, secret: str) -> Answer | None:
    if receipt is None or not receipt.sealed_answer:
        return None
    opened = _cipher(secret).decrypt(bytes(receipt.sealed_answer))
    return Answer(**json.loads(zlib.decompress(opened)))


def time_since_claimed(unanswered: Receipt) -> timedelta:
    return timezone.now() - (unanswered.expires_at - KEPT_FOR)


def forget_expired() -> None:
    Receipt.objects.filter(expires_at__lte=timezone.now()).delete()


def _name(secret: str) -> str:
    return _keyed("name", secret).hex()


def _cipher(secret: str) -> Fernet:
    return Fernet(base64.urlsafe_b64encode(_keyed("cipher", secret)))


def _keyed(purpose: str, text: str) -> bytes:
    return salted_hmac(f"smg.once.{purpose}", text, algorithm="sha256").digest()
