"""Reading a class list, with the same choice of sheet and columns as the pages give."""

from typing import Any

from django.core.exceptions import ValidationError
from drf_spectacular.utils import extend_schema
from rest_framework import exceptions, parsers, serializers, views
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.ids import as_id
from accounts.rosters import reading, sheets
from accounts.rosters.columns import NO_HEADINGS, PARTS, Columns, UnclearColumns, heading_line
from accounts.rosters.sheets import Sheet
from accounts.rosters.students import Roster, read_students
from smg.api import outputs
from smg.api.plumbing import AdultsWrite, Input

SAY_WHICH_SHEET = "Say which in `sheet`."
SAY_WHICH_COLUMNS = (
    "Say which column is which in `first_column`, `last_column`, `name_column`, `sis_id_column` and `team_column`, "
    "and where the headings are in `heading_line`."
)


def _column_field(holds: str) -> serializers.CharField:
    help_text = f"The column of {holds}: its heading, or its number from 1."
    return serializers.CharField(max_length=sheets.CELL_READ, required=False, help_text=help_text)


class RosterInput(Input):
    file = serializers.FileField()
    sheet = serializers.CharField(max_length=100, required=False, help_text="The title of a workbook's sheet.")
    heading_line = serializers.IntegerField(
        min_value=NO_HEADINGS, required=False, help_text="The line that has the headings, or 0 if none has."
    )
    first_column = _column_field("first names")
    last_column = _column_field("last names")
    name_column = _column_field("whole names")
    sis_id_column = _column_field("school IDs")
    team_column = _column_field("teams")


class RosterPreviewView(views.APIView):
    permission_classes = (AdultsWrite,)
    parser_classes = (parsers.MultiPartParser,)

    @extend_schema(summary="Read a roster, and store nothing", request=RosterInput, responses=outputs.RosterOutput)
    def post(self, request: Request) -> Response:
        try:
            roster = _read(RosterInput.read(request))
        except reading.UnclearSheet as doubt:
            raise exceptions.ValidationError({"file": [f"{doubt.message} {SAY_WHICH_SHEET}"]}) from None
        except UnclearColumns as doubt:
            raise exceptions.ValidationError({"file": [f"{doubt.message} {SAY_WHICH_COLUMNS}"]}) from None
        except ValidationError as error:
            raise exceptions.ValidationError({"file": error.messages}) from None
        return Response(outputs.RosterOutput({"students": roster.pupils}).data)


def _read(sent: dict[str, Any]) -> Roster:
    book = sheets.from_file(sent["file"])
    sheet = _titled(book, sent["sheet"]) if "sheet" in sent else reading.find_sheet(book)
    named = {part: sent[f"{part}_column"] for part in PARTS if f"{part}_column" in sent}
    if not named and "heading_line" not in sent:
        return reading.read_sheet(sheet)
    line = _heading_line(sheet, sent.get("heading_line"), list(named.values()))
    if not named:
        return reading.read_under(sheet, line)
    columns = Columns(line, **{part: _column(sheet, line, part, text) for part, text in named.items()})
    columns.check()
    return read_students(sheet, columns)


def _titled(book: list[Sheet], title: str) -> Sheet:
    for sheet in book:
        if sheet.title.casefold() == title.casefold():
            return sheet
    raise exceptions.ValidationError({"sheet": ["The file has no such sheet, or it is empty."]})


def _heading_line(sheet: Sheet, given: int | None, named: list[str]) -> int:
    if given is not None:
        if given != NO_HEADINGS and not sheet.cells_on(given):
            message = f"Give 0, or one of the first {sheets.HEADINGS_WITHIN_ROWS} lines that are not empty."
            raise exceptions.ValidationError({"heading_line": [message]})
        return given
    wanted = {text.casefold() for text in named if not as_id(text)}
    holding = (row.line for row in sheet.top if wanted & {cell.casefold() for cell in row.cells})
    line = next(holding, None) or heading_line(sheet)
    if line is None:
        raise exceptions.ValidationError({"heading_line": ["Say which line has the headings, or 0 if none has."]})
    return line


def _column(sheet: Sheet, line: int, part: str, text: str) -> int:
    headed = [column for column, cell in enumerate(sheet.cells_on(line)) if cell.casefold() == text.casefold()]
    if 0 < as_id(text) <= sheet.width:
        return as_id(text) - 1
    if len(headed) == 1:
        return headed[0]
    problem = "More than one column has that heading. Give its number." if headed else "There is no such column."
    raise exceptions.ValidationError({f"{part}_column": [problem]})
