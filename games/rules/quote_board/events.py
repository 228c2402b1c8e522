"""What has just happened to a seat, which the board shows on a slip of paper."""

from typing import Literal, NamedTuple

EventKind = Literal[
    "landing",
    "salary",
    "no-salary",
    "dividend",
    "purchase",
    "sale",
    "free-shares",
    "forced-sale",
    "broker",
    "start",
    "broke",
]


class Event(NamedTuple):
    kind: EventKind
    seat: int
    stock: str = ""  # a key
    amount: int = 0  # dollars that the seat gained or, below zero, lost
    shares: int = 0
