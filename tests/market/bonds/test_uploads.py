from io import BytesIO

import pytest

from smg.common.tables.reading import BadFile
from smg.trading import competitions

HEADER = b"symbol,name,kind,coupon,maturity\n"
LIST = b"symbol,name,kind,coupon,maturity,rating\nMINE,My Corp 6%,corporate,6,2031-04-01,A\n"


def test_an_uploaded_list_and_prices_belong_to_one_competition(live):
    other = live.cast.start("live", bonds=True)
    competition = live.cast.start("live", bonds=True)
    with pytest.raises(BadFile, match=r"Line 2: .* not one of this competition's bonds"):
        competitions.upload_bonds(competition, BytesIO(LIST), BytesIO(b"date,symbol,close\n2026-10-01,UST31,99\n"))
    prices = b"date,symbol,close\n2026-10-01,MINE,98.5\n2026-10-05,MINE,50\n"
    assert competitions.upload_bonds(competition, BytesIO(LIST), BytesIO(prices)) == (1, 2)
    priced = live.through("10-01 11:00").order("buy", 1000, "MINE")
    unpriced = live.through("10-02 11:00").order("buy", 1000, "MINE")
    live.through("10-02 22:00").tick("10-03 07:00")
    priced.refresh_from_db()
    unpriced.refresh_from_db()
    assert (priced.price, unpriced.reason, competition.view().find("MINE").price) == (985000, "no_price", 985000)
    assert (other.view().find("MINE"), competition.view().find("UST31")) == (None, None)


@pytest.mark.parametrize("rows", [b"", b",,,,\n", b"Total,,,0,\n"])
def test_a_bond_list_with_no_rows_is_refused_and_deletes_nothing(live, rows):
    competition = live.cast.start("live", bonds=True)
    bonds = competition.market.securities.filter(scope=competition.pk)
    before = bonds.count()
    with pytest.raises(BadFile, match="The bond list has no rows"):
        competitions.upload_bonds(competition, BytesIO(HEADER + rows), None)
    assert bonds.count() == before > 0


def test_bond_prices_with_no_rows_are_refused(live):
    competition = live.cast.start("live", bonds=True)
    with pytest.raises(BadFile, match="no rows below its header"):
        competitions.upload_bonds(competition, None, BytesIO(b"date,symbol,close\n"))


def test_a_stock_in_a_bond_list_is_refused(live):
    competition = live.cast.start("live", bonds=True)
    with pytest.raises(BadFile, match="Line 3: The kind “stock” is not a bond"):
        competitions.upload_bonds(competition, BytesIO(LIST + b"EXMP,Example Co,stock\n"), None)


def test_two_prices_for_one_day_are_refused(live):
    competition = live.cast.start("live", bonds=True)
    prices = b"date,symbol,close\n2026-10-01,UST31,99\n2026-10-01,UST31,98\n"
    with pytest.raises(BadFile, match="Line 3: UST31 already has a price for 2026-10-01"):
        competitions.upload_bonds(competition, None, BytesIO(prices))


def test_a_day_that_has_been_played_keeps_its_price(live):
    competition = live.cast.start("live", bonds=True)
    live.tick("10-01 22:00")
    prices = b"date,symbol,close\n2026-10-01,UST31,50\n2026-10-02,UST31,98\n"
    assert competitions.upload_bonds(competition, None, BytesIO(prices)) == (10, 1)
    assert round(competition.view().find("UST31").price, -3) == 1000000
