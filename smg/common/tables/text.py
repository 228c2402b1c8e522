"""Turning a file's bytes into text."""

import charset_normalizer


def as_text(data: bytes) -> str | None:
    """A file's text, in UTF-8, UTF-16 or Windows's encoding. None if it is not text."""
    # At the usual threshold, a few names that are thick with accents are taken for noise.
    best = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=0.6).best()
    if best is None or "\0" in str(best):
        return None
    return str(best)


def is_unicode(data: bytes) -> bool:
    """Any other file is read as Windows wrote it. An old Mac's or DOS's cannot be told from that."""
    return bool(charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16"], threshold=0.6))
