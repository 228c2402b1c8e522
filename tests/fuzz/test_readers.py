"""Good files are damaged at random. A reader must refuse one with a message, or take it and have it work."""

import io
import re
import zipfile
from collections import Counter
from random import Random

import openpyxl
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction

from accounts import classes, rosters
from accounts.rosters import sheets
from accounts.rosters.columns import PARTS
from games.engine.moves import Illegal
from games.pages.long_run.years_file import read_years
from games.rules import all_games
from games.rules.long_run import history
from smg.common.tables.reading import BadFile
from smg.market.bonds.uploads import read_bond_list
from smg.market.replay.downloads import Download, read_downloads
from smg.market.replay.proposals import propose
from smg.market.store import save_market
from smg.pages.classes.rosters.carried import Upload
from smg.pages.classes.rosters.forms import ColumnsForm
from smg.trading.audit import audit
from smg.trading.teams import enter_class
from tests.support.cast import api_of
from tests.support.markets import ACTIONS, PRICES, SECURITIES, files, prices_csv
from tests.support.rosters import UNKNOWN_HEADINGS

PIECES = [
    *(b"", b",", b";", b"\t", b'"', b"\n", b"\r", b"\0", b"\xff\xfe", b"\xef\xbb\xbf", b"\xe9", b" ", b"-", b".", b":"),
    *(
        b"0",
        b"-1",
        b"1e99",
        b"1e-99",
        b"NaN",
        b"9" * 18,
        b"9" * 40,
        b"0.00001",
        b"9999999",
        b"1,5",
        b"0:1",
        b"9999999:1",
    ),
    *(b"0001-01-01", b"9999-12-31", b"31/02/26", b"2026-10-07", b"x" * 300, "²٣😀ß".encode(), b"Jr.", b"1.", b"Name"),
    *(b"index", b"treasury", b"rename", b"spinoff", b"exchange", b"split", b"CALM", b"IDX", b"TBOND", b"Ticker"),
]
ROSTERS = [
    b"First name,Last name,Team,Student ID\nAda,Example,Otters,1001\nBen,Sample,2,1002\n",
    b"1. Ada Example\nSample, Ben\n",
]
DOWNLOADS = [
    b"Date,Open,Close,Adj Close,Dividends\n2026-10-01,5,5.5,5,0\n2026-10-02,5.5,6,6,0.1\n2026-10-05,6,5,5,0\n",
    b"Date,Open,Close,Adj Close,Volume\n2026-10-01,20,20,9.5,1K\n2026-10-02,,10,9.5,5\n2026-10-05,0,9.5,9.5,5\n",
    b"Price,Close,Close,Open,Open\nTicker,AA,BB,AA,BB\nDate,,,,\n2026-10-01,1,2,3,4\n2026-10-02,5,6,7,8\n",
    b"symbol,date,close,splitFactor\nAA,2026-10-01,4,1\nAA,2026-10-02,2,2.0\nBB,2026-10-01,4,1\nBB,46297,4,1\n",
    b"Date,Open,Close\n2026-10-05,1,2\n2026-10-05,2:1 Stock Split\n2026-10-02,0.1 Dividend\n2026-10-01,3,4\n",
    b"AA,,BB,\nDate,Close,Date,Close\n2026-10-01,1,2026-10-01,2\n2026-10-02,1,2026-10-02,2\n2026-10-05,1,,\n",
]
BONDS = (
    b"symbol,name,kind,coupon,maturity,rating\nT31,Note,treasury,4,2031-04-15,\nC1,Corp,corporate,5.5,2030-01-31,A\n"
)
YEARS = b"year,stocks,bonds,inflation\n" + b"".join(b"%d,%d.5,4,2\n" % (2001 + n, n * 7 % 50 - 20) for n in range(22))
MORE_ACTIONS = "2026-10-06,RISE,spinoff,1:3,CALM\n2026-10-06,FALL,exchange,2:1,CALM\n2026-10-09,SMALL,rename,,TINY\n"


def damaged(data, random):
    """Swaps a cell or a run of bytes for something awkward, or repeats or drops it."""
    for _ in range(random.randint(1, 3)):
        cells = [cell.span() for cell in re.finditer(rb"[^,\n<>\"]+", data)] or [(0, 0)]
        start, end = random.choice(cells)
        if random.random() < 0.3:
            start = random.randint(0, len(data))
            end = start + random.choice([0, 1, 30])
        data = data[:start] + random.choice([*PIECES, data[start:end] * 2]) + data[end:]
    return data


