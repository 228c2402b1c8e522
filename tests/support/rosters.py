"""Class lists as files."""

import io

import openpyxl
from django.core.files.uploadedfile import SimpleUploadedFile

from accounts.models import Classroom
from accounts.rosters import ListedStudent

ADA = ListedStudent("Ada", "Example", None, "600101")
BEN = ListedStudent("Ben", "Sample", None, "600102")
IN_TEAMS = [ADA._replace(team="Otters"), BEN._replace(team="Foxes")]
TEAMS = [
    ["First name", "Last name", "Student ID", "Team"],
    ["Ada", "Example", 600101, "Otters"],
    ["Ben", "Sample", 600102, "Foxes"],
]
UNKNOWN_HEADINGS = (
    "Tunnus,Sukunimi,Etunimi,Joukkue,Posti,Syntynyt,Koe\n"
    "600101,Example,Ada,Otters,ada@school.example,2014-03-09,87.5\n"
    "600102,Sample,Ben,Foxes,ben@school.example,2014-11-23,64\n"
)
# The choice of columns that reads UNKNOWN_HEADINGS.
CHOICE = {"heading_line": "1", "column_1": "sis_id", "column_2": "last", "column_3": "first", "column_4": "team"}
GRADEBOOK = (
    "First name,Last name,Table,Email,Born,Gender,Password,Budget quiz,Lunch\n"
    "Ada,Example,1,ada@school.example,3/9/2014,Female,hunter22,87,F\n"
    "Ben,Sample,2,ben@school.example,11/23/2014,Male,swordfish,64,R\n"
)


def book_of(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def upload(data):
    return SimpleUploadedFile("roster", data.encode() if isinstance(data, str) else data)


def imported():
    """The students of the class that the `send` fixture starts."""
    students = Classroom.objects.get(name="Period 9").students.order_by("pk")
    return [ListedStudent(one.first, one.last, one.group and one.group.name, one.sis_id or None) for one in students]
