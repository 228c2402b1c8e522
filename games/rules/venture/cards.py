"""The customers, the Challenge deck, and a teacher's own cards."""

import re
from typing import Any

from games.engine.about import content
from games.engine.moves import Illegal

Card = dict[str, Any]
_CARDS = content(__file__, "cards")
CUSTOMERS: list[Card] = _CARDS["customers"]
CHALLENGES: list[Card] = [*_CARDS["questions"], *(card | {"kind": "news"} for card in _CARDS["news"])]
NUMBERS = range(-(10**9), 10**9)
MOST_WRONG = 4
QUALITIES = ("Low", "Medium", "High")


def wants(customer: Card) -> str:
    if "price" in customer:
        return f"${customer['price']} or less"
    return f"Brand {customer['brand']}+" if "brand" in customer else f"{QUALITIES[customer['quality']]} quality+"


def own_cards(text: str) -> list[Card]:
    """Parts are separated by bars, or by the tabs of rows pasted from a spreadsheet."""
    cards = []
    for number, line in enumerate(text.removeprefix("\ufeff").splitlines(), start=1):
        question, answer, why, *wrong = [*(part.strip() for part in line.split("\t" if "\t" in line else "|")), "", ""]
        wrong = [text for text in dict.fromkeys(wrong) if text]
        if not (question or answer or why or wrong):
            continue
        typed = re.fullmatch(r"\$?(-?\d{1,9})%?", answer.replace(",", ""), re.ASCII)
        if not (question and answer and why):
            raise Illegal(
                f"Line {number} of your cards needs a question, its answer and an explanation, with | between them."
            )
        if answer in wrong or len(wrong) > MOST_WRONG or not (wrong or typed):
            raise Illegal(
                f"Line {number} of your cards needs 1 to {MOST_WRONG} wrong answers, or a whole number as its answer."
            )
        key = {"answer": int(typed[1])} if typed and not wrong else {"answer": answer, "wrong": wrong}
        cards.append({"kind": "open", "question": question, "why": why, **key})
    return cards
