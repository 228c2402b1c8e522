"""Class lists as school systems export them, and the headings that are too unclear to go by."""

import pytest

from accounts.rosters import ListedStudent, read_text
from accounts.rosters.columns import UnclearColumns
from tests.support.rosters import ADA, BEN, IN_TEAMS

# Each has its headings, and the pattern of a student's row.
WITH_IDS = {
    "Moodle worksheet": (
        'Identifier,"Full name","ID number",Status,Group',
        "Participant 7{n},{first} {last},{id},,Default group",
    ),
    "Brightspace": ("OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator", "#{id},#u{n},{last},{first},#"),
    "Brightspace class list": ("Name,Org Defined ID,Role", '"{last}, {first}",{id},Learner'),
    "Skyward": ("Other ID,Stu Last Name,Stu First Name,Birthdate,Entity", "{id},{last},{first},1/{n}/2014,400"),
    "Skyward with whole names": ("Stu Full Name,Other ID,Student Status", '"{last}, {first}",{id},A'),
    "Blackboard": ("Last Name,First Name,Username,Student ID,Availability", "{last},{first},u{n},{id},Yes"),
    "Canvas users": ("user_id,login_id,first_name,last_name,status", "{id},u{n},{first},{last},active"),
    "a number sign": ("Student #,Student", "{id},{first} {last}"),
    "notes in the headings": ('"Name (Last, First)",Student ID (required)', '"{last}, {first}",{id}'),
    "legal names": ("Legal First Name,Legal Last Name,Perm ID,Parent First Name", "{first},{last},{id},Pat"),
    "a school ID": ("First name,Last name,School ID", "{first},{last},{id}"),
    "the school's own number": ("School ID,First name,Last name,Local ID", "1040,{first},{last},{id}"),
    "a surname beside whole names": ("Name,Surname,ID", "{first} {last},{last},{id}"),
    "a first name beside whole names": ("Full name,First name,ID", "{first} {last},{first},{id}"),
    "German": ("Name;Vorname;ID", "{last};{first};{id}"),
    "French": ("Nom;Prénom;ID", "{last};{first};{id}"),
    "Spanish": ("Nombre,Apellidos,ID", "{first},{last},{id}"),
}
WITH_TEAMS = {
    "Name and Surname": ("Student number,Name,Surname,Team Name", "{id},{first},{last},{team}"),
    "Canvas groups": (
        "name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id",
        '"{last}, {first}",5{n},{id},u{n},Period 1,{team},9{n},',
    ),
    "a team and a group": ("Group,Team #,Name,ID", "Blue,{team},{first} {last},{id}"),
}
WITHOUT_IDS = {
    "Moodle's own numbers": ("Identifier,Full name", "Participant 7{n},{first} {last}"),
    "Canvas's own numbers": ("Student,ID,SIS Login ID,Section", '"{last}, {first}",510{n},u{n},P1'),
    "Canvas with no SIS columns": ("Student,ID,Section\n  Points Possible,,", '"{last}, {first}",510{n},P1'),
    "times of access": ("First name,Surname,Last access", "{first},{last},170000000{n}"),
    "other numbers": ("First,Last,Phone,Locker,Username", "{first},{last},555010{n},120{n},u1000{n}"),
    "emails as IDs": ("First,Last,Student ID", "{first},{last},u{n}@school.example"),
    "numbered cells": ("", "{n}\t{first}\t{last}"),
}


def exported(headings, pattern):
    rows = [
        pattern.format(n=n, first=pupil.first, last=pupil.last, id=pupil.sis_id, team=pupil.team)
        for n, pupil in enumerate(IN_TEAMS, 1)
    ]
    return "\n".join([headings, *rows])


@pytest.mark.parametrize("system", WITH_IDS)
def test_names_and_ids_are_kept(system):
    assert read_text(exported(*WITH_IDS[system])) == [ADA, BEN]


@pytest.mark.parametrize("system", WITH_TEAMS)
def test_teams_are_kept(system):
    assert read_text(exported(*WITH_TEAMS[system])) == IN_TEAMS


@pytest.mark.parametrize("system", WITHOUT_IDS)
def test_nothing_else_becomes_a_school_id(system):
    assert read_text(exported(*WITHOUT_IDS[system])) == [
        ListedStudent("Ada", "Example"),
        ListedStudent("Ben", "Sample"),
    ]


@pytest.mark.parametrize(
    ("headings", "pattern", "cause"),
    [
        ("Student ID,Team", "{id},{team}", "no name column"),
        ("Student ID", "{id}", "no name column"),
        ("Email,Grade", "u{n}@school.example,7", "no name column"),
        ("Surname,Student ID", "{last},{id}", "no first name column"),
        ("Etunimi,Sukunimi", "{first},{last}", "no name column"),
        ("Etunimi\tSukunimi", "{first}\t{last}", "no name column"),
        ("", "{first},{last}", "two columns"),
        ("", "{first} {last}\t{team}", "two columns"),
        ("", "{first},{last},Student", "Line 2 does not look like one name"),
        ("", "{id}, {first}, {last}", "Line 2 does not look like one name"),
        ("Name,Sukunimi", "{first},{last}", "“Sukunimi” could hold part of the names"),
        ("First name,Last name,Matrikel", "{first},{last},{id}", "“Matrikel” could hold school IDs"),
        ("First name,Last name", "{first},{last},{id}", "Column 3 could hold school IDs"),
        ("Name,Surname,ID", ",{last},{id}", "“Name” has no names in it"),
        ("Cleo Mock\nDev Tester\nName", "{first} {last}", "Line 1 looks like a student"),
        ("Name,Name", "{first},{last}", "More than one column is headed “Name”"),
        ("Full name,First name", "{first} {last},Sunny", "Both “First name” and “Full name”"),
        ("Cleo,Mock,600103\nFirst,Last,ID", "{first},{last},{id}", "Line 1 looks like a student"),
    ],
)
def test_nothing_is_guessed(headings, pattern, cause):
    with pytest.raises(UnclearColumns, match=cause):
        read_text(exported(headings, pattern))


def test_a_student_on_two_rows_keeps_the_team_that_one_of_them_gives():
    assert read_text("Name,ID,Team\nAda Example,600101,\nAda Example,600101,Otters") == IN_TEAMS[:1]
