"""Usernames and passwords that a young child can type from a card."""

import re
import secrets
import unicodedata
from collections.abc import Sequence
from importlib.resources import files

from accounts.models import User

WORDS = files("accounts").joinpath("words.txt").read_text("utf-8").split()
DIGITS = "23456789"  # no 0 or 1, which look like letters


def _digits(count: int) -> str:
    return "".join(secrets.choice(DIGITS) for _ in range(count))


def new_usernames(first_names: Sequence[str]) -> list[str]:
    """An unused username for each name, such as ada47."""
    stems = [_stem(name) for name in first_names]
    chosen: dict[int, str] = {}  # by the name's place in the list
    digits = 2
    # Each round takes one query. Those whose try was taken get another, with one more digit.
    while len(chosen) < len(stems):
        tries = {stem + _digits(digits): place for place, stem in enumerate(stems) if place not in chosen}
        taken = set(User.objects.filter(username__in=tries).values_list("username", flat=True))
        taken.update(chosen.values())
        for username, place in tries.items():
            if username not in taken:
                chosen[place] = username
        digits += 1
    return [chosen[place] for place in range(len(stems))]


def _stem(first_name: str) -> str:
    """Its first ten letters, without accents. A name in another script has none."""
    letters = re.sub("[^a-z]", "", unicodedata.normalize("NFKD", first_name).lower())
    return letters[:10] or "student"


def new_card_password() -> str:
    return f"{secrets.choice(WORDS)}-{secrets.choice(WORDS)}-{_digits(3)}"


def as_on_card(typed: str) -> str:
    """Forgive capitals, and spaces or nothing in place of the dashes."""
    return re.sub(r"[\W_]", "", typed.lower())
