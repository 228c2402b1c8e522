"""Ids and join codes as people type them."""

import re
import secrets

CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that look alike
MAX_ID_DIGITS = 17  # so that it fits in a database's 64 bits


def as_id(value: object) -> int:
    """0, which matches nothing, for whatever cannot be an id."""
    text = str(value)
    is_an_id = text.isascii() and text.isdigit() and len(text) <= MAX_ID_DIGITS
    return int(text) if is_an_id else 0


def new_code(length: int) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def as_code(typed: str) -> str:
    """Forgive small letters, spaces and dashes."""
    return re.sub(r"\W", "", typed).upper()
