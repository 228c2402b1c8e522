"""A share's track: 25 spaces, two to a price level."""

SPACES = range(25)
BOTTOM = SPACES[0]
TOP = SPACES[-1]
START = 12
AFTER_COLLAPSE = 18

SPACES_IN_A_LEVEL = 2
STARTING_PRICE = 400
LEVEL_PRICE = 20
COMMISSION = 10  # for each unit

# Steps along the track
UP = 1
DOWN = -1
LEVEL_DOWN = -SPACES_IN_A_LEVEL


def quote(space: int) -> int:
    """The price of a share on this space."""
    levels_above_start = (space - START) // SPACES_IN_A_LEVEL
    return STARTING_PRICE + LEVEL_PRICE * levels_above_start


LEVELS = [quote(space) for space in SPACES[::SPACES_IN_A_LEVEL]]
