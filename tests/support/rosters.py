"""Class lists as files."""

import io

import openpyxl
from django.core.files.uploadedfile import SimpleUploadedFile

from accounts.rosters import Pupil

ADA = Pupil("Ada", "Example", None, "600101")
BEN = Pupil("Ben", "Sample", None, "600102")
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
