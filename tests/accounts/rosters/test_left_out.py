import pytest

from accounts.rosters import ListedStudent, read_text
from accounts.rosters.left_out import Reason
from accounts.rosters.reading import read_sheet
from accounts.rosters.sheets import from_text
from tests.support.rosters import ADA, BEN

SPLIT = "First name,Last name,Student ID,Quiz\n{above}\nAda,Example,600101,8\nBen,Sample,600102,9\n{below}"
WHOLE = "Student,Student ID,Quiz\n{above}\nAda Example,600101,8\nBen Sample,600102,9\n{below}"


@pytest.mark.parametrize(
    "row",
    [
        "Points Possible,,,10",
        "Total,,1200203,17",
        "TOTAL:,2,,",
        "Ｐｏｉｎｔｓ,,,10",
        "Grand total,,,17",
        "Total students: 2,,,",
        ",Class average,,8.5",
        "2 students,,,",
        "Sum,,1200203,",
        "Mean,,,8.5",
        "Max,,,9\nMin,,,8",
        "Max Points,,,10",
        "(text),(text),(number),(points)",
        "-,-,-,pts",
        "Page 1 of 2,,,",
        "FIRST NAME,LAST NAME,STUDENT ID,QUIZ",
        "Period 3,,,",
    ],
)
def test_totals_units_and_labels_are_not_students(row):
    assert read_text(SPLIT.format(above=row, below="")) == [ADA, BEN]
    assert read_text(SPLIT.format(above="", below=row)) == [ADA, BEN]


@pytest.mark.parametrize(
    "row", ["    Points Possible,,10", "Totals,1200203,17", "Median,,8.5", "High score,,9", "Units,,points"]
)
def test_nor_are_they_among_whole_names(row):
    assert read_text(WHOLE.format(above=row, below=row)) == [ADA, BEN]


def test_a_total_whose_label_is_in_another_column():
    assert read_text("ID,Name\n600101,Ada Example\nTotal,1") == [ADA]


@pytest.mark.parametrize(
    ("row", "child"),
    [
        ("Max,Points,,7", ListedStudent("Max", "Points")),
        ("Cleo,Total,,7", ListedStudent("Cleo", "Total")),
        ("Min,Sum,,7", ListedStudent("Min", "Sum")),
        ("Cleo,Last,,7", ListedStudent("Cleo", "Last")),
        ("Max,,600103,7", ListedStudent("Max", "", None, "600103")),
        ("Max,,,", ListedStudent("Max")),
        ("Page,,,7", ListedStudent("Page")),
    ],
)
def test_a_child_with_a_name_like_a_label_is_kept(row, child):
    assert read_text(SPLIT.format(above="", below=f"{row}\nTotal,,,24")) == [ADA, BEN, child]


def test_so_are_children_in_a_list_of_first_names():
    names = ["Max", "Mean", "Min", "Page", "Sum"]
    assert read_text("\n".join(names)) == [ListedStudent(name) for name in names]


def test_and_in_a_list_of_whole_names():
    assert [student.last for student in read_text("Max Points\nAda Roster\nDate, Ken")] == ["Points", "Roster", "Date"]


def test_a_pasted_list_loses_its_title_and_total():
    assert read_text("Period 2 roster, 2026\nAda Example\nTotal: 1") == [ListedStudent("Ada", "Example")]


@pytest.mark.parametrize(
    ("heading", "here", "gone"),
    [
        ("Status", "Active", "Withdrawn"),
        ("Enrollment Status", "Enrolled", "Transferred out"),
        ("Status", "A", "I"),
        ("Availability", "Yes", "No"),
        ("Role", "Learner", "Instructor"),
        ("Role", "Student", "Manager"),
    ],
)
def test_adults_and_those_who_have_left(heading, here, gone):
    assert read_text(f"Name,ID,{heading}\nAda Example,600101,{here}\nCy Gone,600103,{gone}") == [ADA]


def test_roles_in_a_team_leave_nobody_out():
    assert read_text("Name,ID,Role\nAda Example,600101,Captain\nBen Sample,600102,Manager") == [ADA, BEN]


def test_blackboards_preview_account():
    assert read_text("First,Last,ID\nAda,Example,600101\nTerry,Teachwell_PreviewUser,") == [ADA]


def test_each_line_that_is_left_out_has_its_reason():
    [sheet] = from_text("Name,ID,Status\nAda Example,600101,\nCy Gone,600103,Dropped\n,600104,\n-----\nTotal,,")
    assert read_sheet(sheet).left_out == [
        (3, "Cy Gone", Reason.NOT_ENROLLED),
        (4, "600104", Reason.NO_NAME),
        (6, "Total", Reason.NOT_A_STUDENT),
    ]
