"""What every source must work out for itself about a security."""

import re
from textwrap import shorten

# "Short" also describes safe bond funds, and "Ultra" some that are cushioned.
LEVERAGED_NAME = re.compile(
    r"\b\d(\.\d+)?x\b|\bleveraged\b(?! loan)|\binverse\b|\bbear(ish)?\b|proshares.* (ultra|short)|yieldmax.* short",
    re.IGNORECASE,
)


def short_description(text: str | None) -> str:
    return shorten(text or "", 240, placeholder="…")
