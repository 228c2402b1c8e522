"""A class signs in at once on a laptop's site, beside as many password hashes in a row."""

from concurrent.futures import ThreadPoolExecutor
from datetime import date
from statistics import median
from urllib.parse import urlencode

from argon2 import PasswordHasher

from tests.bench.common import Client, children, megabytes, report, teacher_with_market, timed

STUDENTS = 35
ROUNDS = 7
CSRF = "x" * 32
FORM = {"Cookie": f"csrftoken={CSRF}", "X-CSRFToken": CSRF, "Content-Type": "application/x-www-form-urlencoded"}


def hash_in_a_row():
    hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
    for _ in range(STUDENTS):
        hasher.hash("a password")


def run(services, postgres):
    site = services.site("sign-in")
    teacher = teacher_with_market(site, 1, date(2026, 9, 30), date(2026, 10, 9))
    teacher.post("competitions/", {"name": "Term", "market": 1, "starts_on": "2026-10-01", "ends_on": "2026-10-09"})
    cards = teacher.post("competitions/1/teams/", {"name": "All", "students": [{"first": "Kid"}] * STUDENTS})[
        "students"
    ]

    def sign_in_together():
        with ThreadPoolExecutor(STUDENTS) as pool:
            list(pool.map(lambda card: Client(site, **FORM).send("/sign-in/", urlencode(card).encode(), 302), cards))

    site.kill()  # A new server, so that its peak memory is the sign-ins' alone.
    Client(site.start()).send("/sign-in/")
    server = max(children(site.process), key=lambda pid: megabytes(pid, "VmRSS"))
    before = megabytes(server, "VmRSS")
    ours, floor = map(
        median, zip(*((timed(sign_in_together), timed(hash_in_a_row)) for _ in range(ROUNDS)), strict=True)
    )
    report("35 sign-ins", f"{ours:.2f} s", f"{floor:.2f} s for 35 hashes", ours / floor, "at most 1.5")
    print(f"Extra memory for them: {megabytes(server, 'VmHWM') - before:.0f} MB (target: under 200)")
