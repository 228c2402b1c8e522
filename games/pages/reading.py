"""Reading a move from a board's form."""

import re
from decimal import Decimal
from urllib.parse import parse_qsl

from django.http import QueryDict

from games.engine.about import About
from games.engine.game import Game
from games.engine.moves import BLANK, Argument, Move
from smg.common.tables.cells import DASHES

LONGEST_BUTTON_VALUE = 500
LONGEST_WORD = 40

# As people type them: 1200, $1,200.00, -$3,000, $-3,000, 25%, 1.5k or 12 dollars. Three digits follow a comma.
NUMBER = re.compile(
    r"""
    (?P<sign> [-+]? \$? | \$ [-+] ) \s*
    (?P<digits> (?: \d{1,3} (?: ,\d{3} ){1,4} | \d{1,15} ) (?: \.\d{0,6} )? ) \s*
    (?P<unit> [k%] )? \s* (?: dollars? | \$ )?
    """,
    re.ASCII | re.IGNORECASE | re.VERBOSE,
)


def read_move(data: QueryDict, game: Game, seat: int) -> Move:
    """The button's value names the move and may give arguments, as in `buy?share=3`. Its form gives the rest."""
    button = data.get("move", "")[:LONGEST_BUTTON_VALUE]
    name, _, query = button.partition("?")

    typed: dict[str, str] = {}
    for choice in game.legal(seat):
        if choice.name == name:
            typed |= {argument: data.get(argument, "") for argument in choice.values}
    typed |= dict(parse_qsl(query))

    return Move(name, {argument: read_argument(text, game.about) for argument, text in typed.items()})


def read_argument(text: str, about: About) -> Argument:
    """A whole number if it is one. Anything else stays text, which the engine refuses where it wants a number."""
    text = text.strip()[:LONGEST_WORD]
    if not text:
        return BLANK
    number = _number_in(text.translate(DASHES), about)
    if number is None or number != int(number):
        return text
    return int(number)


def _number_in(text: str, about: About) -> Decimal | None:
    is_in_brackets = text.startswith("(") and text.endswith(")")  # as an accountant writes a loss
    found = NUMBER.fullmatch(text[1:-1] if is_in_brackets else text)
    if found is None:
        return None

    number = Decimal(found["digits"].replace(",", ""))
    if found["unit"] in ("k", "K") and not about.counts_in_thousands:
        number *= 1000
    return -number if is_in_brackets or "-" in found["sign"] else number
