"""What whoever runs a competition tells all of its teams."""

from smg.oversight.models import Announcement
from smg.trading.models import Competition

MAX_TEXT = 1000


def announce(competition: Competition, text: str) -> Announcement:
    return competition.announcements.create(typed=text)


def remove(competition: Competition, announcement_id: int) -> None:
    """One that is gone already is no error."""
    competition.announcements.filter(pk=announcement_id).delete()
