"""Reading a class list, with the same choice of sheet and columns as the pages give."""

from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import exceptions, parsers, serializers, views
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.ids import as_id
from accounts.rosters import cells, reading, sheets
from accounts.rosters.columns import NO_HEADINGS, PARTS, Columns, UnclearColumns, heading_line
from accounts.rosters.sheets import Sheet
from accounts.rosters.students import Roster, read_students
from smg.api.plumbing import AdultsWrite, Input


def _column_field(holds: str) -> serializers.CharField:
    help_text = f"The column of {holds}: its heading, or its number from 1."
    return serializers.CharField(max_length=cells.MAX_CELL_READ, required=False, help_text=help_text)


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


class PupilOutput(serializers.Serializer):
    first = serializers.CharField()
    last = serializers.CharField()
    team = serializers.CharField(allow_null=True)
    sis_id = serializers.CharField(allow_null=True)


class RosterOutput(serializers.Serializer):
    students = PupilOutput(many=True)


@dataclass
class Choice:
    """What the caller said about how to read the file."""

    sheet: str | None
    heading_line: int | None
    columns: dict[str, str]  # a heading or a number, for any of PARTS


class RosterPreviewView(views.APIView):
    permission_classes = (AdultsWrite,)
    parser_classes = (parsers.MultiPartParser,)

    @extend_schema(summary="Read a roster, and store nothing", request=RosterInput, responses=RosterOutput)
    def post(self, request: Request) -> Response:
        sent = RosterInput.read(request)
        columns = {part: sent[f"{part}_column"] for part in PARTS if f"{part}_column" in sent}
        choice = Choice(sent.get("sheet"), sent.get("heading_line"), columns)
        try:
            roster = _read(sheets.from_file(sent["file"]), choice)
        except reading.UnclearSheet as unclear:
            raise _refusal("file", _("{cause} Say which in `sheet`.").format(cause=unclear.message)) from None
        except UnclearColumns as unclear:
            message = _(
                "{cause} Say which column is which in `first_column`, `last_column`, `name_column`, `sis_id_column` "
                "and `team_column`, and where the headings are in `heading_line`."
            )
            raise _refusal("file", message.format(cause=unclear.message)) from None
        except ValidationError as error:
            raise _refusal("file", *error.messages) from None
        return Response(RosterOutput(roster).data)


def _refusal(field: str, *messages: str) -> exceptions.ValidationError:
    return exceptions.ValidationError({field: list(messages)})


def _read(book: list[Sheet], choice: Choice) -> Roster:
    """Whatever the caller left unsaid is worked out as the pages do it."""
    sheet = reading.find_sheet(book) if choice.sheet is None else _titled(book, choice.sheet)
    if not choice.columns and choice.heading_line is None:
        return reading.read_sheet(sheet)

    line = _heading_line(sheet, choice)
    if not choice.columns:
        return reading.read_under(sheet, line)

    columns = Columns(line, **{part: _column(sheet, line, part, text) for part, text in choice.columns.items()})
    columns.check()
    return read_students(sheet, columns)


def _titled(book: list[Sheet], title: str) -> Sheet:
    for sheet in book:
        if sheet.title.casefold() == title.casefold():
            return sheet
    raise _refusal("sheet", _("The file has no such sheet, or it is empty."))


def _heading_line(sheet: Sheet, choice: Choice) -> int:
    """The line that was given, or else the first with a heading that was given, or else one with known headings."""
    if choice.heading_line is not None:
        if choice.heading_line != NO_HEADINGS and not sheet.cells_on(choice.heading_line):
            message = _("Give 0, or one of the first {count} lines that are not empty.")
            raise _refusal("heading_line", message.format(count=cells.HEADINGS_WITHIN_ROWS))
        return choice.heading_line

    headings_given = {text.casefold() for text in choice.columns.values() if not as_id(text)}
    for row in sheet.top:
        if any(cell.casefold() in headings_given for cell in row.cells):
            return row.line

    line = heading_line(sheet)
    if line is None:
        raise _refusal("heading_line", _("Say which line has the headings, or 0 if none has."))
    return line


def _column(sheet: Sheet, line: int, part: str, heading_or_number: str) -> int:
    """Its place, from 0."""
    number = as_id(heading_or_number)
    if 1 <= number <= sheet.width:
        return number - 1

    wanted = heading_or_number.casefold()
    headed = [column for column, cell in enumerate(sheet.cells_on(line)) if cell.casefold() == wanted]
    if not headed:
        raise _refusal(f"{part}_column", _("There is no such column."))
    if len(headed) > 1:
        raise _refusal(f"{part}_column", _("More than one column has that heading. Give its number."))
    return headed[0]
