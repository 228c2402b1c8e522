"""Every form on every page is sent back with awkward values, and every page is asked for with them."""

from collections import Counter
from html.parser import HTMLParser
from random import Random

from django.db import transaction

from accounts.models import User
from tests.support.cast import browser_of
from tests.support.routes import ROUTES
from tests.support.subjects import url_of

AWKWARD = [
    *(
        "",
        " ",
        "0",
        "-1",
        "1",
        "1.5",
        "1e999",
        "NaN",
        "9" * 19,
        "9" * 5000,
        "٣",
        "²",
        "x" * 30_000,
        "a\0b",
        "\r\n",
        "%",
    ),
    *(
        "😀",
        "<b>'\"",
        "=1+1",
        "0001-01-01",
        "9999-12-31",
        "2026-10-06",
        "2026-02-30",
        "9999-12-31T23:59:59-23:00",
        "FALL",
    ),
]
ASKED = (
    "q",
    "page",
    "class",
    "day",
    "week",
    "from",
    "to",
    "export",
    "region",
    "symbol",
    "side",
    "move",
    "copy",
    "list",
)


class Forms(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.found = []
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self.found.append((given.get("method", "get"), given.get("action"), {}, []))
        elif self.found and tag == "button" and given.get("name"):
            self.found[-1][3].append({given["name"]: given.get("value") or ""})
        elif self.found and tag in ("input", "select", "textarea") and given.get("name"):
            self.found[-1][2].setdefault(given["name"], given.get("value") or "1")


def test_no_form_or_address_gets_a_server_error(cast, subjects, times):
    random = Random(1)
    statuses = Counter()
    seen = set()

    def send(client, method, url, values):
        session = client.cookies["sessionid"].value
        with transaction.atomic():
            reply = getattr(client, method)(url, values)
            transaction.set_rollback(True)
        client.cookies["sessionid"] = session
        statuses[reply.status_code] += 1
        assert reply.status_code < 500, (url, values)

    for user in (cast.ada, cast.teacher, cast.coordinator, User.objects.get(is_operator=True)):
        client = browser_of(user)
        for url in (url_of(row, subjects) for row in ROUTES if row.startswith("GET") and "api:" not in row):
            if url in seen or "html" not in (page := client.get(url))["Content-Type"] or page.status_code != 200:
                continue
            seen.add(url)
            for _ in range(2 * times):
                send(client, "get", url, {name: random.choice(AWKWARD) for name in random.sample(ASKED, 5)})
            for method, action, fields, buttons in Forms(page.text).found[1:]:  # The first signs out.
                for _ in range(3 * times):
                    values = fields | random.choice(buttons or [{}])
                    spoiled = random.sample(sorted(values), min(len(values), random.randint(1, 3)))
                    send(client, method, action or url, values | {name: random.choice(AWKWARD) for name in spoiled})
    print(statuses)
    assert (len(seen) > 60, statuses[302] > 50) == (True, True), statuses
