"""Where a student stands with a screen's task."""

from typing import NamedTuple

from smg.teaching.lessons.places import Link


class GameLink(NamedTuple):
    """To a page of a game of Long Run."""

    label: str
    address: str
    game: int


class Progress(NamedTuple):
    """It is done, or can be done at `link` or in a game, or else it needs the screen's worked example."""

    message: str
    is_done: bool = False
    link: Link | None = None
    game: GameLink | None = None
    play_alone: str = ""  # the label of the button that leads to a game of their own

    @property
    def needs_the_example(self) -> bool:
        return not self.is_done and self.link is None and not self.play_alone
