"""What Long Run has in place of the pages that all games share."""

from typing import IO

from django.utils.translation import gettext as _

from games.pages.file_options import FileOption
from games.pages.long_run import debrief
from games.pages.long_run.projector import projector
from games.pages.long_run.years_file import read_years
from games.pages.own_pages import Columns, OwnPages
from games.rules.long_run import history


def _read_history(source: IO[bytes]) -> str:
    return history.to_option(read_years(source))


def _explain_history() -> str:
    return _(
        "Leave it empty for a simulated history. Or give a CSV or Excel file with the columns year, stocks, bonds and "
        "inflation, in percent, and a row for each year. The game plays a run of them, and reveals which at the end."
    )


PAGES = OwnPages(
    file_options={"history": FileOption(_read_history, _explain_history, accept=".csv,.tsv,.txt,.xlsx")},
    projector=projector,
    debrief=debrief.show,
    columns=Columns(debrief.headings, debrief.cells_by_seat),
)
