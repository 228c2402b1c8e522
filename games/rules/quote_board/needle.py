"""The needle, which stands on a row from 0 to 50, and the prices that each row sets."""

TOP_ROW = 50
MIDDLE_ROW = 25


def moved(row: int, shift: int) -> int:
    """The needle bounces off either end."""
    row += shift
    if row < 0:
        return -row
    if row > TOP_ROW:
        return TOP_ROW - (row - TOP_ROW)
    return row


def _steady(row: int) -> int:
    """From $18 to $42."""
    if row <= MIDDLE_ROW:
        return 18 + row // 2
    return 17 + (row + 1) // 2


def _moderate(row: int) -> int:
    """From $15 to $75, twice as fast in the middle."""
    if row <= 20:
        return 15 + row
    if row <= 30:
        return 2 * row - 5
    return 25 + row


def _lively(row: int) -> int:
    """From $10 to $110."""
    return 10 + 2 * row


def _wild(row: int) -> int:
    """From $30 to $230."""
    return 30 + 4 * row


def rising_prices(pair: int) -> list[int]:
    """On each row, the price of the stock in this pair that rises with the needle. Its twin has them in reverse."""
    price_on = {1: _steady, 2: _moderate, 3: _lively, 4: _wild}[pair]
    return [price_on(row) for row in range(TOP_ROW + 1)]
