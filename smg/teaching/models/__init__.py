from smg.teaching.models.games import OpenedGame
from smg.teaching.models.grades import Adjustment, FrozenColumn, FrozenGrade, Level, Period, RubricScore
from smg.teaching.models.reports import Report
from smg.teaching.models.sandboxes import Sandbox
from smg.teaching.models.units import Assignment, Band, Stay, Unit
from smg.teaching.models.work import Asked, Attempt, Step, Work

__all__ = [
    "Adjustment",
    "Asked",
    "Assignment",
    "Attempt",
    "Band",
    "FrozenColumn",
    "FrozenGrade",
    "Level",
    "OpenedGame",
    "Period",
    "Report",
    "RubricScore",
    "Sandbox",
    "Stay",
    "Step",
    "Unit",
    "Work",
]
