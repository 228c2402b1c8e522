from io import BytesIO

import pytest

from smg.market.tables.reading import BadFile
from smg.trading import competitions

HEADER = b"symbol,name,kind,coupon,maturity\n"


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
