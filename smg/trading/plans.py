"""Which goals and prompts hold for a class."""

from accounts.models import Classroom
from smg.trading.models import Competition, Plan


def plan_for(competition: Competition, classroom: Classroom | None) -> Plan:
    teacher = classroom.teacher_id if classroom else competition.owner_id
    return competition.plans.filter(teacher=teacher).first() or Plan(competition=competition, teacher_id=teacher)
