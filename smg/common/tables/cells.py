"""Dates and numbers as people and spreadsheets write them."""

import re
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from decimal import Decimal
from functools import lru_cache

from django.utils.translation import gettext as _

NUMERIC_DATE = re.compile(r"(\d{1,2})[/.-](\d{1,2})[/.-](\d{4}|\d{2})", re.ASCII)
TIME_OF_DAY = re.compile(r",?[ T]\d{1,2}:\d\d.*")
WITH_OFFSET = re.compile(r"\d{4}-\d\d-\d\d[ T]\d\d:\d\d:00-\d\d:?\d\d", re.ASCII)
# A spreadsheet counts days, and saves the count when a cell has lost its date format. These are 1954 to 2146.
SERIAL = re.compile(r"([2-8]\d{4}|[2-8]\d,\d{3}(?=\.|$))(?:[.,]\d*)?", re.ASCII)
SERIAL_ZERO = date(1899, 12, 30)
UNIX_TIME = re.compile(r"(\d{9,10})(?:000)?", re.ASCII)
WRITTEN_DATES = (
    "%Y-%m-%d",
    "%Y/%m/%d",
    "%Y.%m.%d",
    "%d-%b-%Y",
    "%d-%b-%y",
    "%d %b %Y",
    "%d %B %Y",
    "%b %d, %Y",
    "%b %d %Y",
    "%B %d, %Y",
    "%A, %B %d, %Y",
    "%a, %b %d, %Y",
)
DECORATION = re.compile(r"[\s%'’]|(?:US)?\$|USD")
PLAIN_NUMBER = re.compile(r"\d{1,18}(?:\.\d{1,20})?", re.ASCII)
DASHES = str.maketrans("\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}", "---")  # what gets written for a minus sign
OTHER_MARK = {".": ",", ",": "."}


class BadCell(ValueError):
    """A cell cannot be read. Its row fills in `{column}` and `{value}` in the sentence, which say which cell it is."""

    def __init__(self, sentence: str) -> None:
        super().__init__(sentence)
        self.sentence = sentence


def _number_pattern(point: str, thousands: str) -> re.Pattern[str]:
    whole = rf"[1-9]\d{{0,2}}(?:[{thousands}]\d{{3}}){{1,5}}|\d{{1,18}}"
    return re.compile(rf"[+-]?(?:(?:{whole})(?:[{point}]\d{{0,20}})?|[{point}]\d{{1,20}})(?:[eE][+-]?\d\d?)?", re.ASCII)


NUMBERS = {mark: _number_pattern(mark, other) for mark, other in OTHER_MARK.items()}


def _bare(text: str) -> str:
    """A number without its unit, and with a hyphen if it is negative. Accountants put a loss in parentheses."""
    bare = DECORATION.sub("", text).translate(DASHES)
    return f"-{bare[1:-1]}" if bare.startswith("(") and bare.endswith(")") else bare


def possible_marks(text: str) -> list[str]:
    """The decimal marks with which this is a number. 12 and 1,250 allow both, and 12,5 only the comma."""
    bare = _bare(text)
    return [mark for mark, pattern in NUMBERS.items() if pattern.fullmatch(bare)]


def parse_number(text: str, mark: str) -> Decimal:
    """A number such as $1,234.50, whose decimal mark is `mark`."""
    if mark == "." and PLAIN_NUMBER.fullmatch(text):
        return Decimal(text)

    bare = _bare(text)
    if NUMBERS[mark].fullmatch(bare):
        return Decimal(bare.replace(OTHER_MARK[mark], "").replace(",", "."))
    if mark == ".":
        raise BadCell(_("The {column} “{value}” is not a number. Write numbers like 1234.56."))
    raise BadCell(_("The {column} “{value}” is not a number. Write numbers like 1234,56."))


def written_mark(text: str) -> str:
    """The mark that is in a number with only one."""
    return "," if "," in text else "."


def parse_count(text: str) -> Decimal:
    """A number of shares, in which 1,250 and 1.250 both mean thousands."""
    if text.isdigit():
        return parse_number(text, ".")
    marks = possible_marks(text)
    if len(marks) == 1:
        return parse_number(text, marks[0])
    return parse_number(text, OTHER_MARK[written_mark(text)])


@lru_cache(20_000)  # files that are sent together repeat each other's dates
def parse_date(text: str, day_first: bool | None, zone: tzinfo) -> date:
    """A date in any usual form. `day_first` says whether 01/02/2024 is in February, or is None if that is unknown."""
    if WITH_OFFSET.fullmatch(text):
        day = _day_that_starts_at(text, zone)
        if day:
            return day

    text = TIME_OF_DAY.sub("", " ".join(text.split()))
    if serial := SERIAL.fullmatch(text):
        return SERIAL_ZERO + timedelta(days=int(serial[1].replace(",", "")))
    if seconds := UNIX_TIME.fullmatch(text):
        return datetime.fromtimestamp(int(seconds[1]), UTC).date()
    if parts := NUMERIC_DATE.fullmatch(text):
        return _numeric_date(parts, day_first)
    if len(text) == 8 and text.isdigit():
        return _in_any_form(text, "%Y%m%d")
    return _in_any_form(text, *WRITTEN_DATES)


def _numeric_date(parts: re.Match[str], day_first: bool | None) -> date:
    first, second, year = parts.groups()
    if day_first is None and int(first) != int(second):
        raise BadCell(_("The {column} “{value}” could be day-first or month-first. Write dates like 2024-01-31."))
    order = "%d/%m" if day_first else "%m/%d"
    year_form = "%Y" if len(year) == 4 else "%y"
    return _in_any_form(f"{first}/{second}/{year}", f"{order}/{year_form}")


def _day_that_starts_at(text: str, zone: tzinfo) -> date | None:
    """yfinance dates a day by its first instant, which is the evening before in a zone further west."""
    try:
        instant = datetime.fromisoformat(text).astimezone(zone)
        return instant.date() if instant.time() == time() else None
    except (ValueError, OverflowError):
        return None


def _in_any_form(text: str, *forms: str) -> date:
    for form in forms:
        try:
            return datetime.strptime(text, form).date()  # noqa: DTZ007 - only the date is kept
        except ValueError:
            continue
    raise BadCell(_("The {column} “{value}” is not a date. Write dates like 2024-01-31."))
