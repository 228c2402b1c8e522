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
    stems = [
        re.sub("[^a-z]", "", unicodedata.normalize("NFKD", name).lower())[:10] or "student" for name in first_names
    ]
    chosen: dict[int, str] = {}
    length = 2
    while len(chosen) < len(stems):
        tries = {stem + _digits(length): index for index, stem in enumerate(stems) if index not in chosen}
        taken = {*User.objects.filter(username__in=tries).values_list("username", flat=True), *chosen.values()}
        chosen |= {index: name for name, index in tries.items() if name not in taken}
        length += 1
    return [chosen[index] for index in range(len(stems))]


def new_card_password() -> str:
    return f"{secrets.choice(WORDS)}-{secrets.choice(WORDS)}-{_digits(3)}"


def as_on_card(typed: str) -> str:
    """Forgive capitals, and spaces or nothing in place of the dashes."""
    return re.sub(r"[\W_]", "", typed.lower())
