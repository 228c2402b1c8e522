"""What the latest steps of the month meant for one seat, line by line, as on a receipt from a cash register."""

from typing import NamedTuple

from games.engine.words import Words


class ReceiptLine(NamedTuple):
    number: int  # It tells one line from the next, even if they say the same.
    text: Words
    amount: int  # the change in the seat's cash


class Receipt:
    def __init__(self) -> None:
        self.lines: list[ReceiptLine] = []
        self.printed = 0

    def add(self, text: Words, amount: int = 0) -> None:
        self.printed += 1
        self.lines.append(ReceiptLine(self.printed, text, amount))

    def tear_off(self) -> None:
        self.lines = []
