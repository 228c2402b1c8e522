"""A share's track: 25 spaces, two to a price level."""

SPACES = range(25)
START = 12
AFTER_COLLAPSE = 18
TOP = SPACES[-1]
FACE_VALUE = 400
COMMISSION = 10
SHARES = range(1, 11)
UP = 1
DOWN = -1
LEVEL_DOWN = -2


def quote(space: int) -> int:
    return FACE_VALUE + 20 * (space // 2 - 6)


def shares_moved(first: int, second: int, crash: int) -> list[int] | None:
    """By two hands or dice. None means that every share falls a level, as it does on a double of `crash`."""
    if first != second:
        return [(first + second - 1) % 10 + 1]
    return None if first == crash else [share for share in SHARES if share % 2 == first % 2]
