"""The crash headlines, surprises and too-good offers of stories.toml."""

from typing import NamedTuple

from games.engine.about import content


class Surprise(NamedTuple):
    text: str
    dollars: int  # first-year dollars, below zero for a bill


class TooGood(NamedTuple):
    """An offer that sounds too good (LR-8)."""

    kind: str  # "fraud" or "fad"
    name: str
    pitch: str
    signs: list[str]  # the warning signs in the pitch


_STORIES = content(__file__, "stories")
HEADLINES: list[str] = _STORIES["headlines"]
SURPRISES = [Surprise(**surprise) for surprise in _STORIES["surprises"]]
OFFERS = [TooGood(**offer) for offer in _STORIES["offers"]]
