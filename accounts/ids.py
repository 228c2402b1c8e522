"""Ids and join codes as people type them."""

import re
import secrets

CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that look alike


def as_id(value: object) -> int:
    """0, which matches nothing, for whatever cannot be an id."""
    text = str(value)
    return int(text) if text.isascii() and text.isdigit() and len(text) < 18 else 0


def new_code(length: int) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def as_code(typed: str) -> str:
    return re.sub(r"\W", "", typed).upper()
