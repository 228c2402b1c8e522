"""The loop, the meetings, and the prices that one indicator sets."""

from typing import Any

from games.engine.about import content

_BOARD = content(__file__, "board")
COMPANIES: dict[str, str] = _BOARD["companies"]
JOBS: dict[int, dict[str, Any]] = {job["pay"]: job for job in _BOARD["jobs"]}
MEETINGS: list[list[int]] = _BOARD["meetings"]
TOP_ROW = 50
MIDDLE_ROW = 25
RUN = 12
LOOP: list[dict[str, Any]] = [
    {
        "kind": _BOARD["kinds"][place % RUN],
        "shift": _BOARD["shifts"][place % RUN] * (-1) ** (place // RUN),
        "arrow": _BOARD["arrows"][place % RUN],
        "stock": stock,
        "name": COMPANIES.get(stock, ""),
    }
    for place, stock in enumerate(_BOARD["stocks"])
]
LABELS = {"start": "Start {run}", "stock": "{name}", "door": "{word} door", "sell": "Sell {word}", "broker": "Broker"}
for place, square in enumerate(LOOP):
    square["label"] = LABELS[square["kind"]].format(run=place // RUN + 1, word=square["name"].split(" ")[-1], **square)
    moves = f"{'▶' if square['shift'] > 0 else '◀'}{abs(square['shift'])} {'↻' if square['arrow'] > 0 else '↺'}"
    square["note"] = moves if square["shift"] else "$100 fee"
STARTS = list(range(0, len(LOOP), RUN))
DOORS = {square["stock"]: place for place, square in enumerate(LOOP) if square["kind"] == "door"}


def pair(stock: str) -> int:
    """It is also the stock's dividend."""
    return int(stock[0])


def twin(stock: str) -> str:
    return stock[0] + ("B" if stock[1] == "A" else "A")


def price(stock: str, row: int) -> int:
    row = row if stock[1] == "A" else TOP_ROW - row
    match pair(stock):
        case 1:
            return 18 + row // 2 if row <= 25 else 17 + (row + 1) // 2
        case 2:
            return 15 + row if row <= 20 else 2 * row - 5 if row <= 30 else 25 + row
        case 3:
            return 10 + 2 * row
    return 30 + 4 * row


FLOORS = {stock: min(price(stock, 0), price(stock, TOP_ROW)) for stock in COMPANIES}


def bounce(row: int) -> int:
    return 2 * TOP_ROW - row if row > TOP_ROW else abs(row)
