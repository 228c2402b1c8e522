from datetime import date
from io import BytesIO

from smg.market.replay.downloads import Download, read_downloads
from smg.wording import words

BENCHMARK = "Date,Close\n2020-01-02,3000\n2026-10-30,5000\n"


def october(day):
    return date(2026, 10, day)


def read_all(text, name="ACME.csv"):
    """Every security in one downloaded file."""
    data = text if isinstance(text, bytes) else text.encode()
    return read_downloads(Download("index.csv", BytesIO(BENCHMARK.encode())), [Download(name, BytesIO(data))])[1:]


def read(text, name="ACME.csv"):
    [series] = read_all(text, name)
    return series


def table(header, *rows):
    """Rows from Monday, October 12."""
    return "\n".join([f"Date,{header}", *(f"{october(12 + at)},{row}" for at, row in enumerate(rows))])


def notes_of(series):
    return [words(note) for note in series.notes]
