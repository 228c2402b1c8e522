"""Which games of Long Run were opened for which lesson."""

from django.db import models

from smg.teaching.models.units import Assignment


class OpenedGame(models.Model):
    """A class's game that a teacher opened from this lesson."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="opened_games")
    game = models.PositiveBigIntegerField()  # its id among the board games, where it may have been deleted
