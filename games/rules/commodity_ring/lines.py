"""What Commodity Ring tells one seat about its own points."""

from games.engine.words import Text, ngettext


def own_loss(crop: str, points: int) -> Text:
    return ngettext(
        "The fall in {crop} cost you {count} point.", "The fall in {crop} cost you {count} points.", points, crop=crop
    )


def rivals_loss(crop: str, points: int) -> Text:
    return ngettext(
        "Selling {crop} cost your rivals {count} point.",
        "Selling {crop} cost your rivals {count} points.",
        points,
        crop=crop,
    )


def banked(points: int) -> Text:
    return ngettext(
        "You banked {count} point. It is safe now.", "You banked {count} points. They are safe now.", points
    )
