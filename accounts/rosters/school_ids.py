"""School IDs, which are text, after a spreadsheet has taken them for numbers or dates."""

import re
import unicodedata
from collections.abc import Iterable

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

NO_ID = {"", "-", "--", "–", "—", "?", "n/a", "#n/a", "na", "nan", "null", "none", "tbd"}
MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
DATE = re.compile(
    rf"\d{{1,2}}([/.-])\d{{1,2}}\1(?:19|20)\d\d(?: .*)?|\d{{1,2}}/\d{{1,2}}/\d\d|(?:19|20)\d\d-\d\d-\d\d(?:[ T].*)?"
    rf"|\d{{1,2}}-{MONTH}(?:-\d+)?|{MONTH}-\d\d",
    re.IGNORECASE,
)
SPREADSHEET_ERROR = re.compile(r"#{2,}|#[A-Z/0]+[!?]")  # ##### or #REF!
EXPONENT = re.compile(r"(\d)(?:[.,](\d+))?E\+(\d{1,3})|(\d)[.,](\d+)E(\d{1,3})", re.IGNORECASE)  # 6.00101E+05
THOUSANDS = re.compile(r"[1-9]\d{0,2}([,. '’])\d{3}(?:\1\d{3})*")  # 600,101
ZERO_DECIMALS = re.compile(r"^([\d,. '’]+)[.,]00?$")  # 600101.0


def read(cell: str, line: int) -> str | None:
    """The ID as the school wrote it. One that cannot be restored is refused."""
    text = unicodedata.normalize("NFKC", cell)
    if text.lower() in NO_ID or "@" in text:
        return None
    if SPREADSHEET_ERROR.fullmatch(text) or DATE.fullmatch(text):
        message = _("Line {line}: a spreadsheet turned the ID into {text}. Export the list again.")
        raise ValidationError(message.format(line=line, text=text))

    # Brightspace's # and Excel's apostrophe are there only to protect leading zeros.
    text = text.removeprefix("#").removeprefix("'")
    exponent = EXPONENT.fullmatch(text)
    if exponent:
        *digits, power = filter(None, exponent.groups())
        return _written_out("".join(digits), int(power) + 1, text, line)

    text = ZERO_DECIMALS.sub(r"\1", text)
    if THOUSANDS.fullmatch(text):
        return re.sub(r"\D", "", text)
    return text or None


def could_be_one(text: str) -> bool:
    """Four digits or more, with a few letters at most."""
    return bool(re.fullmatch(r"[#']?[A-Za-z]{0,4}-?\d[\d-]{3,}[A-Za-z]?", text)) and not DATE.fullmatch(text)


def without_zeros(sis_id: str) -> str:
    """What is left of it after a spreadsheet has saved it as a number."""
    if not sis_id.isdigit():
        return sis_id
    return sis_id.lstrip("0") or "0"


def may_have_lost_zeros(ids: Iterable[str | None]) -> bool:
    """Long numbers of unequal length, none of which starts with a zero."""
    numbers = [sis_id for sis_id in ids if sis_id and sis_id.isdigit()]
    lengths = {len(number) for number in numbers}
    return len(lengths) > 1 and max(lengths) > 3 and not any(number.startswith("0") for number in numbers)


def _written_out(digits: str, length: int, text: str, line: int) -> str:
    """6.00101E+05 still has all of its digits. 6.00E+05 has not."""
    if len(digits) < length or digits[length:].strip("0"):
        message = _("Line {line}: a spreadsheet shortened the ID to {text}. Export the list again.")
        raise ValidationError(message.format(line=line, text=text))
    return digits[:length]
