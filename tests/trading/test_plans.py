from smg.trading import plans
from tests.support.cast import make_class


def reasons_goal(cast, classroom):
    return plans.plan_for(cast.competition, classroom).reasons_goal


def test_a_class_has_the_defaults_until_its_teacher_changes_them(cast):
    assert reasons_goal(cast, cast.classroom) == 3


def test_a_classs_own_plan_comes_before_its_teachers(cast):
    other_class = make_class(cast.teacher, "Period 2")
    plans.change_for_every_class(cast.competition, cast.teacher, {"reasons_goal": 5})
    plans.change_for_one_class(cast.competition, cast.classroom, {"reasons_goal": 8})
    assert reasons_goal(cast, cast.classroom) == 8
    assert reasons_goal(cast, other_class) == 5


def test_another_teachers_plan_does_not_count(cast):
    plans.change_for_every_class(cast.competition, cast.other_teacher, {"reasons_goal": 5})
    assert reasons_goal(cast, cast.classroom) == 3


def test_nor_does_a_plan_for_another_competition(cast):
    plans.change_for_one_class(cast.competition, cast.classroom, {"reasons_goal": 8})
    cast.start()
    assert reasons_goal(cast, cast.classroom) == 3
