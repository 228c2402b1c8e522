import re
from io import BytesIO

import openpyxl
import pytest

from games.pages.long_run.years_file import read_years
from games.rules.long_run.history import RealYear
from smg.common.tables.reading import BadFile

CLEAN = "year,stocks,bonds,inflation\n2001,12.5,4.12,2\n2002,-18.25,6.3,-0.4\n2003,0.12,1.25,3.5\n"
YEARS = [RealYear(2001, 1250, 412, 200), RealYear(2002, -1825, 630, -40), RealYear(2003, 12, 125, 350)]
HEADER, *ROWS = CLEAN.splitlines()
FIGURE = re.compile(r"(?<=,)-?[\d.]+")


def read(data):
    return read_years(BytesIO(data.encode() if isinstance(data, str) else data))


def each_line(change):
    return "\n".join(change(line) for line in CLEAN.splitlines())


def workbook(rows, number_format="General"):
    book = openpyxl.Workbook()
    book.active.append(["About these figures"])
    sheet = book.create_sheet()
    for row in [["Made-up years"], [], HEADER.split(","), *rows]:
        sheet.append(row)
    for row in sheet.iter_rows(min_col=2):
        for cell in row:
            cell.number_format = number_format
    out = BytesIO()
    book.save(out)
    return out.getvalue()


SAVED_AS = {
    "clean": CLEAN,
    "a byte order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16 with tabs": CLEAN.replace(",", "\t").encode("utf-16"),
    "Windows's line endings": CLEAN.replace("\n", "\r\n"),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "percent signs": FIGURE.sub(r"\g<0> %", CLEAN),
    "spaces": CLEAN.replace(",", " , "),
    "true minus signs": CLEAN.replace("-", "−"),
    "parentheses": re.sub(r"-([\d.]+)", r"(\1%)", CLEAN),
    "quoted cells": re.sub(r"[^,\n]+", r'"\g<0>"', CLEAN),
    "other order and case": each_line(lambda line: ",".join(reversed(line.upper().split(",")))),
    "units in headings": CLEAN.replace("stocks", "Stocks (%)").replace("bonds", "Bonds %"),
    "another column": each_line(lambda line: f"{line},gold"),
    "blank lines": CLEAN.replace("\n", "\n\n,,,\n"),
    "the newest first": "\n".join([HEADER, *reversed(ROWS)]),
    "a title, an average and a source": f"Made-up years\n{CLEAN}Average,-1.9,3.9,1.7\nSource: nowhere\n",
    "years formatted as numbers": CLEAN.replace("2001", '"2,001"').replace("2002", "2002.00"),
    "more decimals": CLEAN.replace("12.5", "12.499999"),
    "a workbook": workbook([[2001, 12.5, 4.12, 2], [2002, -18.25, 6.3, -0.4], [2003, 0.12, 1.25, 3.5]]),
    "a workbook in percent": workbook(
        [[2001, 0.125, 0.0412, 0.02], [2002, -0.1825, 0.063, -0.004], [2003, 0.0012, 0.0125, 0.035]], "0.00%"
    ),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_file_gives_the_same_years_however_it_was_saved(form):
    assert read(SAVED_AS[form]) == YEARS


REFUSED = {
    "Line 4: The years jump from 2002 to 2005.": CLEAN.replace("2003", "2005"),
    "Line 4: The year 2001 is also on line 2.": CLEAN.replace("2003", "2001"),
    "Line 1: The header row has no column named bonds.": CLEAN.replace("bonds", "gilts"),
    "Line 3: The bonds “n/a” is not a number.": CLEAN.replace("6.3", "n/a"),
    "Line 3: The bonds is empty.": CLEAN.replace("6.3", ""),
    "Line 3: The stocks “-118” must be from -90 to 150.": CLEAN.replace("-18.25", "-118"),
    "Line 2: “01” is not a year.": CLEAN.replace("2001", "01"),
    "Line 2: “2001.5” is not a year.": CLEAN.replace("2001", "2001.5"),
    "Line 3: No figure in the stocks column is larger than “-0.18”": f"{HEADER}\n2001,0.12,4,2\n2002,-0.18,6,1",
    "Line 2: No figure in the stocks column is larger than “1.12”": f"{HEADER}\n2001,1.12,4,2\n2002,0.82,6,1",
    "Line 2: No figure in the inflation column is larger than “0.02”": f"{HEADER}\n2001,12,4,0.02",
    "Line 2: This row has more cells than the header.": CLEAN.replace(".", ","),
    "Line 5: The bonds “lots” is not a number.": workbook([[2001, 12, 4, 2], [2002, 12, "lots", 2]]),
    "This workbook is empty, damaged or too large.": workbook([])[:500],
    "The file has no rows below its header.": HEADER,
    "The file is empty.": "\n",
    "The file has more than 500 rows.": HEADER + "\n2001,12,4,2" * 501,
    "The file is larger than 1 MB.": b"x" * 1_000_001,
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_bad_file_is_refused_with_its_line_and_cause(message):
    with pytest.raises(BadFile) as refusal:
        read(REFUSED[message])
    assert str(refusal.value).startswith(message)


def test_small_figures_with_percent_signs_are_believed():
    assert read(f"{HEADER}\n2001,12,4,0.02%") == [RealYear(2001, 1200, 400, 2)]


def test_the_years_of_the_united_states(shared):
    years = read((shared / "markets/long-run/years.csv").read_bytes())
    assert [year.year for year in years] == list(range(1928, 2023))
    assert years[3] == RealYear(1931, -4426, 67, -1006)