def damaged_workbook(table, random):
    book = openpyxl.Workbook()
    whole = io.BytesIO()
    out = io.BytesIO()
    for line in table.decode().splitlines():
        book.active.append(line.split(","))
    book.save(whole)
    with zipfile.ZipFile(whole) as source, zipfile.ZipFile(out, "w") as archive:
        target = random.choice([*source.namelist(), *["xl/worksheets/sheet1.xml"] * 9])
        for name in source.namelist():
            archive.writestr(name, damaged(source.read(name), random) if name == target else source.read(name))
    return damaged(out.getvalue(), random) if random.random() < 0.2 else out.getvalue()


def outcomes_of(attempt, rounds):
    outcomes = Counter()
    for seed in range(rounds):
        with transaction.atomic():
            try:
                outcomes[attempt(Random(seed)) is not False] += 1
            except (ValidationError, BadFile, Illegal):
                outcomes[False] += 1
            except Exception as error:
                error.add_note(f"The seed is {seed}.")
                raise
            transaction.set_rollback(True)
    assert min(outcomes[True], outcomes[False]) > rounds / 30, outcomes


def test_rosters(cast, times):
    def attempt(random):
        data = (
            damaged_workbook(ROSTERS[0], random) if random.random() < 0.3 else damaged(random.choice(ROSTERS), random)
        )
        classes.import_students(cast.classroom, rosters.read_file(io.BytesIO(data)))

    outcomes_of(attempt, 250 * times)


def test_rosters_whose_columns_are_chosen(db, times):
    def attempt(random):
        data = damaged(random.choice([*ROSTERS, UNKNOWN_HEADINGS.encode()]), random)
        packed = Upload("Fuzzed", sheets.from_file(io.BytesIO(data))).for_a_page().packed
        chosen = {f"column_{number}": part for number, part in enumerate(random.sample(list(PARTS), 2), 1)}
        form = ColumnsForm(chosen | {"heading_line": random.choice("012")}, Upload.unpack(packed))
        return form.is_valid()

    outcomes_of(attempt, 250 * times)


def test_markets(cast, times):
    client = api_of(cast.teacher)
    prices = prices_csv(PRICES).partition("2026-10-12")[0]
    good = files(securities=SECURITIES, prices=prices, actions=ACTIONS + MORE_ACTIONS)
    term = {"name": "Fuzzed", "starts_on": "2026-10-01", "ends_on": "2026-10-09"}

    def attempt(random):
        name = random.choice(list(good))
        sent = {
            key: SimpleUploadedFile(key, data) for key, data in (good | {name: damaged(good[name], random)}).items()
        }
        reply = client.post("/api/v1/markets/", sent | {"name": "Fuzzed"}, format="multipart")
        if reply.status_code == 201:
            reply = client.post("/api/v1/competitions/", term | {"market": reply.json()["id"]})
        if reply.status_code != 201:
            assert reply.status_code == 400
            return False
        cast.competition = cast.teacher.competitions.get(pk=reply.json()["id"])
        enter_class(cast.competition, cast.classroom)
        for symbol in ("RISE", "FALL", "TWIN", "DIVI"):
            cast.order("buy", 11, symbol)
        assert client.get(f"/api/v1/teams/{cast.go('10-09 16:00').otters.pk}/portfolio/").status_code == 200
        assert [line for line in audit() if "frozen" not in line] == []
        return True

    outcomes_of(attempt, 120 * times)


def test_downloads_and_bond_lists(cast, times):
    def download(random):
        benchmark, other = random.sample([DOWNLOADS[0], damaged(random.choice(DOWNLOADS), random)], 2)
        found = read_downloads(Download("index.csv", io.BytesIO(benchmark)), [Download("CALM.csv", io.BytesIO(other))])
        proposal = propose(found, {})
        if not proposal.problems:
            assert save_market("Fuzzed", "replay", cast.teacher, proposal.market_data()).securities.count() == len(
                found
            )
        for series in found:
            days = [bar.day for bar in series.bars]
            assert days == sorted(set(days))
            assert all(bar.close > 0 and bool(bar.open) == (series.kind == "stock") for bar in series.bars)
            for day, figure in [*series.dividends.items(), *series.splits.items()]:
                assert day in days[1:]
                assert figure > 0

    outcomes_of(download, 600 * times)
    outcomes_of(lambda random: read_bond_list(io.BytesIO(damaged(BONDS, random))), 200 * times)


def test_real_years(db, times):
    def attempt(random):
        data = damaged_workbook(YEARS, random) if random.random() < 0.1 else damaged(YEARS, random)
        options = {"history": history.to_option(read_years(io.BytesIO(data))), "years": "20", "years_per_turn": "5"}
        game = all_games()["long-run"](1, options, seed="fuzzed")
        while not game.over:
            game.play(0, game.default(0))
        assert game.unaccounted() == 0

    outcomes_of(attempt, 300 * times)
