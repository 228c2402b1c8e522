"""Who counts as having taken part."""

from smg.oversight.programs import participation
from smg.trading import teams


def test_a_student_withdrawn_after_the_end_still_counts(statewide):
    statewide.go("11-30 16:00").classroom.students.filter(pk=statewide.ben.pk).update(is_active=False)
    teams.follow_class(statewide.classroom)
    assert participation.total([statewide.competition.pk]).students == 4


def test_namesake_schools_are_counted_apart(statewide):
    statewide.admit(statewide.other_teacher, "Example High", "South")
    groups = participation.count_by([statewide.competition.pk], "school")
    assert [(group.name, group.region) for group in groups] == [("Example High", "North"), ("Example High", "South")]
