from collections import Counter

from accounts import classes
from accounts.models import Group, User
from accounts.rosters import ListedStudent
from tests.support.cast import api_of, browser_of, make_class


def test_pasting_again_adds_only_who_is_new(cast):
    added = classes.import_students(
        cast.classroom, [ListedStudent("ADA", "example"), ListedStudent("Ben", "Example")] * 2
    )
    assert len(added) == 2  # a second Ada and a second Ben
    assert classes.import_students(cast.classroom, [ListedStudent("Ada", "Example")] * 2) == []


def test_teams_are_dealt_evenly(cast):
    classes.create_students(cast.classroom, [ListedStudent("Kid", str(number)) for number in range(10)])
    groups = classes.form_groups(cast.classroom, 4)
    assert sorted(group.students.count() for group in groups) == [3, 3, 4]
    assert max(Counter(group.name for group in cast.classroom.groups.all()).values()) == 1


def test_a_new_card_signs_the_student_out_everywhere(cast):
    browser = browser_of(cast.ada)
    api = api_of(cast.ada)
    page = f"/teams/{cast.otters.pk}/"
    call = "/api/v1/competitions/"
    assert (browser.get(page).status_code, api.get(call).status_code) == (200, 200)
    classes.issue_cards([cast.ada])
    assert (browser.get(page).status_code, api.get(call).status_code) == (302, 401)


def test_importing_again_makes_no_duplicates_and_fills_in_ids_and_teams(cast):
    roster = [
        ListedStudent("Ada", "Example", "Owls", "001"),
        ListedStudent("Sam", "Same", "1", "002"),
        ListedStudent("Sam", "Same", "1", "003"),
    ]
    assert [student.sis_id for student in classes.import_students(cast.classroom, roster)] == ["002", "003"]
    assert classes.import_students(cast.classroom, [*roster[:2], ListedStudent("Samuel", "Same", None, "003")]) == []
    assert classes.import_students(cast.classroom, [ListedStudent("Sam", "Same")] * 2) == []
    students = cast.classroom.students.exclude(sis_id="").order_by("sis_id")
    assert [(student.first, student.group.name) for student in students] == [
        ("Ada", "Otters"),
        ("Sam", "Team 1"),
        ("Sam", "Team 1"),
    ]


def test_new_teams_are_named_unlike_the_teachers_others(cast):
    second = make_class(cast.teacher, "Period 2")
    cast.classroom.groups.create(name=classes.TEAM_NAMES[0])
    assert classes.new_group(second).name not in cast.classroom.groups.values_list("name", flat=True)


def test_when_the_names_run_out_they_come_round_with_a_number(cast):
    Group.objects.bulk_create(Group(classroom=cast.classroom, name=name) for name in classes.TEAM_NAMES)
    assert classes.new_group(cast.classroom).name == f"{classes.TEAM_NAMES[0]} 2"


def test_an_imported_team_is_matched_in_any_case(cast):
    [fay] = classes.import_students(cast.classroom, [ListedStudent("Fay", "Example", "OTTERS")])
    assert fay.group_id == cast.ada.group_id


def test_a_namesake_with_another_id_is_another_student(cast):
    User.objects.filter(pk=cast.ada.pk).update(sis_id="600101")
    assert len(classes.import_students(cast.classroom, [ListedStudent("Ada", "Example", None, "600102")])) == 1
