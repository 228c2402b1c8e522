"""Reading the Challenge cards that a teacher has written.

Each is one line: Question | Right answer | Explanation | Wrong answer | Wrong answer
"""

import re

from games.engine.moves import Illegal
from games.engine.words import gettext as _
from games.rules.venture.cards import Question

MOST_WRONG = 4
WHOLE_NUMBER = re.compile(r"\$?(-?\d{1,9})%?", re.ASCII)
BYTE_ORDER_MARK = "\ufeff"


def read(text: str) -> list[Question]:
    """Empty lines are skipped. A line that cannot be graded is refused, by its number."""
    cards = []
    for line_number, line in enumerate(text.removeprefix(BYTE_ORDER_MARK).splitlines(), start=1):
        parts = _parts(line)
        if any(parts):
            cards.append(_card(parts, line_number))
    return cards


def _parts(line: str) -> list[str]:
    """A row that was pasted from a spreadsheet has tabs in place of bars."""
    separator = "\t" if "\t" in line else "|"
    return [part.strip() for part in line.split(separator)]


def _card(parts: list[str], line_number: int) -> Question:
    if len(parts) < 3 or not all(parts[:3]):
        raise Illegal(
            _(
                "Line {line} of your cards needs a question, its answer and an explanation, with | between them.",
                line=line_number,
            )
        )

    question, answer, why, *rest = parts
    wrong = [choice for choice in dict.fromkeys(rest) if choice]  # without repeats
    number = WHOLE_NUMBER.fullmatch(answer.replace(",", ""))
    if number and not wrong:
        return Question("open", question, int(number[1]), why)
    if 1 <= len(wrong) <= MOST_WRONG and answer not in wrong:
        return Question("open", question, answer, why, wrong)

    raise Illegal(
        _(
            "Line {line} of your cards needs 1 to {most} wrong answers, or a whole number as its answer.",
            line=line_number,
            most=MOST_WRONG,
        )
    )
